//! Why a command is rejected: the protocol's word for the program, and plain words for its author.

use std::fmt;

use battleship_core::{PlacementError, ShipKind};
use parlour_text::quoted;

use super::answer::Message;
use super::command::OffBoard;
use crate::report::Unplaced;

#[derive(Clone, Debug)]
pub(super) enum Rejection {
    Malformed(String),
    SeatTaken { by: String },
    NoHandshake,
    NoToken,
    WrongToken(String),
    FleetFull,
    Outside(OffBoard),
    KindComplete(ShipKind),
    Busy(PlacementError),
    FleetIncomplete(Unplaced),
    NoOpponent,
}

impl Rejection {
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
        match self {
            Self::Malformed(cause) | Self::Outside(OffBoard(cause)) => f.write_str(cause),
            Self::SeatTaken { by } => write!(f, "{} has already taken this seat", quoted(by)),
            Self::NoHandshake => f.write_str("the first command must be HANDSHAKE=Team"),
            Self::NoToken => f.write_str("the TOKEN line is missing"),
            Self::WrongToken(token) => {
                write!(f, "{} is not the token that the handshake gave", quoted(token))
            }
            Self::FleetFull => f.write_str("the whole fleet is already placed"),
            Self::KindComplete(kind) => write!(f, "every {kind} is already placed"),
            // The error's own words would tell the other player where both ships lie.
            Self::Busy(PlacementError::Overlap { ship, placed, .. }) => {
                write!(f, "the {} overlaps the {}", ship.kind(), placed.kind())
            }
            Self::Busy(_) => f.write_str("it touches another ship"),
            Self::NoOpponent => f.write_str("the other player's fleet is not placed yet"),
            Self::FleetIncomplete(ships) => {
                let verb = if ships.count() == 1 { "is" } else { "are" };
                write!(f, "{ships} {verb} not placed")
            }
        }
    }
}
