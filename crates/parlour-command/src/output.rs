use std::env;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use clap::builder::styling::{AnsiColor, Style};
use parlour_files::harmless;
use serde::Serialize;

/// Where results go. Writing fails on a closed pipe, where `println!` would panic.
pub type Output = BufWriter<Stdout>;

/// Whether the user's environment permits colour on a terminal.
pub fn colour_allowed() -> bool {
    env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// Prints one JSON object on one line.
///
/// # Errors
///
/// If it cannot be written.
pub fn write_json(out: &mut impl Write, object: &impl Serialize) -> io::Result<()> {
    // serde_json escapes only ASCII controls, and a terminal obeys the others too.
    for character in serde_json::to_string(object)?.chars() {
        if character.is_control() {
            write!(out, "\\u{:04x}", u32::from(character))?;
        } else {
            write!(out, "{character}")?;
        }
    }
    writeln!(out)
}

/// Tells the user something that is no result, on standard error.
pub fn inform(message: impl Display) {
    write_stderr("", &message.to_string());
}

/// Tells the user of something that was skipped or went wrong without ending the command.
pub fn warn(message: impl Display) {
    write_stderr(&label("warning", AnsiColor::Magenta), &message.to_string());
}

pub(crate) fn complain(error: &anyhow::Error) {
    write_stderr(&label("error", AnsiColor::Red), &format!("{error:#}"));
}

fn label(word: &str, colour: AnsiColor) -> String {
    let coloured = io::stderr().is_terminal() && colour_allowed();
    let style = if coloured { colour.on_default().bold() } else { Style::new() };
    format!("{style}{word}:{style:#} ")
}

fn write_stderr(label: &str, message: &str) {
    let lines: Vec<String> = message.split('\n').map(harmless).collect();
    // With standard error closed there is nobody left to tell.
    let _ = io::stderr().write_all(format!("{label}{}\n", lines.join("\n")).as_bytes());
}
