use std::path::{Path, PathBuf};

use parlour_rng::Seed;

use crate::LogArgs;

/// The options of every command that plays many games.
#[derive(Debug, clap::Args)]
pub struct RunArgs {
    /// The seed of all the games [default: a fresh one]
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
    /// How many games to play at once; the results do not depend on it [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print one JSON object
    #[arg(long)]
    pub(super) json: bool,
    /// Where the talk with external bots goes.
    #[command(flatten)]
    pub log: LogArgs,
}

/// The option of a series whose games have records.
#[derive(Debug, Default, clap::Args)]
pub struct RecordsArgs {
    /// Write every game's record to FILE, one a line
    #[arg(long, value_name = "FILE")]
    records: Option<PathBuf>,
}

impl RecordsArgs {
    /// The file, if records are kept.
    pub fn path(&self) -> Option<&Path> {
        self.records.as_deref()
    }
}

impl RunArgs {
    /// The most games or deals that a run takes, which keeps every sum in range.
    pub const MAX_LENGTH: u64 = 1_000_000_000_000;

    pub(super) fn threads_for(&self, deals: u64) -> usize {
        super::each::threads_for(deals, self.threads)
    }
}
