//! `sheriff grade`: runs a program on a folder of games, and finds the rule that it gets wrong.

mod diagnosis;
mod evidence;
mod folder;
mod json;
mod report;
mod submission;

pub(crate) use diagnosis::diagnose;
use folder::Test;
pub(crate) use folder::find_tests;
pub(crate) use json::ReportJson;
pub(crate) use report::write_report;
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

    /// Whether the program ran well, and printed something else than was expected.
    fn is_wrong(&self) -> bool {
        self.attempt.answer().is_some_and(|answer| *answer != self.test.expected)
    }
}

/// A text as it is compared: without its line ends, and the space at the end of each line and of all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Lines(Vec<String>);

impl Lines {
    fn of(bytes: &[u8]) -> Self {
        let text = parlour_text::decode(bytes)
            .unwrap_or_else(|_| String::from_utf8_lossy(bytes).into_owned());
        Self(text.trim_end().lines().map(|line| line.trim_end().to_owned()).collect())
    }
}
