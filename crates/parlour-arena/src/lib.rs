//! Runs many games on all cores, keeps the statistics and talks to external bots. It knows no game.
//!
//! A command describes a [`Series`], with a [`Referee`] that plays one game, and then asks for a
//! [`tournament`](Series::tournament), a [`league`](Series::league) or a [`Tally`] of its own.
//! Results are counted in the order of the deals, so the thread count cannot change them.
//!
//! This crate is internal to Parlour and may change in any release.

mod chart;
mod external;
mod fault;
mod histogram;
mod league;
mod roster;
mod scoresheet;
mod series;
mod statistics;
mod stopwatch;
mod tournament;

pub use external::{
    ExternalArgs, Finished, Job, Log, LogArgs, Program, ProgramSpec, Stop, dismiss,
};
pub use fault::{BotError, Fault, FaultCounts, FaultKind};
pub use histogram::Histogram;
pub use roster::{Contestant, Entrant, Roster, bot_name};
pub use scoresheet::{Ending, Forfeit, Scoresheet};
pub use series::{
    DealResult, Fixture, Format, Records, RecordsArgs, Referee, Rotation, RunArgs, Series, Summary,
    Tally, for_each_in_parallel,
};
pub use statistics::{Hypotheses, Interval, Mean, Scale};
pub use stopwatch::Stopwatch;
pub use tournament::SprtArgs;
