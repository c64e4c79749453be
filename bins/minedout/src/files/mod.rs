//! The player's files: saved runs, progress and high scores.

pub(crate) mod autosave;
pub(crate) mod player;
pub(crate) mod saves;
pub(crate) mod scores;
pub(crate) mod storage;
