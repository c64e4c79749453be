//! The command line.

use clap::{Args, Parser, Subcommand};
use minefield_core::{Level, Seed};
use parlour_cli::Manual;

/// Cross a field of invisible mines, knowing only how many are next to you
///
/// W, A, S and D move, Space accepts and Esc goes back. No level ever needs a guess.
#[derive(Debug, Parser)]
#[command(name = "minedout", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Examples:
  minedout                          play
  minedout --level 8                practise a later level
  minedout map --level 3 --seed 7   show a field with its mines
  minedout scores                   list the high scores")]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) practice: Practice,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Show the field that a seed gives on a level, with its mines
    #[command(after_help = "Examples:
  minedout map --level 3 --seed 7
  minedout map --level 10 --seed 7 --json")]
    Map(MapArgs),
    /// List the ten best scores
    #[command(after_help = "Examples:
  minedout scores
  minedout scores --json")]
    Scores {
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    #[command(flatten)]
    Manual(Manual),
}

/// Either of these makes a run practice, which is not ranked.
#[derive(Clone, Copy, Debug, Default, Args)]
pub(crate) struct Practice {
    /// Practise the fields of this seed; the run is not ranked
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<Seed>,
    /// Practise from this level; the run is not ranked
    #[arg(long, value_name = "N", value_parser = parse_level)]
    pub(crate) level: Option<Level>,
}

impl Practice {
    pub(crate) fn is_on(self) -> bool {
        self.seed.is_some() || self.level.is_some()
    }
}

#[derive(Debug, Args)]
pub(crate) struct MapArgs {
    /// The level
    #[arg(long, value_name = "N", default_value_t = Level::FIRST, value_parser = parse_level)]
    pub(crate) level: Level,
    /// The seed of the run [default: a fresh one]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<Seed>,
    /// Print one JSON object
    #[arg(long)]
    pub(crate) json: bool,
}

fn parse_level(text: &str) -> Result<Level, String> {
    text.parse()
        .ok()
        .and_then(Level::new)
        .ok_or_else(|| format!("a level is a whole number from 1 to {}", u32::MAX))
}
