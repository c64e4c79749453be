//! The `minedout` command: reads keys, calls `minefield-core`, and draws.

mod app;
mod chapters;
mod cli;
mod daily;
mod held_keys;
mod map;
#[cfg(test)]
#[path = "../../../tests/support/pictures.rs"]
mod pictures;
mod player;
mod saves;
mod scores;
mod screens;
mod storage;
#[cfg(test)]
mod tests;

use std::io::Write;
use std::process::ExitCode;

use app::MinedOut;
use cli::{Cli, Command};
use daily::Day;
use parlour_cli::seed_or_fresh;
use scores::ScoreFile;
use storage::DataFolder;

fn main() -> ExitCode {
    parlour_cli::run(|cli: Cli, out| match cli.command {
        None => {
            let mut game = MinedOut::new(
                cli.practice,
                DataFolder::of_user(),
                || seed_or_fresh(None),
                Day::today,
            );
            parlour_term::run(&mut game)?;
            Ok(game.quit().map_or(Ok(()), |line| writeln!(out, "{line}"))?)
        }
        Some(Command::Map(args)) => map::run(&args, out),
        Some(Command::Scores { json }) => {
            scores::print(&ScoreFile::in_folder(DataFolder::of_user()), json, out)
        }
        Some(Command::Manual(manual)) => manual.write::<Cli>(out),
    })
}
