//! Runs many games on all cores, keeps the statistics and talks to external bots. It knows no game.
//!
//! ```
//! use parlour_arena::{Mean, play_all};
//!
//! let workers = play_all(1000, None, Mean::default, |mean, game| Ok(mean.add(game as i64)))?;
//! let mut all = Mean::default();
//! workers.into_iter().for_each(|mean| all += mean);
//! assert_eq!(all.get(), 499.5);
//! # Ok::<(), anyhow::Error>(())
//! ```
//!
//! Every tally is a sum of integers, so the order in which threads finish cannot change a result.
//!
//! This crate is internal to Parlour and may change in any release.

mod chart;
mod external;
mod fault;
mod forfeits;
mod histogram;
mod parallel;
mod roster;
mod standings;
mod statistics;

pub use external::{ExternalArgs, Program, ProgramSpec};
pub use fault::{Fault, FaultKind};
pub use forfeits::{FaultCounts, Forfeits};
pub use histogram::Histogram;
pub use parallel::{RunArgs, play_all};
pub use roster::{Entrant, Roster, bot_name};
pub use standings::{Scoreboard, Standing, Takings, write_standings};
pub use statistics::{Interval, Mean, Rate};
