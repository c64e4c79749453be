//! Kinds of ship, and a ship in its place.

use core::fmt;

use crate::Cell;
use crate::cells::Cells;

/// A class of ship. [`Rules::kinds`](crate::Rules::kinds) says which are in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum ShipKind {
    /// `A`, 4 cells.
    AircraftCarrier,
    /// `B`, 3 cells.
    Battlecruiser,
    /// `S`, 2 cells.
    Submarine,
    /// `T`, 1 cell.
    TorpedoBoat,
    /// `C`, 5 cells, in the classic fleet.
    Carrier,
    /// `B`, 4 cells, in the classic fleet.
    Battleship,
    /// `R`, 3 cells, in the classic fleet.
    Cruiser,
    /// `S`, 3 cells, in the classic fleet.
    ClassicSubmarine,
    /// `D`, 2 cells, in the classic fleet.
    Destroyer,
}

struct Facts {
    letter: char,
    length: usize,
    name: &'static str,
}

impl ShipKind {
    /// The capital letter that stands for it.
    pub const fn letter(self) -> char {
        self.facts().letter
    }

    /// How many cells it covers.
    #[inline]
    pub const fn length(self) -> usize {
        self.facts().length
    }

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        self.facts().name
    }

    #[inline]
    const fn facts(self) -> Facts {
        match self {
            Self::AircraftCarrier => Facts { letter: 'A', length: 4, name: "aircraft carrier" },
            Self::Battlecruiser => Facts { letter: 'B', length: 3, name: "battlecruiser" },
            Self::Submarine => Facts { letter: 'S', length: 2, name: "submarine" },
            Self::TorpedoBoat => Facts { letter: 'T', length: 1, name: "torpedo boat" },
            Self::Carrier => Facts { letter: 'C', length: 5, name: "carrier" },
            Self::Battleship => Facts { letter: 'B', length: 4, name: "battleship" },
            Self::Cruiser => Facts { letter: 'R', length: 3, name: "cruiser" },
            Self::ClassicSubmarine => Facts { letter: 'S', length: 3, name: "submarine" },
            Self::Destroyer => Facts { letter: 'D', length: 2, name: "destroyer" },
        }
    }
}

impl fmt::Display for ShipKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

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
            Self::Vertical => Cell::SIDE,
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
    /// The ship that runs from `start`, unless it would leave the board.
    pub fn new(kind: ShipKind, start: Cell, direction: Direction) -> Option<Self> {
        let along = match direction {
            Direction::Horizontal => start.column(),
            Direction::Vertical => start.row(),
        };
        (along + kind.length() <= Cell::SIDE).then_some(Self { kind, start, direction })
    }

    /// The ship that runs from `start`, moved back from the edge as far as it needs to fit.
    pub fn fitted(kind: ShipKind, start: Cell, direction: Direction) -> Self {
        let mut start = start;
        loop {
            match Self::new(kind, start, direction) {
                Some(ship) => return ship,
                None => start = Cell::at(start.index() - direction.stride()),
            }
        }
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
