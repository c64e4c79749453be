use std::time::Duration;

use parlour_command::BadUsage;
use parlour_files::{quoted, suggestion};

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
    pub(super) name: String,
    pub(super) program: String,
    pub(super) arguments: Vec<String>,
    pub(super) timeout: Duration,
}

impl ProgramSpec {
    /// The bot's name as it was defined.
    pub fn name(&self) -> &str {
        &self.name
    }
}

impl ExternalArgs {
    /// Checks that each name is new, so that no program can pass for a built-in bot.
    ///
    /// # Errors
    ///
    /// If a name is built in, or is defined twice.
    pub fn check_names(&self, is_built_in: impl Fn(&str) -> bool) -> Result<(), BadUsage> {
        for (place, Definition { name, .. }) in self.definitions.iter().enumerate() {
            if is_built_in(name)
                || self.definitions[..place].iter().any(|earlier| earlier.is_called(name))
            {
                return Err(BadUsage(format!(
                    "there is a bot called {} already; give --external another name",
                    quoted(name)
                )));
            }
        }
        Ok(())
    }

    /// The external bot with this name, in any letter case.
    pub fn find(&self, name: &str) -> Option<ProgramSpec> {
        let Definition { name, program, arguments } =
            self.definitions.iter().find(|definition| definition.is_called(name))?.clone();
        Some(ProgramSpec {
            name,
            program,
            arguments,
            timeout: Duration::from_millis(self.timeout_ms.into()),
        })
    }

    /// The mend for a name that is neither built in nor external.
    pub fn suggest<'a>(&'a self, name: &str, built_in: impl Iterator<Item = &'a str>) -> String {
        suggestion(
            name,
            built_in.chain(self.definitions.iter().map(|definition| definition.name.as_str())),
        )
    }
}

impl Definition {
    fn is_called(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.to_lowercase()
    }
}

fn parse_definition(text: &str) -> Result<Definition, String> {
    let example = "write it as in: --external 'mine=python3 bot.py'";
    let (name, command) =
        text.split_once('=').ok_or_else(|| format!("there is no \"=\"; {example}"))?;
    let mut words = shell_words::split(command)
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
