//! Runs many games on all cores, keeps the statistics and talks to external bots.
//!
//! It knows no game and no command line, prints nothing and catches no signal. A front end
//! describes a [`Series`], with a [`Referee`] that plays one game, and plays it for a
//! [`Tournament`], a [`League`] or a [`Tally`] of its own. An [`Observer`] hears how it goes.
//! Results are counted in the order of the deals, so the thread count cannot change them.
//!
//! ```
//! use parlour_arena::{Entrant, Format, Rotation, Scale, Scoresheet, Series, Tournament};
//! use parlour_rng::Seed;
//!
//! // A game in which each "strategy" is a number, and scores that number.
//! let format = Format {
//!     title: "highest number wins".to_owned(),
//!     keys: Vec::new(),
//!     rotation: Rotation::WithinDeal,
//!     scores: Scale { lowest: 0, highest: 9, surprise: 9 },
//!     forfeit_score: 0,
//! };
//! let series = Series {
//!     entrants: &[Entrant::BuiltIn(7), Entrant::BuiltIn(4)],
//!     seed: Seed::new(1),
//!     length: 10,
//!     threads: None,
//!     new_referee: &|_names| {
//!         Box::new(|game| Ok(Scoresheet::new(game.strategies.unwrap().iter().copied(), Vec::new())))
//!     },
//!     format,
//! };
//! let (_summary, standings) = series.play(Tournament::new(&series), &mut ()).result?;
//! assert_eq!(standings.players[0].win_rate, 1.0);
//! assert_eq!(standings.players[0].margin.as_ref().unwrap().mean_margin, 3.0);
//! # Ok::<(), anyhow::Error>(())
//! ```
//!
//! This crate is internal to Parlour and may change in any release.

mod external;
mod fault;
mod league;
mod parallel;
mod roster;
mod scoresheet;
mod series;
mod statistics;
mod stopwatch;
mod tournament;

pub use external::{
    Background, Definition, Finished, Job, Log, Program, ProgramSpec, Stop, dismiss,
    kill_all_programs,
};
pub use fault::{Blunder, Blunders, BotError, Fault, FaultCounts, FaultKind};
pub use league::{Difference, League, LeaguePlayer, LeagueResults, PairResult};
pub use parallel::map_in_parallel;
pub use roster::{Contestant, Entrant, NameTaken, Roster, number_workers};
pub use scoresheet::{Ending, Forfeit, Scoresheet};
pub use series::{
    DealResult, Endings, Fixture, Format, Numbered, Observer, Played, Records, Referee, Rotation,
    RunningBots, Schedule, Series, Summary, Tally,
};
pub use statistics::{Histogram, Hypotheses, Interval, Mean, Rate, Scale, Sprt, Verdict};
pub use stopwatch::Stopwatch;
pub use tournament::{Margin, Standing, Standings, Tournament};
