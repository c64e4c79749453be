use std::path::PathBuf;
use std::time::Duration;

use parlour_cli::FilePlan;
use parlour_text::quoted;

use super::LogArgs;
use super::start_failure::find;
use super::words::{Backslash, split};

/// The options that turn programs into bots.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct ExternalArgs {
    /// Run COMMAND as a bot called NAME; may be repeated
    #[arg(long = "external", value_name = "NAME=COMMAND", value_parser = parse_definition)]
    definitions: Vec<Definition>,
    /// How long an external bot may take over an answer; its first gets 10 s more
    #[arg(long, value_name = "MS", default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..))]
    timeout_ms: u32,
}

#[derive(Clone, Debug)]
struct Definition {
    name: String,
    program: String,
    arguments: Vec<String>,
}

/// How to start one external bot.
#[derive(Clone, Debug)]
pub struct ProgramSpec {
    pub(crate) name: String,
    pub(super) program: String,
    pub(super) arguments: Vec<String>,
    pub(super) timeout: Duration,
}

impl Definition {
    /// The program, and each argument that names a file, as in `bot.py` or `--weights=w.txt`.
    fn files(&self) -> impl Iterator<Item = PathBuf> {
        let values = self.arguments.iter().filter_map(|word| Some(word.split_once('=')?.1));
        let words = self.arguments.iter().map(String::as_str).chain(values);
        words.map(PathBuf::from).filter(|path| path.is_file()).chain(find(&self.program))
    }
}

impl ProgramSpec {
    /// Says which bot an error is about.
    pub(super) fn blame(&self, error: anyhow::Error) -> anyhow::Error {
        anyhow::anyhow!("bot {}: {error}", quoted(&self.name))
    }
}

impl ExternalArgs {
    /// The files that the bots are run from, and the one that their log goes to.
    pub fn files(&self, log: &LogArgs) -> FilePlan {
        FilePlan::default()
            .reads("--external", self.definitions.iter().flat_map(Definition::files))
            .writes("--log", log.path())
    }

    /// The bots' names, in the order given.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.definitions.iter().map(|definition| definition.name.as_str())
    }

    pub(crate) fn specs(&self) -> impl Iterator<Item = ProgramSpec> {
        let timeout = Duration::from_millis(self.timeout_ms.into());
        self.definitions.iter().cloned().map(move |Definition { name, program, arguments }| {
            ProgramSpec { name, program, arguments, timeout }
        })
    }
}

fn parse_definition(text: &str) -> Result<Definition, String> {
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
            Ok(Definition { name: name.to_owned(), program, arguments: words.collect() })
        }
    }
}
