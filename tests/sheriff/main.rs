//! End-to-end tests of the `sheriff` command.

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

#[cfg(unix)]
mod class;
mod games;
mod grading;
mod observations;
#[cfg(unix)]
mod playing;
mod records;
mod shrinking;
mod suites;
mod tournaments;
mod wizard;

const BINARY: &str = env!("CARGO_BIN_EXE_sheriff");
const SUBCOMMANDS: &[&str] =
    &["play", "deal", "duel", "tournament", "league", "replay", "suite", "grade"];
const PRINTS_A_RESULT: &[&str] = &["examples/sheriff.json"];
const GAME_WITH_MOCK: &[&str] = &["tests/sheriff/mock-game.json"];
const TOURNAMENT_WITH_MOCK: &[&str] =
    &["tournament", "mock", "basic", "--deals", "15", "--seed", "1"];
/// Each reads and writes `in/p1-attacks.txt`, for which `{}` is another name.
const OVERWRITING: &[&str] = &[
    "{} --log in/p1-attacks.txt",
    "in/p1-attacks.txt --log {}",
    "duel in/*.txt --log {}",
    "play --external=mine=bot\tin/p1-attacks.txt --record {}",
];
const NAMES_TO_COMPLETE: &[&str] = &["basic greedy bribed royal wizard", "2018 2019"];
/// Quick ones, weakest first.
const BOTS: [&str; 3] = ["greedy", "bribed", "basic"];
const LENGTH: &str = "--deals";
const GAMES_PER_DEAL: u64 = 2;
