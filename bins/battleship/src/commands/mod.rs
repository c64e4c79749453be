//! One module for each subcommand.

pub(crate) mod advise;
pub(crate) mod autonomous;
pub(crate) mod join;
pub(crate) mod play;
pub(crate) mod referee;
pub(crate) mod replay;
pub(crate) mod series;
pub(crate) mod solo;
