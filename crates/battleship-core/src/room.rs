//! The places that are left for a ship, numbered so that one can be drawn.

use core::ops::BitAnd;

use crate::cells::Cells;
use crate::{Cell, Direction, Ship};

/// Some places for a ship of one length, numbered from the horizontal ones.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Room {
    /// Their first cells.
    across: Cells,
    down: Cells,
}

impl Room {
    /// Every place that lies wholly on `open`.
    #[inline]
    pub(crate) fn on(open: Cells, length: usize) -> Self {
        Self {
            across: open.starts(Direction::Horizontal, length),
            down: open.starts(Direction::Vertical, length),
        }
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        self.across.len() + self.down.len()
    }

    /// The place with this number, which must be below [`len`](Self::len).
    #[inline]
    pub(crate) fn nth(self, number: usize) -> (Cell, Direction) {
        match number.checked_sub(self.across.len()) {
            None => (self.across.nth(number), Direction::Horizontal),
            Some(number) => (self.down.nth(number), Direction::Vertical),
        }
    }
}

impl BitAnd for Room {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self { across: self.across & other.across, down: self.down & other.down }
    }
}

impl FromIterator<Ship> for Room {
    fn from_iter<I: IntoIterator<Item = Ship>>(ships: I) -> Self {
        let mut room = Self::default();
        for ship in ships {
            match ship.direction() {
                Direction::Horizontal => room.across |= ship.start().into(),
                Direction::Vertical => room.down |= ship.start().into(),
            }
        }
        room
    }
}
