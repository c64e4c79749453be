//! A ship in its place.

use crate::cells::Cells;
use crate::{Cell, ShipKind, Size};

/// The way in which a ship runs from its top left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Direction {
    /// To the right, written `H`.
    Horizontal,
    /// Down, written `V`.
    Vertical,
}

impl Direction {
    /// Both.
    pub const ALL: [Self; 2] = [Self::Horizontal, Self::Vertical];

    /// The other one.
    #[must_use]
    pub const fn turned(self) -> Self {
        match self {
            Self::Horizontal => Self::Vertical,
            Self::Vertical => Self::Horizontal,
        }
    }

    /// How far apart the indices of two cells in a line are.
    #[inline]
    pub(crate) const fn stride(self) -> usize {
        match self {
            Self::Horizontal => 1,
            Self::Vertical => Cell::STRIDE,
        }
    }
}

/// A ship in a place on the board. It displays in the [notation](crate::notation) `A-B1-H`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Ship {
    kind: ShipKind,
    start: Cell,
    direction: Direction,
}

impl Ship {
    /// The ship that runs from `start`, unless it would leave the largest board. [`Size::holds`] checks a smaller one.
    pub fn new(kind: ShipKind, start: Cell, direction: Direction) -> Option<Self> {
        let along = match direction {
            Direction::Horizontal => start.column(),
            Direction::Vertical => start.row(),
        };
        (along + kind.length() <= Cell::STRIDE).then_some(Self { kind, start, direction })
    }

    /// The ship that runs from `start`, moved back from the edges as far as it needs to fit on a board.
    /// `None` if the board is too short in that direction.
    pub fn fitted(kind: ShipKind, start: Cell, direction: Direction, size: Size) -> Option<Self> {
        let (width, height) = match direction {
            Direction::Horizontal => (kind.length(), 1),
            Direction::Vertical => (1, kind.length()),
        };
        let column = start.column().min(size.columns().checked_sub(width)?);
        let row = start.row().min(size.rows().checked_sub(height)?);
        Self::new(kind, Cell::new(column, row)?, direction)
    }

    /// Its class.
    pub fn kind(self) -> ShipKind {
        self.kind
    }

    /// Its top left cell.
    pub fn start(self) -> Cell {
        self.start
    }

    /// The way that it runs.
    pub fn direction(self) -> Direction {
        self.direction
    }

    /// The cells that it covers.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.kind.length())
            .map(move |step| Cell::at(self.start.index() + step * self.direction.stride()))
    }

    /// Whether a cell is one of its own.
    pub fn covers(self, cell: Cell) -> bool {
        self.footprint().contains(cell)
    }

    #[inline]
    pub(crate) fn footprint(self) -> Cells {
        Cells::line(self.start, self.direction, self.kind.length())
    }
}
