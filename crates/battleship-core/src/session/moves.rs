//! What goes into a [`Session`](crate::Session), and what comes out.

use crate::{Action, Cell, Fleet, Outcome, Report, Rules, Seat, SetupError, Ship, Strategy};

/// The rules of a session, and the points that win it. [`Rules`] alone convert into one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SessionSetup {
    pub(super) rules: Rules,
    pub(super) win_score: usize,
}

impl SessionSetup {
    /// The rules with another winning score than their own.
    ///
    /// # Errors
    ///
    /// Unless it is from 1 to [`Rules::fleet_cells`].
    pub fn new(rules: Rules, win_score: usize) -> Result<Self, SetupError> {
        Ok(Self { rules, win_score: rules.check_win_score(win_score)? })
    }
}

impl From<Rules> for SessionSetup {
    fn from(rules: Rules) -> Self {
        Self { rules, win_score: rules.win_score() }
    }
}

/// Who fills a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Player {
    /// The session plays for it.
    Bot(Strategy),
    /// The caller plays for it: for a person, another program, or a bot of its own.
    Waiting,
}

/// What a waiting seat can do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Adds one ship to the seat's board.
    PlaceShip(Ship),
    /// Places all the ships, instead of any that were placed one by one.
    PlaceFleet(Fleet),
    /// As [`Action::Shoot`]. The reply comes as an [`Event`]; in a salvo, after its last shot.
    Shoot(Cell),
    /// As [`Action::ShootWide`].
    ShootWide,
    /// Loses the match, for want of the move that was due.
    Forfeit(ForfeitReason),
}

impl From<Action> for Move {
    fn from(action: Action) -> Self {
        match action {
            Action::Shoot(cell) => Self::Shoot(cell),
            Action::ShootWide => Self::ShootWide,
        }
    }
}

/// Something that has happened. Both players may be told of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// This seat's fleet is whole.
    FleetPlaced(Seat),
    /// Both are, and the shooting starts.
    BattleBegan,
    /// This waiting seat has aimed a shot of a salvo, and has more to aim.
    Aimed(Seat),
    /// A shot has had its reply.
    Shot(Report),
    /// A player has forfeited.
    Forfeited(Forfeit),
    /// The match is over.
    Ended(Outcome),
}

/// A match that was lost without being played out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Forfeit {
    /// Who lost it.
    pub by: Seat,
    /// Why.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "crate::stored::loose"))]
    pub reason: ForfeitReason,
}

/// How a program failed to give its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum ForfeitReason {
    /// No answer came in time.
    Timeout,
    /// It ended before answering.
    Crash,
    /// Its answer could not be read.
    Malformed,
    /// Its answer broke the rules.
    Illegal,
}

impl ForfeitReason {
    /// The name in lower case, as in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Timeout => "timeout",
            Self::Crash => "crash",
            Self::Malformed => "malformed",
            Self::Illegal => "illegal",
        }
    }
}
