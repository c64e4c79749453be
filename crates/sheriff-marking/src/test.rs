//! A test, and what a program made of it.

use serde::{Deserialize, Serialize};

use crate::{Answer, Case, Points, ScriptedGame};

/// An input with the answer that is expected for it.
#[derive(Clone, Debug)]
pub struct Test {
    /// What reports call it.
    pub name: String,
    /// What its file is called, for a program that goes by the ending.
    pub file_name: String,
    /// The file, as a program is given it.
    pub input: Vec<u8>,
    /// Its reference, which need not be right.
    pub expected: Answer,
    /// `None` unless the input is a game between scripts.
    pub game: Option<ScriptedGame>,
    /// What passing it is worth.
    pub points: Points,
}

/// One run of a program.
#[derive(Clone, Debug)]
pub struct Run {
    /// What it printed, even if it then failed.
    pub printed: Answer,
    /// Why that does not count, with the cause in words.
    pub failure: Option<(Mark, String)>,
    /// The last few lines of its standard error.
    pub stderr: String,
}

/// How a run went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// It gave the expected answer.
    Passed,
    /// It gave another.
    Wrong,
    /// It did not exit with 0.
    Crash,
    /// It took too long.
    Timeout,
    /// It wrote far more than a ranking.
    TooMuchOutput,
    /// It printed nothing, and left no file that could be read.
    NoOutputFile,
}

impl Run {
    /// How it went, for a test with this reference.
    pub fn mark(&self, expected: &Answer) -> Mark {
        match self.failure {
            Some((mark, _)) => mark,
            None if self.printed == *expected => Mark::Passed,
            None => Mark::Wrong,
        }
    }

    /// What it printed, unless it failed.
    pub fn answer(&self) -> Option<&Answer> {
        self.failure.is_none().then_some(&self.printed)
    }
}

impl Test {
    /// `None` unless the program answered, and the input is a game between scripts.
    pub(crate) fn case<'a>(&'a self, run: &'a Run) -> Option<Case<'a>> {
        let Self { name, game, expected, .. } = self;
        Some(Case { name, game: game.as_ref()?, expected, got: run.answer()? })
    }
}
