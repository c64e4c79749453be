//! Whether a fleet fits on its board at all.

use alloc::collections::BTreeSet;

use super::Rules;
use crate::Direction;
use crate::afloat::Afloat;
use crate::cells::Cells;

pub(super) fn fits(rules: &Rules) -> bool {
    let mut search = Search { rules, dead_ends: BTreeSet::new() };
    search.can_lay(Afloat::whole(*rules), rules.size().board())
}

struct Search<'a> {
    rules: &'a Rules,
    dead_ends: BTreeSet<(Afloat, Cells)>,
}

impl Search<'_> {
    /// The first open cell either starts a ship or stays water.
    fn can_lay(&mut self, ships: Afloat, open: Cells) -> bool {
        let needed: usize = ships.iter().map(|(length, count)| length * count).sum();
        let Some(cell) = open.first().filter(|_| needed > 0) else { return needed == 0 };
        if needed > open.len() || self.dead_ends.contains(&(ships, open)) {
            return false;
        }
        for length in (1..=ships.longest()).rev().filter(|&length| ships.count(length) > 0) {
            for direction in Direction::ALL {
                if open.starts(direction, length).contains(cell) {
                    let kept_clear = self.rules.kept_clear_by(Cells::line(cell, direction, length));
                    if self.can_lay(ships.without(length), open - kept_clear) {
                        return true;
                    }
                }
            }
        }
        self.dead_ends.insert((ships, open));
        self.can_lay(ships, open - cell.into())
    }
}
