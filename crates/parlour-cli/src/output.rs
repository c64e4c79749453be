use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::AnsiColor;
use parlour_text::harmless;

/// Where results go. Writing fails on a closed pipe, where `println!` would panic.
pub type Output = BufWriter<StandardOutput>;

/// Standard output, whose closed pipe can be told from any other.
#[derive(Debug)]
pub struct StandardOutput;

#[derive(Debug, thiserror::Error)]
#[error("standard output is closed")]
struct Closed;

impl Write for StandardOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        io::stdout().write(bytes).map_err(mark_if_closed)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush().map_err(mark_if_closed)
    }
}

/// For an error from writing to standard output.
pub(crate) fn mark_if_closed(error: io::Error) -> io::Error {
    if error.kind() == io::ErrorKind::BrokenPipe { io::Error::other(Closed) } else { error }
}

/// Whether the reader of the result has gone away, as `head` does.
pub(crate) fn is_closed_output(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref().and_then(io::Error::get_ref);
    cause.is_some_and(|cause| cause.is::<Closed>())
}

/// Whether standard output and the user's environment permit colour.
pub fn colour_allowed() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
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
    let style = colour.on_default().bold();
    format!("{style}{word}:{style:#} ")
}

fn write_stderr(label: &str, message: &str) {
    let lines: Vec<String> = message.split('\n').map(harmless).collect();
    // With standard error closed there is nobody left to tell.
    let _ = anstream::stderr().write_all(format!("{label}{}\n", lines.join("\n")).as_bytes());
}
