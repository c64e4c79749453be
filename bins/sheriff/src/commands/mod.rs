//! One module for each subcommand. `game` is a file without one, and `series` is `tournament` and `league`.

pub(crate) mod deal;
pub(crate) mod duel;
pub(crate) mod game;
pub(crate) mod grade;
pub(crate) mod play;
pub(crate) mod replay;
pub(crate) mod series;
pub(crate) mod suite;
