//! Bots in any language: one JSON question a line in, one JSON answer a line out.

mod args;
mod group;
mod pipes;
mod program;
mod words;

pub use args::{ExternalArgs, ProgramSpec};
pub use program::Program;
