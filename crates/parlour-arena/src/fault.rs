use std::fmt;

use parlour_files::{harmless, quoted};

/// The four ways in which an external bot can fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// No answer came in time.
    Timeout,
    /// The program did not start, or ended before answering.
    Crash,
    /// The answer is not the JSON that was asked for, or is too long.
    Malformed,
    /// The answer breaks the rules.
    Illegal,
}

impl FaultKind {
    /// Every kind.
    pub const ALL: [Self; 4] = [Self::Timeout, Self::Crash, Self::Malformed, Self::Illegal];

    /// The name in messages and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Timeout => "timeout",
            Self::Crash => "crash",
            Self::Malformed => "malformed",
            Self::Illegal => "illegal",
        }
    }
}

/// What an external bot did wrong, with the end of its standard error.
#[derive(Clone, Debug)]
pub struct Fault {
    pub(crate) bot: String,
    pub(crate) kind: FaultKind,
    pub(crate) detail: String,
    pub(crate) stderr: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "bot {}: {}: {}", quoted(&self.bot), self.kind.name(), harmless(&self.detail))?;
        if !self.stderr.is_empty() {
            write!(f, "\nthe end of its stderr:")?;
        }
        self.stderr.lines().try_for_each(|line| write!(f, "\n  | {}", harmless(line)))
    }
}

impl std::error::Error for Fault {}
