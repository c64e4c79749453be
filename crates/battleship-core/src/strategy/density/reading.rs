use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::Rules;
use crate::cells::{Cells, LONGEST_SHIP};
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

impl Reading {
    pub(super) fn before_any_sinking(rules: Rules) -> Self {
        Self { wreck_cells: 0, wrecks: Cells::NONE, afloat: Afloat::whole(rules), ways: 1 }
    }
}

/// The readings after one more sinking. Those that leave the fewest hits unexplained come first: they are far likelier.
pub(super) fn with_sinking(readings: &[Reading], sinking: Sinking) -> Vec<Reading> {
    let mut longer = Vec::new();
    for length in (1..=LONGEST_SHIP).filter(|&length| sinking.may_have_length(length)) {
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
