//! The present run's place among the high scores.

use std::ops::ControlFlow;

use minefield_core::Session;
use parlour_term::Key;
use parlour_text::columns;

use crate::files::scores::{self, Entry, LONGEST_NAME, Table};
use crate::files::storage::{DataFolder, first_line};

const NAMELESS: &str = "Player";

pub(crate) struct Ranking {
    folder: DataFolder,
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
    pub(crate) fn new(folder: DataFolder) -> Self {
        Self {
            folder,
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

    pub(crate) fn begin_run(&mut self) {
        (self.seed, self.failure, self.set_aside) = (None, None, None);
    }

    pub(crate) fn reload(&mut self) {
        (self.table, self.failure) = match scores::load(&self.folder) {
            Ok(table) => (table, None),
            Err(error) => (Table::default(), Some(first_line(&error))),
        };
    }

    pub(crate) fn record(&mut self, session: &Session) {
        if session.score() == 0 {
            return;
        }
        let entry = Entry {
            name: self.name.clone(),
            score: session.score(),
            level: session.view().level().get(),
            date: jiff::Zoned::now().date().to_string(),
            seed: session.seed().to_string(),
            ..Entry::default()
        };
        self.seed = Some(entry.seed.clone());
        match scores::save(&self.folder, entry) {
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
    pub(crate) fn type_name(&mut self, key: Key) -> ControlFlow<()> {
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
