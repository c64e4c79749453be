//! The `battleship` command: reads files, calls `battleship-core`, draws and prints.

mod bots;
mod cli;
mod commands;
mod explain;
mod files;
mod folders;
mod heat_map;
#[cfg(test)]
#[path = "../../../tests/support/pictures.rs"]
mod pictures;
mod report;
mod rule_args;
mod screens;

use std::process::ExitCode;

use cli::{Cli, Command};

fn main() -> ExitCode {
    parlour_cli::run(|cli: Cli, out| {
        files::plan(&cli).check()?;
        match cli.command {
            None => commands::autonomous::run(&cli.autonomous, out),
            Some(Command::Play(args)) => commands::play::run(&args, out),
            Some(Command::Advise(args)) => commands::advise::run(&args, out),
            Some(Command::Solo(args)) => commands::solo::run(&args, out),
            Some(Command::Tournament(args)) => commands::series::tournament(&args, out),
            Some(Command::League(args)) => commands::series::league(&args, out),
            Some(Command::Referee(args)) => commands::referee::run(&args, out),
            Some(Command::Join(args)) => commands::join::run(&args, out),
            Some(Command::Replay(args)) => commands::replay::run(&args, out),
            Some(Command::Manual(manual)) => manual.write::<Cli>(out),
        }
    })
}
