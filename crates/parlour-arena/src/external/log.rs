use std::mem;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use parlour_cli::{Contents, OutputFile, lock};
use parlour_text::harmless;

/// The option of every command in which an external bot can play.
#[derive(Debug, clap::Args)]
pub struct LogArgs {
    /// Write each question to an external bot, its answer and its standard error to FILE
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
}

impl LogArgs {
    /// The log of a single game, which is written as the game goes.
    ///
    /// # Errors
    ///
    /// If the file cannot be created.
    pub fn open(&self) -> anyhow::Result<Log> {
        Ok(Log(self.open_file()?.map(|file| Arc::new(Mutex::new(Destination::File(file))))))
    }

    pub(crate) fn open_file(&self) -> anyhow::Result<Option<OutputFile>> {
        self.path().map(|path| OutputFile::replacing(path, Contents::Log)).transpose()
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.log.as_deref()
    }
}

/// Where the talk with external bots is noted, if anywhere. Clones write to the same place.
#[derive(Clone, Debug, Default)]
pub struct Log(Option<Arc<Mutex<Destination>>>);

#[derive(Debug)]
enum Destination {
    File(OutputFile),
    /// A thread's lines wait here, so that the games of a series reach the file in order.
    Memory(Vec<u8>),
}

/// What a line of the log is about.
#[derive(Clone, Copy)]
pub(super) enum Topic {
    Question,
    Answer,
    Stderr,
    Result,
    Fault,
}

impl Log {
    pub(crate) fn in_memory() -> Self {
        Self(Some(Arc::new(Mutex::new(Destination::Memory(Vec::new())))))
    }

    pub(super) fn is_on(&self) -> bool {
        self.0.is_some()
    }

    /// The lines that have gathered in memory.
    pub(crate) fn take(&self) -> Vec<u8> {
        match self.0.as_deref().map(lock).as_deref_mut() {
            Some(Destination::Memory(lines)) => mem::take(lines),
            Some(Destination::File(_)) | None => Vec::new(),
        }
    }

    /// Notes each line of `text`.
    pub(super) fn note(
        &self,
        game: u64,
        bot: &str,
        topic: Topic,
        text: &[u8],
    ) -> anyhow::Result<()> {
        let Some(destination) = &self.0 else { return Ok(()) };
        let topic = match topic {
            Topic::Question => "question",
            Topic::Answer => "answer",
            Topic::Stderr => "stderr",
            Topic::Result => "result",
            Topic::Fault => "fault",
        };
        let entry = |line| format!("game {game}\t{}\t{topic}\t{}\n", harmless(bot), harmless(line));
        let entries: String = String::from_utf8_lossy(text).lines().map(entry).collect();
        match &mut *lock(destination) {
            Destination::File(file) => file.write(entries.as_bytes())?,
            Destination::Memory(lines) => lines.extend(entries.as_bytes()),
        }
        Ok(())
    }
}
