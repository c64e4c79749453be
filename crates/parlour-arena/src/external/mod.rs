//! Bots in any language: one JSON question a line in, one JSON answer a line out.
//!
//! The referee never blocks on a pipe, so a bot cannot hold it up.

mod answers;
mod background;
mod group;
mod input;
mod log;
mod once;
mod process;
mod program;
mod spec;
mod start_failure;
mod stderr;

pub use background::Background;
pub use group::kill_all_programs;
pub use log::Log;
pub use once::{Finished, Job, Stop};
pub use program::{Program, dismiss};
pub use spec::{Definition, ProgramSpec};
