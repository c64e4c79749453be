//! The line protocol, by which the `sheriff` command talks to an external bot.
//!
//! The referee writes a [`Question`] and reads an [`Answer`], each as one line of JSON. A bot in
//! Rust reads the question as an [`Observation`](crate::Observation), which checks it.

mod answer;
mod question;

pub use answer::{Answer, AnswerError, InspectAnswer, PackAnswer};
pub use question::{GameResult, Question};
