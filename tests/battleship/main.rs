//! End-to-end tests of the `battleship` command.

#[path = "../support/command.rs"]
mod command;
#[path = "../support/conventions.rs"]
mod conventions;
#[path = "../support/external_bots.rs"]
mod external_bots;
#[path = "../support/manual.rs"]
mod manual;
#[path = "../support/mock.rs"]
mod mock;
#[path = "../support/overwriting.rs"]
mod overwriting;
#[path = "../compat/questions.rs"]
mod questions;
#[path = "../compat/released.rs"]
mod released;
#[path = "../support/series.rs"]
mod series;
#[cfg(unix)]
#[path = "../support/signals.rs"]
mod signals;
#[path = "../support/starting.rs"]
mod starting;
#[cfg(unix)]
#[path = "../support/terminal.rs"]
mod terminal;
#[path = "../support/waiting.rs"]
mod waiting;
#[path = "../support/workers.rs"]
mod workers;

mod advice;
mod commentary;
mod folder;
mod join;
mod matches;
mod observations;
mod records;
mod referee;
mod rule_options;
#[cfg(unix)]
mod screens;
mod sharing;
mod tournaments;
mod worst_case;

const BINARY: &str = env!("CARGO_BIN_EXE_battleship");
const SUBCOMMANDS: &[&str] =
    &["play", "advise", "solo", "tournament", "league", "referee", "join", "replay"];
const PRINTS_A_RESULT: &[&str] = &["--seed", "1"];
const GAME_WITH_MOCK: &[&str] = &["--p2", "mock", "--seed", "1"];
const TOURNAMENT_WITH_MOCK: &[&str] =
    &["tournament", "mock", "density", "--games", "40", "--seed", "1"];
/// Each reads and writes `in/p1-attacks.txt`, for which `{}` is another name.
const OVERWRITING: &[&str] = &[
    "--p1-attacks {} --transcript in",
    "--p2-attacks {} --transcript new/../in",
    "--p1-fleet {} --log in/p1-attacks.txt",
    "--p2-fleet in/p1-attacks.txt --log {}",
    "play --fleet {} --log in/p1-attacks.txt",
    "play --fleet {} --record in/p1-attacks.txt",
    "solo random --fleet {} --log in/p1-attacks.txt",
    "join match --seat first --fleet {} --log in/p1-attacks.txt",
];
const NAMES_TO_COMPLETE: &[&str] =
    &["random adjacent density expert admiral", "standard course classic sea utec", "first second"];
/// Quick ones, weakest first.
const BOTS: [&str; 3] = ["random", "adjacent", "density"];
const LENGTH: &str = "--games";
const GAMES_PER_DEAL: u64 = 1;
