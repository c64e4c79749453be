//! The present run's place among the high scores.

use std::ops::ControlFlow;

use minefield_core::Run;
use parlour_term::Key;
use parlour_text::columns;

use crate::scores::{Entry, LONGEST_NAME, ScoreFile, Table};
use crate::storage::first_line;

const NAMELESS: &str = "Player";

pub(crate) struct Ranking {
    file: ScoreFile,
    table: Table,
    /// The run that has been entered.
    seed: Option<String>,
    /// What it goes under until another name is accepted.
    name: String,
    typed: String,
    /// Why the last load or save failed.
    failure: Option<String>,
    set_aside: Option<String>,
}

impl Ranking {
    pub(super) fn new(file: ScoreFile) -> Self {
        Self {
            file,
            table: Table::default(),
            seed: None,
            name: NAMELESS.to_owned(),
            typed: String::new(),
            failure: None,
            set_aside: None,
        }
    }

    pub(crate) fn table(&self) -> &Table {
        &self.table
    }

    /// Counted from 0.
    pub(crate) fn place(&self) -> Option<usize> {
        self.table.place_of(self.seed.as_ref()?)
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn typed(&self) -> &str {
        &self.typed
    }

    /// What went wrong with the file, in one line.
    pub(crate) fn problem(&self) -> Option<&str> {
        self.failure.as_deref().or(self.set_aside.as_deref())
    }

    pub(super) fn begin_run(&mut self) {
        (self.seed, self.failure, self.set_aside) = (None, None, None);
    }

    pub(super) fn reload(&mut self) {
        (self.table, self.failure) = match self.file.load() {
            Ok(table) => (table, None),
            Err(error) => (Table::default(), Some(first_line(&error))),
        };
    }

    pub(super) fn record(&mut self, run: &Run) {
        if run.score() == 0 {
            return;
        }
        let (seed, level) = (run.seed().to_string(), run.game().view().level().get());
        let date = jiff::Zoned::now().date().to_string();
        self.seed = Some(seed.clone());
        match self.file.save(Entry {
            name: self.name.clone(),
            score: run.score(),
            level,
            date,
            seed,
            ..Entry::default()
        }) {
            Ok((table, set_aside)) => {
                (self.table, self.failure) = (table, None);
                if let Some(name) = set_aside {
                    self.set_aside =
                        Some(format!("The old scores were unreadable. They are in {name}."));
                }
            }
            Err(error) => {
                (self.seed, self.failure) =
                    (None, Some(format!("The score was not saved: {}", first_line(&error))))
            }
        }
    }

    fn has_room_for(&self, character: char) -> bool {
        let longer = format!("{}{character}", self.typed);
        // Accents take no column, so the characters are counted too.
        columns(&longer).max(longer.chars().count()) <= LONGEST_NAME
    }

    /// Breaks when the name is settled.
    pub(super) fn type_name(&mut self, key: Key) -> ControlFlow<()> {
        match key {
            Key::SPACE | Key::Enter | Key::Esc => {
                let typed = std::mem::take(&mut self.typed);
                if key != Key::Esc && !typed.is_empty() {
                    self.name = typed;
                }
                return ControlFlow::Break(());
            }
            Key::Char(character) if self.has_room_for(character) => self.typed.push(character),
            Key::Backspace => _ = self.typed.pop(),
            _ => {}
        }
        ControlFlow::Continue(())
    }
}
