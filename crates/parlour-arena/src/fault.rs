use std::collections::BTreeMap;
use std::fmt;

use parlour_text::{harmless, quoted};
use serde::{Serialize, Serializer};

/// The four ways in which an external bot can fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FaultKind {
    /// No answer came in time.
    Timeout,
    /// The program ended before answering.
    Crash,
    /// The answer is not the JSON that was asked for, is too long, or was not asked for at all.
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
    bot: String,
    kind: FaultKind,
    detail: String,
    stderr: String,
    /// It shows that the program cannot answer anything, so that more games would only take time.
    pub(crate) is_hopeless: bool,
}

impl Fault {
    pub(crate) fn new(bot: &str, kind: FaultKind, detail: String, stderr: String) -> Self {
        Self { bot: bot.to_owned(), kind, detail, stderr, is_hopeless: false }
    }

    /// Which of the four it is.
    pub fn kind(&self) -> FaultKind {
        self.kind
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "bot {}: {}: {}", quoted(&self.bot), self.kind.name(), harmless(&self.detail))?;
        if !self.stderr.is_empty() {
            write!(f, "\nthe end of its stderr:")?;
        }
        // Java indents its frames with tabs.
        let stderr = self.stderr.replace('\t', "    ");
        stderr.lines().try_for_each(|line| write!(f, "\n  | {}", harmless(line)))
    }
}

impl std::error::Error for Fault {}

/// Why an external bot gave no move.
#[derive(Debug, thiserror::Error)]
pub enum BotError {
    /// The bot is to blame.
    #[error(transparent)]
    Fault(Fault),
    /// The series has ended, and the move is no longer wanted.
    #[error("the game was called off")]
    CalledOff,
    /// The referee cannot go on, which costs nobody a game.
    #[error(transparent)]
    Referee(#[from] anyhow::Error),
}

impl BotError {
    /// The fault, or else the error that ends the game for everyone.
    ///
    /// # Errors
    ///
    /// If the bot is not to blame.
    pub fn into_fault(self) -> Result<Fault, Self> {
        match self {
            Self::Fault(fault) => Ok(fault),
            other => Err(other),
        }
    }

    pub(crate) fn hopeless_if(mut self, is_hopeless: bool) -> Self {
        if let Self::Fault(fault) = &mut self {
            fault.is_hopeless = is_hopeless;
        }
        self
    }
}

/// A count for each [`FaultKind`]. In JSON it is an object with a key for each.
#[derive(Clone, Copy, Debug, Default)]
pub struct FaultCounts([u64; FaultKind::ALL.len()]);

impl FaultCounts {
    /// All kinds together.
    pub fn total(self) -> u64 {
        self.0.iter().sum()
    }

    pub(crate) fn add(&mut self, kind: FaultKind) {
        self.0[kind as usize] += 1;
    }

    fn named(self) -> impl Iterator<Item = (&'static str, u64)> {
        FaultKind::ALL.map(FaultKind::name).into_iter().zip(self.0)
    }
}

impl fmt::Display for FaultCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let made = self.named().filter(|&(_, count)| count > 0);
        let counts: Vec<String> = made.map(|(name, count)| format!("{count} {name}")).collect();
        f.write_str(&counts.join(", "))
    }
}

impl Serialize for FaultCounts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.named())
    }
}

/// Something that the rules allow but that a bot can hardly have meant, such as a wasted move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Blunder {
    /// The key of its count in JSON.
    pub key: &'static str,
    /// What a report prints before its count.
    pub label: &'static str,
}

/// How often a bot made each [`Blunder`]. In JSON it has a key for each that was made.
#[derive(Clone, Debug, Default)]
pub struct Blunders(BTreeMap<Blunder, u64>);

impl Blunders {
    /// How often it made this one.
    pub fn count(&self, blunder: Blunder) -> u64 {
        self.0.get(&blunder).copied().unwrap_or(0)
    }

    /// Those that it made, with their counts.
    pub fn made(&self) -> impl Iterator<Item = (Blunder, u64)> {
        self.0.iter().map(|(&blunder, &count)| (blunder, count))
    }

    pub(crate) fn add(&mut self, blunder: Blunder, count: u64) {
        *self.0.entry(blunder).or_default() += count;
    }
}

impl Serialize for Blunders {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.made().map(|(blunder, count)| (blunder.key, count)))
    }
}
