//! The course's file protocol: a player writes a [`Command`], and the referee writes an [`Answer`].
//!
//! [`Referee`] and [`Client`] are the two ends. Whoever drives one carries the text and tells the time.
//!
//! ```
//! use std::time::Duration;
//!
//! use battleship_core::{Rules, Seat, Seed};
//! use battleship_files::protocol::{Command, Dialect, Referee};
//!
//! let mut referee = Referee::new(Rules::Course, Dialect::Spec, Duration::from_secs(60), Seed::new(1));
//! let command = Command::read(b"HANDSHAKE=Los Piratas\n", Rules::Course).value;
//! let responses = referee.receive(Seat::First, command, Duration::ZERO);
//! assert!(responses[0].answer.to_text(Dialect::Spec).starts_with("HANDSHAKE\nSTATUS=ACCEPTED\nTOKEN="));
//! ```

mod answer;
mod client;
mod command;
mod referee;
mod rejection;

pub use answer::{Answer, Dialect};
pub use client::{Client, ClientError, ClientEvent, Step};
pub use command::{Command, OffBoard};
pub use referee::{Referee, Response};
pub use rejection::{Rejection, owed_by};

/// What a file says so far. Few programs write a file in one go, so it may be read before its end.
#[derive(Clone, Debug)]
pub struct Reading<T> {
    /// What it means, if it ends here.
    pub value: T,
    /// Whether more could still come.
    pub completeness: Completeness,
}

/// How far a file's bytes have come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Completeness {
    /// It has every part, and its last line has ended.
    Whole,
    /// It can be answered, and nothing that follows can make it another legal command.
    Plausible,
    /// It can be answered, but may yet become another, as `B1` may become `B10`.
    Ambiguous,
    /// A part is missing.
    Partial,
}

/// One line of a command or a reply.
struct Field<'a> {
    line: &'a str,
    /// In upper case.
    key: String,
    /// What follows the `=`, if there is one.
    value: Option<&'a str>,
}

fn fields(text: &str) -> impl Iterator<Item = Field<'_>> {
    let lines =
        text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| match line.split_once('=') {
        Some((key, value)) => {
            Field { line, key: key.trim().to_uppercase(), value: Some(value.trim()) }
        }
        None => Field { line, key: line.to_uppercase(), value: None },
    })
}
