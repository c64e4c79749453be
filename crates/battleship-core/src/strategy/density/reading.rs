use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::Rules;
use crate::cells::Cells;
use crate::chances::Afloat;
use crate::radar::Sinking;

/// More than real replies give. It bounds the work when the replies are nonsense.
const MOST_READINGS: usize = 1024;

/// One way in which the sunk ships can lie.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reading {
    pub(super) wreck_cells: usize,
    pub(super) wrecks: Cells,
    pub(super) afloat: Afloat,
    /// In how many ways the fleet's ships can be those wrecks.
    pub(super) ways: u64,
}

/// A place for a ship afloat.
pub(super) struct Placement {
    pub(super) line: Cells,
    /// How many ships afloat are that long.
    pub(super) ships: u64,
}

impl Reading {
    pub(super) fn before_any_sinking(rules: Rules) -> Self {
        Self { wreck_cells: 0, wrecks: Cells::NONE, afloat: Afloat::whole(rules), ways: 1 }
    }

    /// Each place for a ship afloat over some of the `wounded` cells.
    #[inline]
    pub(super) fn placements(
        &self,
        wounded: Cells,
        untried: Cells,
    ) -> impl Iterator<Item = Placement> {
        let of_length = move |(length, ships)| {
            (untried | wounded)
                .lines_touching(wounded, length)
                .map(move |(line, _)| Placement { line, ships: ships as u64 })
        };
        self.afloat
            .iter()
            .flat_map(of_length)
            .filter(move |placement| placement.line.meets(untried))
    }
}

/// The readings after one more sinking. Those that leave the fewest hits unexplained come first: they are far likelier.
pub(super) fn with_sinking(readings: &[Reading], sinking: Sinking, rules: Rules) -> Vec<Reading> {
    let mut longer = Vec::new();
    for (length, _) in Afloat::whole(rules).iter() {
        for wreck in sinking.wrecks(length) {
            let fitting = readings
                .iter()
                .filter(|reading| reading.afloat.count(length) > 0 && !wreck.meets(reading.wrecks));
            longer.extend(fitting.map(|reading| Reading {
                wreck_cells: reading.wreck_cells + length,
                wrecks: reading.wrecks | wreck,
                afloat: reading.afloat.without(length),
                ways: reading.ways * reading.afloat.count(length) as u64,
            }));
        }
    }
    longer.sort_by_key(|reading| Reverse((reading.wreck_cells, reading.ways)));
    longer.truncate(MOST_READINGS);
    longer
}
