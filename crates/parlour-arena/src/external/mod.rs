//! Bots in any language: one JSON question a line in, one JSON answer a line out.
//!
//! The referee never blocks on a pipe, so a bot cannot hold it up.

mod answers;
mod background;
mod group;
mod input;
mod log;
mod malformed;
mod once;
mod process;
mod program;
mod spec;
mod start_failure;
mod stderr;
mod traceback;

pub use background::Background;
pub use group::kill_all_programs;
pub use log::Log;
pub use once::{Finished, Job, Stop};
pub use program::{Program, dismiss};
pub(crate) use spec::WorkerId;
pub use spec::{Definition, ProgramSpec};
