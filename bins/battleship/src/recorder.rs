//! `play --record`, which also keeps the game that is under way when the program ends.

use std::path::Path;
use std::sync::{Arc, Mutex};

use parlour_cli::{Contents, RecordFile, lock, on_fatal_signal};

use crate::record::{Record, RecordJson};

/// By default it keeps nothing.
#[derive(Clone, Default)]
pub(crate) struct Recorder(Option<Arc<Mutex<Book>>>);

struct Book {
    file: RecordFile,
    /// Kept out of the file while it lasts, since it has the enemy's fleet.
    under_way: Option<Record>,
}

impl Recorder {
    pub(crate) fn open(path: Option<&Path>) -> anyhow::Result<Self> {
        let Some(path) = path else { return Ok(Self::default()) };
        let book =
            Book { file: RecordFile::open(path, Contents::Records("rules"))?, under_way: None };
        let recorder = Self(Some(Arc::new(Mutex::new(book))));
        let for_signal = recorder.clone();
        on_fatal_signal(move || _ = for_signal.write())?;
        Ok(recorder)
    }

    /// Notes how the current game stands, and writes it at once if it has ended.
    pub(crate) fn note(&self, record: Record) -> anyhow::Result<()> {
        let has_ended = !record.was_interrupted();
        if let Some(book) = &self.0 {
            lock(book).under_way = Some(record);
        }
        if has_ended { self.write() } else { Ok(()) }
    }

    /// Writes the game that was last noted, unless that has been done.
    pub(crate) fn write(&self) -> anyhow::Result<()> {
        let Some(mut book) = self.0.as_deref().map(lock) else { return Ok(()) };
        let Some(record) = book.under_way.take() else { return Ok(()) };
        book.file.add(&RecordJson::from(&record))
    }
}
