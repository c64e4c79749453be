//! What Parlour's three commands do alike: messages and exit codes, the files that options
//! name, external bots, series and their reports, man pages and signals.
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

mod bots;
mod exit;
mod file_plan;
mod input;
mod manual;
mod output;
mod output_file;
mod record_file;
mod report;
mod series;
mod signals;
mod storage;
mod task;

pub use bots::{ExternalArgs, LogArgs, bot_name, dismiss, dismiss_after};
pub use exit::{BadUsage, run};
pub use file_plan::FilePlan;
pub use input::{Choices, RecordArgs, expand_wildcards, read_file, read_list, seed_or_fresh};
pub use manual::Manual;
pub use output::{Output, colour_allowed, inform, warn};
pub use output_file::{Contents, OutputFile};
pub use record_file::RecordFile;
pub use report::{Report, write_blunders, write_histogram};
pub use series::{Contest, RecordsArgs, RunArgs, SprtArgs};
pub use signals::{EarlyFinish, finish_early_on_signal, on_fatal_signal, was_interrupted};
pub use storage::{Lock, behind_links, remove, remove_abandoned_drafts, save, write_atomically};
pub use task::Task;
