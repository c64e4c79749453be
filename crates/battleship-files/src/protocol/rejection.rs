//! Why a command is rejected: the protocol's word for the program, and plain words for its author.

use std::fmt;

use battleship_core::{Layout, PlacementError, Seat, Session, ShipKind};
use parlour_text::{counted, listed, quoted};

use super::answer::Message;
use super::command::OffBoard;

/// The name of a player who never shook hands.
pub(super) const ABSENT: &str = "(absent)";

/// Why a command was rejected. It displays in plain words that give away no ship's place.
#[derive(Clone, Debug)]
pub struct Rejection(pub(super) Reason);

#[derive(Clone, Debug)]
pub(super) enum Reason {
    Malformed(String),
    SeatTaken { by: String },
    NoHandshake,
    NoToken,
    WrongToken(String),
    FleetFull,
    Outside(OffBoard),
    KindComplete(ShipKind),
    Busy(PlacementError),
    FleetIncomplete(Layout),
    NoOpponent,
}

impl Reason {
    pub(super) fn message(&self) -> Message {
        match self {
            Self::Malformed(_) => Message::Malformed,
            Self::SeatTaken { .. } => Message::AlreadyShookHands,
            Self::NoHandshake => Message::NoHandshake,
            Self::NoToken | Self::WrongToken(_) => Message::WrongToken,
            Self::FleetFull => Message::Full,
            Self::Outside(_) => Message::Outside,
            Self::KindComplete(_) => Message::Complete,
            Self::Busy(_) => Message::Busy,
            Self::FleetIncomplete(_) => Message::FleetIncomplete,
            Self::NoOpponent => Message::NoOpponent,
        }
    }
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Reason::Malformed(cause) | Reason::Outside(OffBoard(cause)) => f.write_str(cause),
            Reason::SeatTaken { by } => write!(f, "{} has already taken this seat", quoted(by)),
            Reason::NoHandshake => f.write_str("the first command must be HANDSHAKE=Team"),
            Reason::NoToken => f.write_str("the TOKEN line is missing"),
            Reason::WrongToken(token) => {
                write!(f, "{} is not the token that the handshake gave", quoted(token))
            }
            Reason::FleetFull => f.write_str("the whole fleet is already placed"),
            Reason::KindComplete(kind) => write!(f, "every {kind} is already placed"),
            // The error's own words would tell the other player where both ships lie.
            Reason::Busy(PlacementError::Overlap { ship, placed, .. }) => {
                write!(f, "the {} overlaps the {}", ship.kind(), placed.kind())
            }
            Reason::Busy(_) => f.write_str("it touches another ship"),
            Reason::NoOpponent => f.write_str("the other player's fleet is not placed yet"),
            Reason::FleetIncomplete(layout) => {
                let lacks_one = layout.ships().len() + 1 == layout.rules().ships().len();
                let verb = if lacks_one { "is" } else { "are" };
                write!(f, "{} {verb} not placed", unplaced(layout))
            }
        }
    }
}

/// What a match waits for from a player who owes a move, as in `one torpedo boat` or `an attack`.
pub fn owed_by(session: &Session, seat: Seat) -> String {
    match session.layout(seat) {
        _ if session.name(seat) == ABSENT => "a handshake".to_owned(),
        None => "an attack".to_owned(),
        Some(layout) if layout.ships().is_empty() => "a whole fleet".to_owned(),
        Some(layout) => unplaced(layout),
    }
}

/// As in `one submarine and two torpedo boats`.
fn unplaced(layout: &Layout) -> String {
    let in_words = |&kind: &ShipKind| match layout.lacking(kind) {
        0 => None,
        1 => Some(format!("one {kind}")),
        2 => Some(format!("two {kind}s")),
        3 => Some(format!("three {kind}s")),
        4 => Some(format!("four {kind}s")),
        count => Some(counted(count, kind.name())),
    };
    listed(layout.rules().kinds().iter().filter_map(in_words), "and")
}
