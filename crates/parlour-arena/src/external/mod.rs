//! Bots in any language: one JSON question a line in, one JSON answer a line out.
//!
//! The referee never blocks on a pipe, so a bot cannot hold it up.

mod answers;
mod args;
mod group;
mod input;
mod log;
mod once;
mod process;
mod program;
mod start_failure;
mod stderr;
mod words;

pub use args::{ExternalArgs, ProgramSpec};
pub use log::{Log, LogArgs};
pub use once::{Finished, Job, Stop};
pub use program::{Program, dismiss};
