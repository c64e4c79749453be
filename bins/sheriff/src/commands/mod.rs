//! One module for each subcommand.

pub(crate) mod deal;
pub(crate) mod duel;
pub(crate) mod grade;
pub(crate) mod league;
pub(crate) mod play;
pub(crate) mod replay;
pub(crate) mod suite;
pub(crate) mod tournament;
