//! Counts the placements of the remaining ships over each cell.

mod coverage;
mod placements;

use alloc::vec::Vec;
use core::cmp::Reverse;

use coverage::{Coverage, Highest};
use placements::Scores;

use super::tactics::Tactics;
use crate::afloat::Afloat;
use crate::cells::Cells;
use crate::radar::Sinking;
use crate::sampler::Names;
use crate::{Radar, Rng};

/// What one placement over a cell is worth off the lattice, and on it.
const PLAIN_WORTH: u64 = 100;
const LATTICE_WORTH: u64 = 120;
/// How many times likelier a placement is for each further hit that it explains.
const HIT_WORTH: u64 = 24;
/// Further hits in one placement add no worth, which keeps the scores of long ships in range.
const MOST_HITS: usize = 6;
/// More than real replies give. It bounds the work when the replies are nonsense.
const MOST_LAYOUTS: usize = 1024;

/// Remembers the layouts of the sinkings, which change only when another ship sinks.
#[derive(Clone, Debug, Default)]
pub(super) struct Density {
    /// The fleet and sinkings that the layouts are for. There is no fleet before the first shot.
    lengths: Option<Afloat>,
    sinkings: Vec<Sinking>,
    layouts: Vec<WreckLayout>,
}

impl Density {
    fn note_new_sinkings(&mut self, radar: &Radar) {
        let is_same_game =
            self.lengths == Some(radar.lengths) && radar.sinkings.starts_with(&self.sinkings);
        if !is_same_game {
            self.lengths = Some(radar.lengths);
            self.sinkings.clear();
            self.layouts = alloc::vec![WreckLayout::before_any_sinking(radar.lengths)];
        }
        for &sinking in &radar.sinkings[self.sinkings.len()..] {
            self.layouts = with_sinking(&self.layouts, sinking, &Names::beyond_lengths(radar));
            self.sinkings.push(sinking);
        }
    }
}

impl Tactics for Density {
    /// Follows the likeliest layouts that still fit, so a wrong guess about a wreck is never final.
    fn best_cells(&mut self, radar: &Radar, _: &mut Rng) -> Option<Cells> {
        self.note_new_sinkings(radar);
        let mut groups = self.layouts.chunk_by(|one, other| one.wreck_cells == other.wreck_cells);
        groups.find_map(|equally_likely| {
            let explains_every_hit = equally_likely[0].wrecks == radar.hits;
            if explains_every_hit {
                // Such layouts are the first group.
                let less_likely = &self.layouts[equally_likely.len()..];
                equally_likely.iter().find_map(|layout| hunt(radar, layout, less_likely))
            } else {
                finish_off(radar, equally_likely)
            }
        })
    }
}

/// Looks for a new ship, given that every hit belongs to a wreck. `None` if some ship then has no room.
fn hunt(radar: &Radar, layout: &WreckLayout, less_likely: &[WreckLayout]) -> Option<Cells> {
    let untried = radar.untried();
    let Coverage { counts, lattice } = Coverage::of(untried, layout.afloat)?;
    let anywhere = counts.highest(untried);
    // The first search often answers the second.
    let on_lattice = if anywhere.cells.meets(lattice) {
        Highest { cells: anywhere.cells & lattice, ..anywhere }
    } else {
        counts.highest(untried & lattice)
    };
    let keeps_to_lattice = on_lattice.count * LATTICE_WORTH >= anywhere.count * PLAIN_WORTH;
    let best = if keeps_to_lattice { on_lattice } else { anywhere };
    if less_likely.is_empty() {
        return (best.count > 0).then_some(best.cells);
    }

    // A sinking may have been a shorter ship that touches a wounded one. Each placement of that
    // wounded ship is as likely as one of an untouched ship, times the odds of its layout.
    let mut scores = Scores::new();
    for other in less_likely {
        let wounded = radar.hits - other.wrecks;
        if wounded.is_in_one_line() {
            scores.add_placements(other.afloat, wounded, untried, |line, ships| {
                wounded.is_within(line).then(|| PLAIN_WORTH * ships * other.ways / layout.ways)
            });
        }
    }
    let mut candidates = scores.cells & untried;
    if best.count > 0 {
        candidates |= best.cells;
    }
    candidates.best_by(|cell| {
        let worth = if lattice.contains(cell) { LATTICE_WORTH } else { PLAIN_WORTH };
        scores.of(cell) + counts.at(cell) * worth
    })
}

/// Shoots at a wounded ship. `None` if every layout leaves a hit that no ship afloat can cover.
fn finish_off(radar: &Radar, layouts: &[WreckLayout]) -> Option<Cells> {
    let (untried, names) = (radar.untried(), Names::beyond_lengths(radar));
    let mut total: Option<Scores> = None;
    for layout in layouts {
        let wounded = radar.hits - layout.wrecks;
        let mut scores = Scores::new();
        scores.add_placements(layout.afloat, wounded, untried, |line, ships| {
            let hits = (line & wounded).iter().take(MOST_HITS);
            names.allow(line).then(|| hits.fold(layout.ways * ships, |worth, _| worth * HIT_WORTH))
        });
        if wounded.is_within(scores.cells) {
            match &mut total {
                Some(total) => total.add(&scores),
                None => total = Some(scores),
            }
        }
    }
    let total = total.as_ref()?;
    (total.cells & untried).best_by(|cell| total.of(cell))
}

/// One way in which the sunk ships can lie.
#[derive(Clone, Copy, Debug)]
struct WreckLayout {
    wreck_cells: usize,
    wrecks: Cells,
    afloat: Afloat,
    /// In how many ways the fleet's ships can be those wrecks.
    ways: u64,
}

impl WreckLayout {
    fn before_any_sinking(afloat: Afloat) -> Self {
        Self { wreck_cells: 0, wrecks: Cells::NONE, afloat, ways: 1 }
    }
}

/// The layouts after one more sinking. Those that leave the fewest hits unexplained come first: they are far likelier.
fn with_sinking(layouts: &[WreckLayout], sinking: Sinking, names: &Names) -> Vec<WreckLayout> {
    let mut longer = Vec::new();
    let longest = layouts.iter().map(|layout| layout.afloat.longest()).max().unwrap_or(0);
    for length in (1..=longest).filter(|&length| sinking.may_have_length(length)) {
        for wreck in sinking.wrecks(length).filter(|&wreck| names.allow(wreck)) {
            let fitting = layouts
                .iter()
                .filter(|layout| layout.afloat.count(length) > 0 && !wreck.meets(layout.wrecks));
            longer.extend(fitting.map(|layout| WreckLayout {
                wreck_cells: layout.wreck_cells + length,
                wrecks: layout.wrecks | wreck,
                afloat: layout.afloat.without(length),
                ways: layout.ways * layout.afloat.count(length) as u64,
            }));
        }
    }
    longer.sort_by_key(|layout| Reverse((layout.wreck_cells, layout.ways)));
    longer.truncate(MOST_LAYOUTS);
    longer
}
