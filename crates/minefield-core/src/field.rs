use alloc::vec::Vec;

use crate::cells::Cells;
use crate::{Area, Cell, Level};

/// The gate opens for a player who stands next to this many mines.
pub(crate) const MINES_THAT_OPEN_THE_GATE: usize = 3;

/// Everything on one level, the hidden mines included. [`Game::field`](crate::Game::field) gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub(crate) mines: Cells,
    pub(crate) landmarks: Landmarks,
}

/// What the player can see of a field from the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Landmarks {
    pub(crate) level: Level,
    pub(crate) exit: Cell,
    pub(crate) worms: Vec<Cell>,
    pub(crate) gate: Option<Area>,
}

impl Field {
    /// The level that it is for.
    pub fn level(&self) -> Level {
        self.landmarks.level
    }

    /// The cell of the top row to reach.
    pub fn exit(&self) -> Cell {
        self.landmarks.exit
    }

    /// The mines, row by row.
    pub fn mines(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.mines.iter()
    }

    /// Whether a cell is mined.
    pub fn has_mine(&self, cell: Cell) -> bool {
        self.mines.contains(cell)
    }

    /// Where the worms start.
    pub fn worms(&self) -> &[Cell] {
        &self.landmarks.worms
    }

    /// If the exit has a gate, the area in which a cell next to three mines can be found.
    pub fn gate(&self) -> Option<Area> {
        self.landmarks.gate
    }
}
