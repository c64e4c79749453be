use core::time::Duration;

use crate::Direction;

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
    /// Lets time pass, for the score and for the bug.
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
}
