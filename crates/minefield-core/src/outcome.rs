use crate::Cell;

/// How a level ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The player reached the exit.
    Crossed,
    /// The player stepped on a mine. [`Game::misstep`](crate::Game::misstep) has the verdict.
    Exploded,
    /// The bug ran out of trail.
    Caught,
}

/// The verdict on a fatal step, from what the player knew before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Misstep {
    pub(crate) mine: Cell,
    pub(crate) was_guess: bool,
}

impl Misstep {
    /// The mine that was stepped on.
    pub fn mine(&self) -> Cell {
        self.mine
    }

    /// Whether the counts, two at a time, left the cell in doubt. If not, they proved it to be a mine.
    pub fn was_guess(&self) -> bool {
        self.was_guess
    }
}
