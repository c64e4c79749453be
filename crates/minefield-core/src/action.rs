//! Moves, and what can come of them.

use core::time::Duration;

use crate::{Cell, Direction};

/// Something that the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Action {
    /// Moves one cell, in no time.
    Step(Direction),
    /// Lets time pass, for the score, the bug and the wind.
    Wait(Duration),
    /// Buys a [hint](crate::View::hint). Asking for the one that is already shown costs nothing.
    Hint,
}

/// What a legal [`Action`] did, apart from ending the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub(crate) rescued_worm: bool,
    pub(crate) rescued_bill: bool,
    pub(crate) opened_gate: bool,
}

impl Report {
    /// Whether the player stepped onto a worm.
    pub fn rescued_worm(self) -> bool {
        self.rescued_worm
    }

    /// Whether the player reached Bill.
    pub fn rescued_bill(self) -> bool {
        self.rescued_bill
    }

    /// Whether the step opened the gate.
    pub fn opened_gate(self) -> bool {
        self.opened_gate
    }
}

/// Why an [`Action`] was refused. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The level has ended.
    #[error("the game is over")]
    GameOver,
    /// The step leads off the field.
    #[error("the fence is in the way")]
    Fence,
    /// The step leads onto the exit before its gate is open.
    #[error("the gate is locked")]
    GateLocked,
    /// No cell can be proved safe, which never happens on a generated field.
    #[error("no cell can be proved safe")]
    NoHint,
    /// The step leads onto the exit before Bill has been fetched.
    #[error("the exit is sealed until Bill is fetched")]
    BillIsWaiting,
    /// The step leads onto a mine in plain sight. Only a [`Session`](crate::Session) refuses that.
    #[error("that is a mine in plain sight")]
    ShownMine,
    /// The step leads onto a marked mine. Only a [`Session`](crate::Session) refuses that.
    #[error("that is a marked mine")]
    MarkedMine,
    /// The key may be held down, and its step is not proved safe. See [`Session::press`](crate::Session::press).
    #[error("a held key stops before a cell that is not proved safe")]
    HeldKey,
}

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
