use core::time::Duration;

use crate::bug::Pace;
use crate::cells::Cells;
use crate::landmarks::{Landmarks, MINES_THAT_OPEN_THE_GATE, Mechanics};
use crate::{Area, Cell, Level, Seed, SetupError, generator};

/// Everything on one level, the hidden mines included. [`Game::field`](crate::Game::field) gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub(crate) mines: Cells,
    pub(crate) landmarks: Landmarks,
}

impl Field {
    /// The field that a seed gives on a level of the chapters. [`Game::from`](crate::Game) plays it.
    ///
    /// A player can prove a way to its worms, its gate's cell, Bill and its exit. A later release
    /// may generate other fields from the same seed.
    pub fn in_chapter(level: Level, seed: Seed) -> Self {
        generator::generate(Mechanics::Chapter, level, seed)
    }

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

    /// Where Bill lies, on the last level of a chapter.
    pub fn bill(&self) -> Option<Cell> {
        self.landmarks.bill
    }

    /// When the bug sets out, if there is one.
    pub fn bug_start(&self) -> Option<Duration> {
        self.landmarks.bug.map(Pace::head_start)
    }

    /// The milliseconds that it then takes for a cell. This is for display: the rules use the exact fraction.
    pub fn bug_step_ms(&self) -> Option<f64> {
        self.landmarks.bug.map(Pace::milliseconds)
    }

    /// Checks what a [`Setup`](crate::Setup) can get wrong.
    pub(crate) fn check(&self) -> Result<(), SetupError> {
        let opens_gate =
            |cell| !self.has_mine(cell) && self.mines.around(cell) == MINES_THAT_OPEN_THE_GATE;
        let is_unfit_for_worm = |cell: Cell| self.has_mine(cell) || cell.is_in_safe_row();
        if self.exit().row() != 0 {
            return Err(SetupError::Exit(self.exit()));
        }
        if let Some(mine) = self.mines().find(|mine| mine.is_in_safe_row()) {
            return Err(SetupError::Mine(mine));
        }
        if let Some(&worm) = self.worms().iter().find(|&&worm| is_unfit_for_worm(worm)) {
            return Err(SetupError::Worm(worm));
        }
        if self.gate().is_some_and(|area| !area.cells().any(opens_gate)) {
            return Err(SetupError::Gate);
        }
        Ok(())
    }
}
