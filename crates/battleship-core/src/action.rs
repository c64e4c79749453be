//! Who shoots, where, and what they are told.

use core::fmt;
use core::num::NonZeroU8;

use crate::{Cell, PlacementError, Rules, Seed, ShipKind, Size};

/// One of the two players. It displays as `1` or `2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Seat {
    /// Player 1, who shoots first.
    First,
    /// Player 2.
    Second,
}

impl Seat {
    /// Both, in order.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// 0 or 1, for indexing a pair.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The seed of this seat's choices, in the game that has this seed.
    pub fn seed(self, game: Seed) -> Seed {
        game.derive(self.index() as u64)
    }

    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.index() + 1).fmt(f)
    }
}

/// A move by the player that [`Game::to_move`](crate::Game::to_move) names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Action {
    /// A shot. One at a cell already tried is legal, and scores nothing.
    Shoot(Cell),
    /// A shot off the board, which is a miss. The course's own server accepts these.
    ShootWide,
}

impl Action {
    /// Where it is aimed, unless it goes wide.
    pub const fn cell(self) -> Option<Cell> {
        match self {
            Self::Shoot(cell) => Some(cell),
            Self::ShootWide => None,
        }
    }
}

/// What a shooter is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Reply {
    /// Water, or a cell already tried.
    Miss,
    /// A ship that is still afloat. If the rules name it, [`Shot::ship`] has the name.
    Hit,
    /// The last cell of a ship, with its kind if the rules tell it.
    Sunk(Option<ShipKind>),
}

impl Reply {
    /// `miss`, `hit` or `sunk`, as in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Miss => "miss",
            Self::Hit => "hit",
            Self::Sunk(_) => "sunk",
        }
    }
}

/// One of a player's own shots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shot {
    pub(crate) at: Cell,
    pub(crate) reply: Reply,
    pub(crate) ship: Option<ShipKind>,
    pub(crate) salvo: Option<NonZeroU8>,
}

impl Shot {
    /// A shot on its own, which names a ship only as its reply does.
    #[inline]
    pub(crate) fn new(at: Cell, reply: Reply) -> Self {
        let ship = if let Reply::Sunk(kind) = reply { kind } else { None };
        Self { at, reply, ship, salvo: None }
    }

    /// Where it fell.
    pub fn at(self) -> Cell {
        self.at
    }

    /// What it found.
    pub fn reply(self) -> Reply {
        self.reply
    }

    /// The ship that it hit or sank, if the reply named it.
    pub fn ship(self) -> Option<ShipKind> {
        self.ship
    }

    /// Which of the player's salvoes it was in, counted from 1, if the rules have them.
    pub fn salvo(self) -> Option<usize> {
        self.salvo.map(|number| number.get().into())
    }
}

/// What a legal [`Action`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Report {
    pub(crate) by: Seat,
    pub(crate) action: Action,
    pub(crate) reply: Reply,
    pub(crate) ship: Option<ShipKind>,
}

impl Report {
    /// Who shot.
    pub fn by(self) -> Seat {
        self.by
    }

    /// Their move.
    pub fn action(self) -> Action {
        self.action
    }

    /// Where the shot fell, unless it went wide.
    pub fn at(self) -> Option<Cell> {
        self.action.cell()
    }

    /// What it found.
    pub fn reply(self) -> Reply {
        self.reply
    }

    /// The ship that it hit or sank, if the rules name it.
    pub fn ship(self) -> Option<ShipKind> {
        self.ship
    }
}

/// Why an [`Action`] or a [`Move`](crate::Move) was refused. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// It is the other player's turn.
    #[error("it is player {0}'s turn")]
    TurnOf(Seat),
    /// A shot was given as the answer to a `place` question.
    #[error("the question asks for a fleet, not a shot")]
    FleetDue,
    /// [`Action::ShootWide`] was given as the answer to a question.
    #[error("an answer must name a cell on the board")]
    OffTheBoard,
    /// The board of this size has no such cell.
    #[error("{0} is off the board, which ends at {last}", last = .1.last_cell())]
    NoSuchCell(Cell, Size),
    /// [`Game::play`](crate::Game::play) was used under rules with salvoes, where a shot has no reply of its own.
    #[error("these rules have salvoes, which are aimed with `Game::shoot`")]
    Salvo,
    /// A shot came before both fleets were whole.
    #[error("a fleet is not yet placed")]
    StillPlacing,
    /// A ship or a fleet came from a player whose fleet is whole.
    #[error("the whole fleet is already placed")]
    AlreadyPlaced,
    /// The ship may not lie there.
    #[error(transparent)]
    Placement(#[from] PlacementError),
    /// The fleet was placed under these other rules.
    #[error("the fleet is for {0} rules")]
    OtherRules(Rules),
    /// Only a player for whom the game waits can forfeit.
    #[error("player {0} owed no move, so cannot forfeit")]
    NothingOwed(Seat),
}
