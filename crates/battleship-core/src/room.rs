//! The places that are left for a ship, numbered so that one can be drawn.

use core::ops::BitAnd;

use crate::cells::Cells;
use crate::{Cell, Direction};

/// The place of a ship whose kind does not matter.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    pub(crate) start: Cell,
    pub(crate) direction: Direction,
    length: u8,
}

impl Line {
    #[inline]
    pub(crate) fn new(start: Cell, direction: Direction, length: usize) -> Self {
        Self { start, direction, length: length as u8 }
    }

    #[inline]
    pub(crate) fn length(self) -> usize {
        self.length.into()
    }

    #[inline]
    pub(crate) fn cells(self) -> Cells {
        Cells::line(self.start, self.direction, self.length())
    }
}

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

    /// Lines of one cell in both directions, from which [longer](Self::one_longer) ones are made.
    #[inline]
    pub(crate) fn everywhere(open: Cells) -> Self {
        Self { across: open, down: open }
    }

    /// If these are all the lines of one length on some cells, those of the next length.
    #[inline]
    pub(crate) fn one_longer(self) -> Self {
        Self {
            across: self.across & self.across.backward(Direction::Horizontal),
            down: self.down & self.down.backward(Direction::Vertical),
        }
    }

    /// Every place that covers a cell, and some that would leave the board.
    #[inline]
    pub(crate) fn over(cell: Cell, length: usize) -> Self {
        let up_to_cell = |direction: Direction, along: usize| {
            let before = along.min(length - 1);
            Cells::line(Cell::at(cell.index() - before * direction.stride()), direction, before + 1)
        };
        Self {
            across: up_to_cell(Direction::Horizontal, cell.column()),
            down: up_to_cell(Direction::Vertical, cell.row()),
        }
    }

    /// By direction, the cells that some place covers, given a room for each length from 1 up.
    #[inline]
    pub(crate) fn reach(by_length: &[Self]) -> [Cells; 2] {
        by_length.iter().rev().fold([Cells::NONE; 2], |[across, down], room| {
            [
                room.across | across | across.forward(Direction::Horizontal),
                room.down | down | down.forward(Direction::Vertical),
            ]
        })
    }

    pub(crate) fn add(&mut self, line: Line) {
        match line.direction {
            Direction::Horizontal => self.across |= line.start.into(),
            Direction::Vertical => self.down |= line.start.into(),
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

/// The number of these cells and of those to their right and below them, even off the largest board.
///
/// Ships that may not touch each need that much of it to themselves.
#[inline]
pub(crate) fn space_apart(cells: Cells) -> usize {
    let [wide, tall] = Direction::ALL.map(|direction| cells | cells.forward(direction));
    let last_column = Cells::ALL - Cells::rectangle(Cell::STRIDE - 1, Cell::STRIDE);
    let last_row = Cells::ALL - Cells::rectangle(Cell::STRIDE, Cell::STRIDE - 1);
    let (right, below) = (tall & last_column, wide & last_row);
    let corner = usize::from(cells.meets(last_column & last_row));
    let beyond = if (right | below).is_empty() { 0 } else { right.len() + below.len() + corner };
    (wide | wide.forward(Direction::Vertical)).len() + beyond
}
