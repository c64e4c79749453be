//! One module for each subcommand, and `game` for a file without one.

pub(crate) mod deal;
pub(crate) mod duel;
pub(crate) mod game;
pub(crate) mod grade;
pub(crate) mod play;
pub(crate) mod replay;
pub(crate) mod suite;
