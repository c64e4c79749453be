//! End-to-end tests of the `minedout` command.

#[path = "../support/command.rs"]
mod command;
#[path = "../support/conventions.rs"]
mod conventions;
#[path = "../support/manual.rs"]
mod manual;
#[path = "../compat/released.rs"]
mod released;
#[cfg(unix)]
#[path = "../support/terminal.rs"]
mod terminal;
#[cfg(unix)]
#[path = "../support/waiting.rs"]
mod waiting;

mod commands;
#[cfg(unix)]
mod kills;
#[cfg(unix)]
mod life_cycle;
#[cfg(unix)]
mod playing;

const BINARY: &str = env!("CARGO_BIN_EXE_minedout");
const SUBCOMMANDS: &[&str] = &["map", "scores"];
const PRINTS_A_RESULT: &[&str] = &["map", "--seed", "1"];
const NAMES_TO_COMPLETE: &[&str] = &["bash elvish fish powershell zsh"];
