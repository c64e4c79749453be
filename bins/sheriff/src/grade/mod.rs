//! `sheriff grade`: runs a program on a folder of games, and reports what `sheriff-marking` makes of it.

mod folder;
mod json;
mod report;
mod submission;

use folder::Test;
pub(crate) use folder::find_tests;
pub(crate) use json::ReportJson;
pub(crate) use report::write_report;
use sheriff_marking::Case;
use submission::Attempt;
pub(crate) use submission::Submission;

/// A test, and what the program made of it.
pub(crate) struct Graded {
    pub(crate) test: Test,
    pub(crate) attempt: Attempt,
}

impl Graded {
    pub(crate) fn has_passed(&self) -> bool {
        self.attempt.answer() == Some(&self.test.expected)
    }

    /// `None` unless the program answered, and the input is a game between scripts.
    pub(crate) fn case(&self) -> Option<Case<'_>> {
        let Test { name, game, expected, .. } = &self.test;
        Some(Case { name, game: game.as_ref()?, expected, got: self.attempt.answer()? })
    }
}
