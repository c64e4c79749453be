//! How a bot is started: from `NAME=COMMAND` to a program and its arguments.

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use parlour_text::quoted;
use shell_words::ParseError;

use super::start_failure::find;

/// A bot's name and command, read from text such as `mine=python3 bot.py`.
#[derive(Clone, Debug)]
pub struct Definition {
    name: String,
    program: String,
    arguments: Vec<String>,
}

/// How to start one external bot, and how long to wait for its answers.
#[derive(Clone, Debug)]
pub struct ProgramSpec {
    pub(crate) name: String,
    pub(super) program: String,
    pub(super) arguments: Vec<String>,
    pub(super) timeout: Duration,
    pub(crate) worker: WorkerId,
}

/// Tells the processes of one command apart, so that each can keep a file of its own.
///
/// A process that is started again keeps its number, and a number never meets a deal twice.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WorkerId {
    /// From 0.
    pub(crate) number: usize,
    /// Every number of the command is below this.
    pub(crate) count: usize,
}

impl WorkerId {
    pub(super) fn variables(self) -> [(&'static str, String); 2] {
        [("PARLOUR_WORKER", self.number.to_string()), ("PARLOUR_WORKERS", self.count.to_string())]
    }
}

impl Definition {
    /// The bot's name, as it was typed.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The program, and each argument that names a file, as in `bot.py` or `--weights=w.txt`.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> {
        let values = self.arguments.iter().filter_map(|word| Some(word.split_once('=')?.1));
        let words = self.arguments.iter().map(String::as_str).chain(values);
        words.map(PathBuf::from).filter(|path| path.is_file()).chain(find(&self.program))
    }

    pub(crate) fn with_timeout(&self, timeout: Duration) -> ProgramSpec {
        let Self { name, program, arguments } = self.clone();
        ProgramSpec { name, program, arguments, timeout, worker: WorkerId { number: 0, count: 1 } }
    }
}

impl FromStr for Definition {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let example = "write it as in: --external 'mine=python3 bot.py'";
        let (name, command) =
            text.split_once('=').ok_or_else(|| format!("there is no \"=\"; {example}"))?;
        let mut words = split(command, Backslash::ON_THIS_SYSTEM)
            .map_err(|error| format!("the command has a {error}"))?
            .into_iter();
        match (name.trim(), words.next()) {
            ("", _) => Err(format!("the name is missing; {example}")),
            (_, None) => Err(format!("the command is missing; {example}")),
            (name, Some(program)) => {
                Ok(Self { name: name.to_owned(), program, arguments: words.collect() })
            }
        }
    }
}

impl ProgramSpec {
    /// How a stack trace would name the bot's own code: `bot.` for `bot.py`, `Bot.` for `java Bot`.
    pub(super) fn own_code(&self) -> Vec<String> {
        let words = self.arguments.iter().filter(|word| !word.starts_with('-'));
        let stems = words.filter_map(|word| Path::new(word).file_stem());
        stems.map(|stem| format!("{}.", stem.display())).collect()
    }

    /// Says which bot an error is about.
    pub(super) fn blame(&self, error: anyhow::Error) -> anyhow::Error {
        anyhow::anyhow!("bot {}: {error:#}", quoted(&self.name))
    }
}

/// No command line can hold this, so it can stand in for a backslash.
const STAND_IN: &str = "\0";

/// What a backslash outside single quotes does.
#[derive(Clone, Copy, Debug)]
enum Backslash {
    Escapes,
    /// It separates folders, so it stays.
    IsText,
}

impl Backslash {
    const ON_THIS_SYSTEM: Self = if cfg!(windows) { Self::IsText } else { Self::Escapes };
}

fn split(command: &str, backslash: Backslash) -> Result<Vec<String>, ParseError> {
    match backslash {
        Backslash::Escapes => shell_words::split(command),
        Backslash::IsText => {
            let words = shell_words::split(&command.replace('\\', STAND_IN))?;
            Ok(words.iter().map(|word| word.replace(STAND_IN, "\\")).collect())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        let command = r#".\bots\mine.exe "C:\My Bots\" '\\server\a b'"#;
        let words = [r".\bots\mine.exe", r"C:\My Bots\", r"\\server\a b"];
        assert_eq!(split(command, Backslash::IsText).unwrap(), words);
        assert_eq!(split(r"my\ bot x", Backslash::Escapes).unwrap(), ["my bot", "x"]);
    }
}
