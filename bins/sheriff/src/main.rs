//! The `sheriff` command: reads files, calls `sheriff-core`, and prints.

mod cli;
mod commands;
mod explain;
mod grade;
mod host;
mod input;
#[cfg(test)]
#[path = "../../../tests/support/pictures.rs"]
mod pictures;
mod player;
mod screens;

use std::process::ExitCode;

use cli::{Cli, Command};

fn main() -> ExitCode {
    parlour_cli::run(|cli: Cli, out| {
        cli.files().check()?;
        match cli.command {
            None => commands::game::run(&cli.game, out),
            Some(Command::Play(args)) => commands::play::run(&args, out),
            Some(Command::Deal(args)) => commands::deal::run(&args, out),
            Some(Command::Duel(args)) => commands::duel::run(&args, out),
            Some(Command::Tournament(args)) => commands::series::tournament(&args, out),
            Some(Command::League(args)) => commands::series::league(&args, out),
            Some(Command::Replay(args)) => commands::replay::run(&args, out),
            Some(Command::Suite(args)) => commands::suite::run(&args, out),
            Some(Command::Grade(args)) => commands::grade::run(&args, out),
            Some(Command::Manual(manual)) => manual.write::<Cli>(out),
        }
    })
}
