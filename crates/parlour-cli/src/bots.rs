//! The options and the life cycle of external bots, in every command that can have one.

use std::fmt::Display;
use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use clap::builder::StringValueParser;
use parlour_arena::{BotError, Contestant, Definition, Log, Program, Roster, kill_all_programs};

use crate::{BadUsage, Choices, Contents, FilePlan, OutputFile, on_fatal_signal, warn};

/// The options that turn programs into bots.
#[derive(Clone, Debug, clap::Args)]
pub struct ExternalArgs {
    /// Run COMMAND as a bot called NAME; may be repeated
    #[arg(long = "external", value_name = "NAME=COMMAND")]
    definitions: Vec<Definition>,
    /// How long an external bot may take over an answer; its first gets 10 s more
    #[arg(long, value_name = "MS", default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..))]
    timeout_ms: u32,
}

/// The option of every command in which an external bot can play.
#[derive(Debug, clap::Args)]
pub struct LogArgs {
    /// Write each question to an external bot, its answer and its standard error to FILE
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
}

impl ExternalArgs {
    /// A game's built-in strategies together with these bots, which will not outlive a signal.
    ///
    /// # Errors
    ///
    /// If a name is taken.
    pub fn roster<'a, S: Display>(
        &'a self,
        built_in: Roster<'a, S>,
    ) -> anyhow::Result<Roster<'a, S>> {
        if !self.definitions.is_empty() {
            kill_programs_on_signal()?;
        }
        let timeout = Duration::from_millis(self.timeout_ms.into());
        let roster = built_in.with_externals(&self.definitions, timeout);
        Ok(roster.map_err(|taken| BadUsage(format!("{taken}; give --external another name")))?)
    }

    /// The files that the bots are run from, and the one that their log goes to.
    pub fn files(&self, log: &LogArgs) -> FilePlan {
        FilePlan::default()
            .reads("--external", self.definitions.iter().flat_map(Definition::files))
            .writes("--log", &log.log)
    }

    /// The bots' names, in the order given.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.definitions.iter().map(Definition::name)
    }
}

impl LogArgs {
    /// The log of a single game, which is written as the game goes.
    ///
    /// # Errors
    ///
    /// If the file cannot be created.
    pub fn open(&self) -> anyhow::Result<Log> {
        let into_log = |mut file: OutputFile| Log::new(move |lines| file.write(lines));
        Ok(self.open_file()?.map(into_log).unwrap_or_default())
    }

    pub(crate) fn open_file(&self) -> anyhow::Result<Option<OutputFile>> {
        self.log.as_ref().map(|path| OutputFile::replacing(path, Contents::Log)).transpose()
    }
}

/// Parses a bot's name, and offers the `built_in` ones. A [`Roster`] checks it later.
pub fn bot_name<S: Display>(built_in: &[S]) -> Choices<StringValueParser> {
    Choices::new(built_in, StringValueParser::new())
}

/// Lets the programs end, and warns of any that has to be killed.
///
/// # Errors
///
/// As for [`parlour_arena::dismiss`].
pub fn dismiss<'a>(programs: impl IntoIterator<Item = &'a mut Program>) -> Result<(), BotError> {
    parlour_arena::dismiss(programs, |warning| warn(warning))
}

/// Lets the programs of a single game end, however that went.
///
/// # Errors
///
/// The game's own, or else as for [`dismiss`].
pub fn dismiss_after<T, E: From<BotError>, S: Copy + Display>(
    played: Result<T, E>,
    contestants: &mut [Contestant<S>],
) -> Result<T, E> {
    let dismissed = dismiss(contestants.iter_mut().filter_map(Contestant::program));
    let result = played?;
    dismissed?;
    Ok(result)
}

pub(crate) fn kill_programs_on_signal() -> io::Result<()> {
    static IS_ARRANGED: AtomicBool = AtomicBool::new(false);
    if IS_ARRANGED.swap(true, Relaxed) { Ok(()) } else { on_fatal_signal(kill_all_programs) }
}
