//! What Parlour's three commands do alike: exit codes, messages, manuals, seeds and signals.
//!
//! ```no_run
//! use std::io::Write;
//!
//! #[derive(clap::Parser)]
//! struct Cli {}
//!
//! fn main() -> std::process::ExitCode {
//!     parlour_cli::run(|_: Cli, out| Ok(writeln!(out, "hello")?))
//! }
//! ```
//!
//! This crate is internal to Parlour and may change in any release.

mod choices;
mod exit;
mod file_plan;
mod input;
mod lock;
mod manual;
mod output;
mod output_file;
mod record_file;
mod signals;

pub use choices::Choices;
pub use exit::{BadUsage, run};
pub use file_plan::FilePlan;
pub use input::{RecordArgs, expand_wildcards, read_file, read_list, seed_or_fresh};
pub use lock::lock;
pub use manual::Manual;
pub use output::{Output, colour_allowed, inform, warn, write_json};
pub use output_file::{Contents, OutputFile};
pub use record_file::{Numbered, RecordFile};
#[cfg(unix)]
pub use signals::is_ignored;
pub use signals::{EarlyFinish, finish_early_on_signal, on_fatal_signal, was_interrupted};
