//! The talk with external bots, a line for each question, answer and fault.

use std::sync::Arc;
use std::{fmt, mem};

use parking_lot::Mutex;
use parlour_text::harmless;

/// Where the talk with external bots is noted, if anywhere. Clones write to the same place.
#[derive(Clone, Default)]
pub struct Log(Option<Arc<Mutex<Destination>>>);

type Writer = dyn FnMut(&[u8]) -> anyhow::Result<()> + Send;

enum Destination {
    Writer(Box<Writer>),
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
    /// A log that hands whole lines to `write` as they come.
    pub fn new(write: impl FnMut(&[u8]) -> anyhow::Result<()> + Send + 'static) -> Self {
        Self(Some(Arc::new(Mutex::new(Destination::Writer(Box::new(write))))))
    }

    pub(crate) fn in_memory() -> Self {
        Self(Some(Arc::new(Mutex::new(Destination::Memory(Vec::new())))))
    }

    pub(super) fn is_on(&self) -> bool {
        self.0.is_some()
    }

    /// The lines that have gathered in memory.
    pub(crate) fn take(&self) -> Vec<u8> {
        match self.0.as_deref().map(Mutex::lock).as_deref_mut() {
            Some(Destination::Memory(lines)) => mem::take(lines),
            Some(Destination::Writer(_)) | None => Vec::new(),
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
        match &mut *destination.lock() {
            Destination::Writer(write) => write(entries.as_bytes())?,
            Destination::Memory(lines) => lines.extend(entries.as_bytes()),
        }
        Ok(())
    }
}

impl fmt::Debug for Log {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Log").field("is_on", &self.is_on()).finish()
    }
}
