//! A level as someone asks for it.

use crate::cells::Cells;
use crate::field::Landmarks;
use crate::{Area, Cell, Field, Level, Seed};

/// A level as someone asked for it, not yet checked. [`Game::new`](crate::Game::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup(pub(crate) Field);

impl Setup {
    /// The field that a seed gives on a level of the game, as [`Field::in_chapter`] does. A player can
    /// prove a way to everything on it, from two counts at a time, without walking across the exit.
    ///
    /// A later release may generate other fields from the same seed.
    pub fn generated(level: Level, seed: Seed) -> Self {
        Self(Field::in_chapter(level, seed))
    }

    /// A field of your own, which may need guesses. The level sets only the bug and the score.
    ///
    /// It is played by the plain rules: any cell next to three mines opens its gate, and from level 4
    /// the bug sets out after 20 s and takes 400 + 1600 × 12 / (level + 8) ms for a cell.
    pub fn new(level: Level, exit: Cell, mines: impl IntoIterator<Item = Cell>) -> Self {
        Self(Field { mines: mines.into_iter().collect(), landmarks: Landmarks::new(level, exit) })
    }

    /// Sets the worms.
    #[must_use]
    pub fn with_worms(mut self, worms: impl IntoIterator<Item = Cell>) -> Self {
        // The set puts them in order, each once.
        self.0.landmarks.worms = worms.into_iter().collect::<Cells>().iter().collect();
        self
    }

    /// Locks the exit, and marks the area in which to look for a cell next to three mines.
    #[must_use]
    pub fn with_gate(mut self, area: Area) -> Self {
        self.0.landmarks.gate = Some(area);
        self
    }
}

/// Why a [`Setup`] makes no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The exit is not in the top row.
    #[error("the exit {0} is not in the top row")]
    Exit(Cell),
    /// This mine is in a safe row.
    #[error("the mine at {0} is in a safe row")]
    Mine(Cell),
    /// This worm is on a mine or in a safe row.
    #[error("the worm at {0} is on a mine or in a safe row")]
    Worm(Cell),
    /// Nothing in the marked area opens the gate.
    #[error("the gate's area has no free cell next to three mines")]
    Gate,
}
