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

impl ShipKind {
    /// The capital letter that stands for it.
    pub const fn letter(self) -> char {
        self.facts().0
    }

    /// How many cells it covers.
    #[inline]
    pub const fn length(self) -> usize {
        self.facts().1
    }

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        self.facts().2
    }

    #[inline]
    const fn facts(self) -> (char, usize, &'static str) {
        match self {
            Self::AircraftCarrier => ('A', 4, "aircraft carrier"),
            Self::Battlecruiser => ('B', 3, "battlecruiser"),
            Self::Submarine => ('S', 2, "submarine"),
            Self::TorpedoBoat => ('T', 1, "torpedo boat"),
            Self::Carrier => ('C', 5, "carrier"),
            Self::Battleship => ('B', 4, "battleship"),
            Self::Cruiser => ('R', 3, "cruiser"),
            Self::ClassicSubmarine => ('S', 3, "submarine"),
            Self::Destroyer => ('D', 2, "destroyer"),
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
    pub(crate) const ALL: [Self; 2] = [Self::Horizontal, Self::Vertical];

    /// How far apart the indices of two cells in a line are.
    #[inline]
    pub(crate) const fn stride(self) -> usize {
        match self {
            Self::Horizontal => 1,
            Self::Vertical => Cell::SIDE,
        }
    }
}

/// A ship in a place on the board. It displays as `A-B1-H`: kind, top left cell and direction.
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

    #[inline]
    pub(crate) fn footprint(self) -> Cells {
        Cells::line(self.start, self.direction, self.kind.length())
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let direction = match self.direction {
            Direction::Horizontal => 'H',
            Direction::Vertical => 'V',
        };
        write!(f, "{}-{}-{direction}", self.kind.letter(), self.start)
    }
}
