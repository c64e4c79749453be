//! Whether a fleet fits on its board at all, and one way in which it does.
//!
//! A ship is a block, which includes the space to its right and below it if ships may not touch.
//! The blocks of any packing can be ordered so that each lies to the right of or below every earlier
//! one. So it is enough to try each block in each corner of a staircase that grows from the top left,
//! and to give up whatever the staircase passes over.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::Rules;
use crate::afloat::Afloat;
use crate::cells::Cells;
use crate::{Cell, Direction, Size};

/// For each row, how many cells at its left are used or given up. No row has more than the one above.
type Stairs = [u8; Size::LONGEST_SIDE + 1];

pub(super) fn fits(rules: &Rules) -> bool {
    Search::on(rules).can_lay(Afloat::whole(*rules), Stairs::default())
}

impl Rules {
    /// The cells of each ship in one legal fleet, in no particular order.
    pub(crate) fn packing(&self) -> Vec<Cells> {
        let (mut search, mut laid) = (Search::on(self), Vec::new());
        let (mut ships, mut stairs) = (Afloat::whole(*self), Stairs::default());
        while let Some(step) = search.good_step(ships, &stairs) {
            (ships, stairs) = (ships.without(step.ship.len()), step.stairs);
            laid.push(step.ship);
        }
        laid
    }
}

struct Search {
    columns: usize,
    rows: usize,
    margin: usize,
    known: BTreeMap<(u128, Afloat), bool>,
}

/// A ship in a corner of the staircase.
struct Step {
    ship: Cells,
    stairs: Stairs,
    /// How many cells it passes over.
    waste: usize,
}

impl Search {
    fn on(rules: &Rules) -> Self {
        let margin = usize::from(!rules.lets_ships_touch);
        let (columns, rows) = (rules.size.columns() + margin, rules.size.rows() + margin);
        Self { columns, rows, margin, known: BTreeMap::new() }
    }

    fn can_lay(&mut self, ships: Afloat, stairs: Stairs) -> bool {
        let Some((shortest, _)) = ships.iter().next() else { return true };
        if !self.has_room(ships, &stairs) {
            return false;
        }
        let key = (stairs.iter().fold(0, |key, &used| key << 8 | u128::from(used)), ships);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        // When the long ships are in each other's way, no order of the short ones will help.
        let can_lay = self.can_lay(ships.without(shortest), stairs)
            && self.good_step(ships, &stairs).is_some();
        self.known.insert(key, can_lay);
        can_lay
    }

    /// One after which the other ships can be laid.
    fn good_step(&mut self, ships: Afloat, stairs: &Stairs) -> Option<Step> {
        let mut steps = self.steps(ships, stairs);
        steps.sort_by_key(|step| step.waste);
        steps.into_iter().find(|step| self.can_lay(ships.without(step.ship.len()), step.stairs))
    }

    /// Whether the cells left are enough, both in all and on a lattice as wide as a block.
    fn has_room(&self, ships: Afloat, stairs: &Stairs) -> bool {
        let thickness = 1 + self.margin;
        let free = || stairs[..self.rows].iter().rev().map(|&used| self.columns - used as usize);
        let needed = |each: &dyn Fn(usize) -> usize| -> usize {
            ships.iter().map(|(length, count)| count * each(length + self.margin)).sum()
        };
        let lattice = free().skip(self.margin).step_by(thickness).map(|cells| cells / thickness);
        needed(&|length| length * thickness) <= free().sum()
            && needed(&|length| length / thickness) <= lattice.sum()
    }

    /// The longest ships first.
    fn steps(&self, ships: Afloat, stairs: &Stairs) -> Vec<Step> {
        let is_corner = |&row: &usize| row == 0 || stairs[row] < stairs[row - 1];
        let mut steps = Vec::new();
        for (length, _) in ships.iter().rev() {
            for row in (0..self.rows).filter(is_corner) {
                let directions = &Direction::ALL[..length.min(2)];
                steps
                    .extend(directions.iter().flat_map(|&way| self.step(stairs, row, way, length)));
            }
        }
        steps
    }

    fn step(&self, before: &Stairs, row: usize, way: Direction, length: usize) -> Option<Step> {
        let (width, height) = match way {
            Direction::Horizontal => (length + self.margin, 1 + self.margin),
            Direction::Vertical => (1 + self.margin, length + self.margin),
        };
        let column = usize::from(before[row]);
        if column + width > self.columns || row + height > self.rows {
            return None;
        }
        // A strip that is too thin for any block is given up at once.
        let to_edge = |end: usize, edge: usize| if end + self.margin >= edge { edge } else { end };
        let (end, bottom) =
            (to_edge(column + width, self.columns), to_edge(row + height, self.rows));
        let (mut stairs, mut taken) = (*before, 0);
        for used in &mut stairs[..bottom] {
            let more = end.saturating_sub(usize::from(*used));
            *used += more as u8;
            taken += more;
        }
        let ship = Cells::line(Cell::new(column, row)?, way, length);
        Some(Step { ship, stairs, waste: taken - width * height })
    }
}
