//! `play --record`: a line for each game, as `--records` writes them.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::{Context, ensure};
use parlour_command::{lock, on_fatal_signal, write_json};
use serde::Serialize;

use crate::record::{Record, RecordJson};

/// By default it keeps nothing.
#[derive(Clone, Default)]
pub(crate) struct Recorder(Option<Arc<Mutex<Book>>>);

struct Book {
    path: PathBuf,
    file: File,
    games: u64,
    /// Kept out of the file while it lasts, since it has the enemy's fleet.
    under_way: Option<Record>,
}

#[derive(Serialize)]
struct Numbered<'a> {
    game: u64,
    #[serde(flatten)]
    record: RecordJson<'a>,
}

impl Recorder {
    /// An older file keeps its content until there is a game to replace it.
    pub(crate) fn open(path: Option<&Path>) -> anyhow::Result<Self> {
        let Some(path) = path else { return Ok(Self::default()) };
        ensure!(
            path != Path::new("-"),
            "standard output is for the screen; name a file instead of -"
        );
        let file = File::options().write(true).create(true).truncate(false).open(path);
        let file = file.with_context(|| format!("cannot create {}", path.display()))?;
        let book = Book { path: path.to_owned(), file, games: 0, under_way: None };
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
        book.add(&record).with_context(|| format!("cannot write {}", book.path.display()))
    }
}

impl Book {
    fn add(&mut self, record: &Record) -> io::Result<()> {
        if self.games == 0 && self.file.metadata()?.is_file() {
            self.file.set_len(0)?;
        }
        self.games += 1;
        // In one write, so that whatever ends the program leaves whole lines.
        let mut line = Vec::new();
        write_json(&mut line, &Numbered { game: self.games, record: record.into() })?;
        self.file.write_all(&line)
    }
}
