//! The `minedout` command: passes keys and time to a `minefield-core` session, and draws it.
//!
//! `app` decides where each key leads and changes `state`, which `screens` draws and `files` keeps.

mod app;
mod cli;
mod files;
mod map;
#[cfg(test)]
#[path = "../../../tests/support/pictures.rs"]
mod pictures;
mod screens;
mod state;
#[cfg(test)]
mod tests;

use std::io::Write;
use std::process::ExitCode;

use app::MinedOut;
use cli::{Cli, Command};
use files::storage::DataFolder;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use minefield_core::Day;
use parlour_cli::seed_or_fresh;

fn main() -> ExitCode {
    parlour_cli::run(|cli: Cli, out| match cli.command {
        None => {
            let (fresh_seed, today) = (|| seed_or_fresh(None), || day_at(Timestamp::now()));
            let mut game = MinedOut::new(cli.practice, DataFolder::of_user(), fresh_seed, today);
            parlour_term::run(&mut game)?;
            Ok(game.quit().map_or(Ok(()), |line| writeln!(out, "{line}"))?)
        }
        Some(Command::Map(args)) => map::run(&args, out),
        Some(Command::Scores { json }) => files::scores::print(&DataFolder::of_user(), json, out),
        Some(Command::Manual(manual)) => manual.write::<Cli>(out),
    })
}

/// In UTC, so that the whole world has one daily field at a time.
fn day_at(moment: Timestamp) -> Day {
    let date = TimeZone::UTC.to_datetime(moment).date();
    date.to_string().parse().expect("the clock is past the year 1")
}
