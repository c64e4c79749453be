//! What the referee's file says.

use std::fmt;

use battleship_core::Rules;
use parlour_text::decode;

use super::{Completeness, Reading, fields};

/// The two referees that a client may have been written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// As the course describes the protocol.
    Spec,
    /// As the course's own server behaves.
    Utec,
}

impl Dialect {
    /// Both.
    pub const ALL: [Self; 2] = [Self::Spec, Self::Utec];

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Spec => "spec",
            Self::Utec => "utec",
        }
    }

    /// The rules that a client written for this dialect expects.
    pub fn rules(self) -> Rules {
        match self {
            Self::Spec => Rules::Course,
            Self::Utec => Rules::Utec,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Header {
    Handshake,
    Place,
    Attack,
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Accepted,
    Rejected,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Message {
    Continue,
    Complete,
    Full,
    Failed,
    Damaged,
    Destroyed,
    Winner,
    GameOver,
    Draw,
    AlreadyShookHands,
    NoHandshake,
    WrongToken,
    Busy,
    Outside,
    FleetIncomplete,
    Malformed,
    /// For an attack that comes too early, under rules without turns.
    NoOpponent,
}

const WORDING: [(Message, &str); 17] = [
    (Message::Continue, "CONTINUE"),
    (Message::Complete, "COMPLETE"),
    (Message::Full, "FULL"),
    (Message::Failed, "FAILED"),
    (Message::Damaged, "DAMAGED"),
    (Message::Destroyed, "DESTROYED"),
    (Message::Winner, "WINNER"),
    (Message::GameOver, "GAMEOVER"),
    (Message::Draw, "DRAW"),
    (Message::AlreadyShookHands, "HANDSHAKE WAS DONE BEFORE"),
    (Message::NoHandshake, "HANDCHECK MISSED"),
    (Message::WrongToken, "ID DOES NOT MATCH"),
    (Message::Busy, "BUSY"),
    (Message::Outside, "OUTSIDE"),
    (Message::FleetIncomplete, "FLEET INCOMPLETE"),
    (Message::Malformed, "MALFORMED"),
    (Message::NoOpponent, "NO OPPONENT"),
];

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let wording = WORDING.iter().find(|(message, _)| message == self);
        let (_, words) = wording.expect("every message has a wording");
        f.write_str(words)
    }
}

/// The reply to one command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub(super) header: Header,
    pub(super) status: Status,
    /// In the answer to a handshake.
    pub(super) token: Option<String>,
    pub(super) message: Message,
}

impl Answer {
    /// Whether it accepts a handshake, so that the seat is now taken.
    pub fn seats_a_player(&self) -> bool {
        (self.header, self.status) == (Header::Handshake, Status::Accepted)
    }

    /// The text of its file.
    pub fn to_text(&self, dialect: Dialect) -> String {
        let header = match (self.header, dialect) {
            (Header::Handshake, _) => "HANDSHAKE",
            (Header::Place, Dialect::Spec) => "PLACEFLEET",
            (Header::Place, Dialect::Utec) => "PLACEFEET",
            (Header::Attack, _) => "ATTACK",
            (Header::Error, _) => "ERROR",
        };
        let (status, message) = self.verdict(dialect);
        let token = match &self.token {
            Some(token) => format!("TOKEN={token}\nSCOPE=J-10\n"),
            None => String::new(),
        };
        format!("{header}\nSTATUS={status}\n{token}MESSAGE={message}\n")
    }

    /// Its status and message, as in `ACCEPTED DAMAGED`.
    pub fn summary(&self, dialect: Dialect) -> String {
        let (status, message) = self.verdict(dialect);
        format!("{status} {message}")
    }

    fn verdict(&self, dialect: Dialect) -> (&'static str, Message) {
        let message = match (dialect, self.status, self.message) {
            (Dialect::Utec, Status::Accepted, Message::Complete | Message::Full) => {
                Message::Continue
            }
            (Dialect::Utec, _, Message::Draw) => Message::GameOver,
            (_, _, message) => message,
        };
        (if self.status == Status::Accepted { "ACCEPTED" } else { "REJECTED" }, message)
    }

    /// Reads either dialect. The error is the text of a file that is no answer, or not yet.
    pub fn read(bytes: &[u8]) -> Reading<Result<Self, String>> {
        let text = decode(bytes).unwrap_or_default();
        let answer = Self::parse(&text);
        let completeness = match answer {
            Some(_) if text.ends_with('\n') => Completeness::Whole,
            Some(_) => Completeness::Plausible,
            None => Completeness::Partial,
        };
        Reading { completeness, value: answer.ok_or(text) }
    }

    fn parse(text: &str) -> Option<Self> {
        let value = |name: &str| fields(text).find(|field| field.key == name)?.value;
        let header = match fields(text).next()?.key.as_str() {
            "HANDSHAKE" => Header::Handshake,
            "PLACEFLEET" | "PLACEFEET" => Header::Place,
            "ATTACK" => Header::Attack,
            "ERROR" => Header::Error,
            _ => return None,
        };
        let status = if value("STATUS")?.eq_ignore_ascii_case("ACCEPTED") {
            Status::Accepted
        } else {
            Status::Rejected
        };
        let said = value("MESSAGE")?;
        let &(message, _) = WORDING.iter().find(|(_, words)| words.eq_ignore_ascii_case(said))?;
        Some(Self { header, status, token: value("TOKEN").map(str::to_owned), message })
    }
}
