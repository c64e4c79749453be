//! The `minedout` command: reads keys, calls `minefield-core`, and draws.

mod app;
mod chapters;
mod cli;
mod held_keys;
mod map;
mod scores;
mod screens;
#[cfg(test)]
mod tests;

use std::io::Write;
use std::process::ExitCode;

use app::MinedOut;
use cli::{Cli, Command};
use parlour_command::seed_or_fresh;
use scores::ScoreFile;

fn main() -> ExitCode {
    parlour_command::run(|cli: Cli, out| match cli.command {
        None => {
            let mut game =
                MinedOut::new(cli.practice, ScoreFile::in_data_folder(), || seed_or_fresh(None));
            parlour_term::run(&mut game)?;
            Ok(game.farewell().map_or(Ok(()), |line| writeln!(out, "{line}"))?)
        }
        Some(Command::Map(args)) => map::run(&args, out),
        Some(Command::Scores { json }) => scores::print(&ScoreFile::in_data_folder(), json, out),
        Some(Command::Manual(manual)) => manual.write::<Cli>(out),
    })
}
