//! Counts the placements of the remaining ships over each cell.

mod counts;
mod reading;

use alloc::vec::Vec;

use counts::Counts;
use reading::{Reading, readings};

use super::{Tactics, lattice};
use crate::cells::Cells;
use crate::chances::Afloat;
use crate::radar::Sinking;
use crate::{Cell, Direction, Radar, Rules};

/// What one placement over a cell is worth off the lattice, and on it.
const PLAIN_WORTH: u64 = 100;
const LATTICE_WORTH: u64 = 120;
/// How many times likelier a placement is for each further hit that it explains.
const HIT_WORTH: u64 = 24;

/// Remembers the readings of the sinkings, which change only when another ship sinks.
#[derive(Clone, Debug, Default)]
pub(super) struct Density {
    read: Option<(Rules, Vec<Sinking>)>,
    readings: Vec<Reading>,
}

impl Tactics for Density {
    /// Follows the likeliest readings that still fit, so a wrong guess about a wreck is never final.
    fn best_cells(&mut self, radar: &Radar) -> Option<Cells> {
        if !self
            .read
            .as_ref()
            .is_some_and(|(rules, sinkings)| *rules == radar.rules && *sinkings == radar.sinkings)
        {
            self.readings = readings(radar);
            self.read = Some((radar.rules, radar.sinkings.clone()));
        }
        self.readings.chunk_by(|one, other| one.wreck_cells == other.wreck_cells).find_map(
            |equally_likely| {
                if equally_likely[0].wrecks == radar.hits {
                    equally_likely.iter().find_map(|reading| {
                        hunt(radar, reading, &self.readings[equally_likely.len()..])
                    })
                } else {
                    finish_off(radar, equally_likely)
                }
            },
        )
    }
}

/// With every hit taken for a wreck's. `None` if some ship then has no room.
fn hunt(radar: &Radar, reading: &Reading, doubts: &[Reading]) -> Option<Cells> {
    let untried = radar.untried();
    let (counts, lattice) = count_placements(untried, reading.afloat)?;
    let choices =
        [(untried & lattice, LATTICE_WORTH), (untried, PLAIN_WORTH)].map(|(among, worth)| {
            let (count, cells) = counts.highest(among);
            (count * worth, cells)
        });
    let (best, cells) = if choices[0].0 >= choices[1].0 { choices[0] } else { choices[1] };
    if doubts.is_empty() {
        return (best > 0).then_some(cells);
    }

    // A sinking may have been a shorter ship that touches a wounded one. Each placement of that
    // wounded ship is as likely as one of an untouched ship, times the odds of its reading.
    let mut scores = Scores::default();
    for doubt in doubts {
        let wounded = radar.hits - doubt.wrecks;
        if wounded.is_in_one_line() {
            let whole =
                doubt.placements(wounded, untried).filter(|&(line, _)| wounded.is_within(line));
            whole.for_each(|(line, ships)| {
                scores.add(line & untried, PLAIN_WORTH * ships * doubt.ways / reading.ways)
            });
        }
    }
    let worth = |cell: Cell| {
        scores.of(cell)
            + counts.at(cell) * if lattice.contains(cell) { LATTICE_WORTH } else { PLAIN_WORTH }
    };
    (scores.cells | if best > 0 { cells } else { Cells::NONE }).best_by(worth)
}

/// The counts, and the lattice to search for the shortest ship that has one.
fn count_placements(untried: Cells, afloat: Afloat) -> Option<(Counts, Cells)> {
    let mut counts = Counts::default();
    let mut lattice = None;
    for (length, ships) in afloat.iter() {
        let mut reach = Cells::NONE;
        for direction in Direction::ALL {
            let mut covered = untried.starts(direction, length);
            for _ in 0..length {
                (0..ships).for_each(|_| counts.add(covered));
                reach |= covered;
                covered = covered.forward(direction);
            }
        }
        reach.first()?;
        if length > 1 {
            lattice.get_or_insert_with(|| lattice::nearest_to_done(length, reach));
        }
    }
    Some((counts, lattice.unwrap_or_default()))
}

/// `None` if every reading leaves a hit that no ship afloat can cover.
fn finish_off(radar: &Radar, readings: &[Reading]) -> Option<Cells> {
    let untried = radar.untried();
    let mut scores = Scores::default();
    for reading in readings {
        let wounded = radar.hits - reading.wrecks;
        let reach =
            reading.placements(wounded, untried).fold(Cells::NONE, |reach, (line, _)| reach | line);
        if wounded.is_within(reach) {
            reading.placements(wounded, untried).for_each(|(line, ships)| {
                scores.add(
                    line & untried,
                    reading.ways * ships * HIT_WORTH.pow((line & wounded).iter().count() as u32),
                );
            });
        }
    }
    scores.cells.best_by(|cell| scores.of(cell))
}

struct Scores {
    cells: Cells,
    by_cell: [u64; Cell::COUNT],
}

impl Default for Scores {
    fn default() -> Self {
        Self { cells: Cells::NONE, by_cell: [0; Cell::COUNT] }
    }
}

impl Scores {
    fn add(&mut self, cells: Cells, worth: u64) {
        self.cells |= cells;
        cells.iter().for_each(|cell| self.by_cell[cell.index()] += worth);
    }

    fn of(&self, cell: Cell) -> u64 {
        self.by_cell[cell.index()]
    }
}
