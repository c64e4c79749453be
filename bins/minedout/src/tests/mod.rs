//! The whole game on a test screen. No snapshot shows a generated field, since those may change.

mod fairness;
mod level;
mod samples;
mod saving;
mod screens;
mod starting;

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use minefield_core::{Bot, Cell, Day, Direction, Level, Outcome, Prover, Seed, Session, View};
use parlour_term::{App, Key, picture};
use tempfile::TempDir;

use crate::app::MinedOut;
use crate::cli::Practice;
use crate::files::scores;
use crate::files::storage::DataFolder;

const THINKING: Duration = Duration::from_millis(1300);
/// Longer than any animation.
const A_WHILE: Duration = Duration::from_secs(2);

thread_local!(static TODAY: std::cell::Cell<Day> = day("2026-12-21").into());

fn day(date: &str) -> Day {
    date.parse().unwrap()
}

/// A player's data folder.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With a sample from `tests/compat` under this name.
    fn with(self, name: &str, sample: &str) -> Self {
        let sample = format!("../../tests/compat/minedout-{sample}-format-1.json");
        fs::copy(sample, self.file(name)).unwrap();
        self
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn folder(&self) -> DataFolder {
        DataFolder::at(Some(self.0.path()))
    }

    fn open(&self) -> Window {
        Window::open(Practice::default(), self.folder())
    }

    fn practise(&self, level: u32) -> Window {
        let practice = Practice { level: Level::new(level), seed: Some(Seed::new(7)) };
        Window::open(practice, self.folder())
    }

    /// Each entry's name, score and level.
    fn scores(&self) -> Vec<(String, u64, u32)> {
        let table = scores::load(&self.folder()).unwrap();
        table.scores.into_iter().map(|entry| (entry.name, entry.score, entry.level)).collect()
    }
}

/// One game, from its start to its exit.
struct Window(MinedOut);

impl Window {
    fn open(practice: Practice, folder: DataFolder) -> Self {
        Self(MinedOut::new(practice, folder, next_seed, || TODAY.get()))
    }

    /// `^` is Esc and `<` is Backspace.
    fn type_in(&mut self, keys: &str) -> &mut Self {
        for symbol in keys.chars() {
            let key = match symbol {
                '^' => Key::Esc,
                '<' => Key::Backspace,
                other => Key::Char(other),
            };
            self.0.advance(THINKING);
            assert!(self.0.press(key.into()).is_continue(), "{symbol} quit");
        }
        self
    }

    /// Moves down a menu to the row with this label.
    #[track_caller]
    fn select(&mut self, label: &str) -> &mut Self {
        for _ in 0..8 {
            if !self.screen().contains(&format!("> {label}")) {
                self.type_in("s");
            }
        }
        self.shows(&format!("> {label}"))
    }

    #[track_caller]
    fn choose(&mut self, label: &str) -> &mut Self {
        self.select(label).type_in(" ")
    }

    /// Takes up to this many proven steps.
    fn walk(&mut self, steps: usize) -> &mut Self {
        for _ in 0..steps {
            if self.session().game().outcome().is_none() {
                self.step(Prover::default().step(&self.view()));
            }
        }
        self
    }

    fn step(&mut self, direction: Direction) {
        self.type_in(&key_of(direction).to_string());
    }

    /// Goes to the exit and on to the summary.
    fn cross(&mut self) -> &mut Self {
        let mut bot = Prover::default();
        while self.session().game().outcome().is_none() {
            self.step(bot.step(&self.view()));
        }
        assert_eq!(self.session().game().outcome(), Some(Outcome::Crossed));
        self.leave_the_replay()
    }

    /// Walks safely until a mine is in reach, and steps on it.
    fn die(&mut self) -> &mut Self {
        let mut bot = Prover::default();
        while self.session().game().outcome().is_none() {
            let is_hidden = |cell| {
                !self.view().shown_mines().chain(self.view().marks()).any(|mine| mine == cell)
            };
            let is_mined =
                |cell: Cell| self.session().game().field().has_mine(cell) && is_hidden(cell);
            let here = self.view().position();
            let fatal =
                Direction::ALL.into_iter().find(|&way| here.neighbour(way).is_some_and(is_mined));
            self.step(fatal.unwrap_or_else(|| bot.step(&self.view())));
        }
        assert_eq!(self.session().game().outcome(), Some(Outcome::Exploded));
        self
    }

    fn leave_the_replay(&mut self) -> &mut Self {
        self.0.advance(A_WHILE);
        self.type_in(" ")
    }

    fn session(&self) -> &Session {
        self.0.session().unwrap()
    }

    fn view(&self) -> View<'_> {
        self.session().game().view()
    }

    fn screen(&self) -> String {
        picture(&self.0)
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().contains(text), "no {text:?} on:\n{}", self.screen());
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.screen().contains(text), "{text:?} on:\n{}", self.screen());
        self
    }
}

/// Each test has a thread of its own, and so the same seeds every time.
fn next_seed() -> Seed {
    thread_local!(static LAST: std::cell::Cell<u64> = const { std::cell::Cell::new(100) });
    LAST.set(LAST.get() + 1);
    Seed::new(LAST.get())
}

fn key_of(direction: Direction) -> char {
    match direction {
        Direction::Up => 'w',
        Direction::Left => 'A',
        Direction::Down => 's',
        Direction::Right => 'D',
    }
}
