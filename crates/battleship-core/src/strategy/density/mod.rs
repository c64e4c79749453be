//! Counts the placements of the remaining ships over each cell.

mod counts;
mod coverage;
mod placements;
mod reading;
mod scores;

use alloc::vec::Vec;

use coverage::Coverage;
use placements::Placement;
use reading::{Reading, with_sinking};
use scores::Scores;

use super::Tactics;
use crate::cells::Cells;
use crate::radar::Sinking;
use crate::{Radar, Rng, Rules};

/// What one placement over a cell is worth off the lattice, and on it.
const PLAIN_WORTH: u64 = 100;
const LATTICE_WORTH: u64 = 120;
/// How many times likelier a placement is for each further hit that it explains.
const HIT_WORTH: u64 = 24;
/// Room for all the placements over a few hits.
const USUAL_PLACEMENTS: usize = 30;

/// Remembers the readings of the sinkings, which change only when another ship sinks.
#[derive(Clone, Debug, Default)]
pub(super) struct Density {
    /// The rules and sinkings that the readings are for. There are no rules before the first shot.
    rules: Option<Rules>,
    sinkings: Vec<Sinking>,
    readings: Vec<Reading>,
    /// Kept only so that a shot need not allocate.
    found: Vec<Placement>,
}

impl Density {
    fn read_new_sinkings(&mut self, radar: &Radar) {
        let is_same_game =
            self.rules == Some(radar.rules) && radar.sinkings.starts_with(&self.sinkings);
        if !is_same_game {
            self.rules = Some(radar.rules);
            self.sinkings.clear();
            self.found.reserve(USUAL_PLACEMENTS);
            self.readings = alloc::vec![Reading::before_any_sinking(radar.rules)];
        }
        for &sinking in &radar.sinkings[self.sinkings.len()..] {
            self.readings = with_sinking(&self.readings, sinking);
            self.sinkings.push(sinking);
        }
    }
}

impl Tactics for Density {
    /// Follows the likeliest readings that still fit, so a wrong guess about a wreck is never final.
    fn best_cells(&mut self, radar: &Radar, _: &mut Rng) -> Option<Cells> {
        self.read_new_sinkings(radar);
        let mut groups = self.readings.chunk_by(|one, other| one.wreck_cells == other.wreck_cells);
        groups.find_map(|equally_likely| {
            let explains_every_hit = equally_likely[0].wrecks == radar.hits;
            if explains_every_hit {
                // Such readings are the first group.
                let less_likely = &self.readings[equally_likely.len()..];
                equally_likely
                    .iter()
                    .find_map(|reading| hunt(radar, reading, less_likely, &mut self.found))
            } else {
                finish_off(radar, equally_likely, &mut self.found)
            }
        })
    }
}

/// Looks for a new ship, given that every hit belongs to a wreck. `None` if some ship then has no room.
fn hunt(
    radar: &Radar,
    reading: &Reading,
    less_likely: &[Reading],
    found: &mut Vec<Placement>,
) -> Option<Cells> {
    let untried = radar.untried();
    let Coverage { counts, lattice } = Coverage::of(untried, reading.afloat)?;
    let on_lattice = counts.highest(untried & lattice);
    let anywhere = counts.highest(untried);
    let keeps_to_lattice = on_lattice.count * LATTICE_WORTH >= anywhere.count * PLAIN_WORTH;
    let best = if keeps_to_lattice { on_lattice } else { anywhere };
    if less_likely.is_empty() {
        return (best.count > 0).then_some(best.cells);
    }

    // A sinking may have been a shorter ship that touches a wounded one. Each placement of that
    // wounded ship is as likely as one of an untouched ship, times the odds of its reading.
    let mut scores = Scores::new();
    for other in less_likely {
        let wounded = radar.hits - other.wrecks;
        if wounded.is_in_one_line() {
            placements::find(other.afloat, wounded, untried, found);
            for placement in found.iter().filter(|placement| wounded.is_within(placement.line)) {
                scores.add(placement, PLAIN_WORTH * placement.ships * other.ways / reading.ways);
            }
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

/// Shoots at a wounded ship. `None` if every reading leaves a hit that no ship afloat can cover.
fn finish_off(radar: &Radar, readings: &[Reading], found: &mut Vec<Placement>) -> Option<Cells> {
    let untried = radar.untried();
    let mut scores = Scores::new();
    for reading in readings {
        let wounded = radar.hits - reading.wrecks;
        placements::find(reading.afloat, wounded, untried, found);
        let reach = found.iter().fold(Cells::NONE, |reach, placement| reach | placement.line);
        if wounded.is_within(reach) {
            for placement in found.iter() {
                let hits = (placement.line & wounded).iter();
                let worth = hits.fold(reading.ways * placement.ships, |worth, _| worth * HIT_WORTH);
                scores.add(placement, worth);
            }
        }
    }
    (scores.cells & untried).best_by(|cell| scores.of(cell))
}
