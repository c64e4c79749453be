//! The title's menu: what it offers, and what is selected.

use minefield_core::{Level, Outcome, Run, Seed};

use super::Stakes;
use crate::cli::Practice;
use crate::daily::Day;
use crate::saves::Slot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Continue,
    Play,
    Daily,
    Marks,
    HowToPlay,
    HighScores,
    Quit,
}

/// A run that can be continued.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Unfinished {
    /// `None` for the run that this game holds in memory.
    pub(super) slot: Option<Slot>,
    pub(super) seed: Seed,
    pub(crate) stakes: Stakes,
    /// Where it goes on.
    pub(crate) level: Level,
    pub(crate) score: u64,
}

impl Unfinished {
    pub(super) fn new(slot: Option<Slot>, run: &Run, stakes: Stakes) -> Self {
        Self { slot, seed: run.seed(), stakes, level: level_reached(run), score: run.score() }
    }

    pub(crate) fn is_saved(&self) -> bool {
        self.slot.is_some()
    }
}

/// The level in play, or the next if that one is crossed.
pub(super) fn level_reached(run: &Run) -> Level {
    let level = run.game().view().level();
    if run.game().outcome() == Some(Outcome::Crossed) { level.next() } else { level }
}

pub(crate) struct Menu {
    pub(crate) selected: Choice,
    pub(crate) practice: Practice,
    pub(crate) today: Day,
    /// The latest first.
    pub(crate) unfinished: Vec<Unfinished>,
    /// Which of them Continue takes.
    pub(crate) place: usize,
    /// Where Play starts.
    pub(crate) level: Level,
    pub(crate) problem: Option<String>,
}

impl Menu {
    pub(super) fn new(practice: Practice, today: Day) -> Self {
        Self {
            selected: Choice::Play,
            practice,
            today,
            unfinished: Vec::new(),
            place: 0,
            level: practice.level.unwrap_or(Level::FIRST),
            problem: None,
        }
    }

    /// Offers these runs, with the way into the game selected.
    pub(super) fn offer(&mut self, unfinished: Vec<Unfinished>) {
        (self.unfinished, self.place) = (unfinished, 0);
        self.selected = self.choices()[0];
    }

    pub(crate) fn choices(&self) -> Vec<Choice> {
        use Choice::*;
        let is_offered = |choice: &Choice| match choice {
            Continue => !self.unfinished.is_empty(),
            Daily => !self.practice.is_on(),
            _ => true,
        };
        let all = [Continue, Play, Daily, Marks, HowToPlay, HighScores, Quit];
        all.into_iter().filter(is_offered).collect()
    }

    pub(crate) fn run_to_continue(&self) -> Option<Unfinished> {
        self.unfinished.get(self.place).copied()
    }

    pub(crate) fn unfinished_daily(&self) -> Option<Unfinished> {
        self.unfinished.iter().copied().find(|run| run.stakes == Stakes::Daily(self.today))
    }

    pub(super) fn move_selection(&mut self, step: isize) {
        let choices = self.choices();
        let place = choices.iter().position(|&choice| choice == self.selected).unwrap_or(0);
        self.selected = choices[around(place, step, choices.len())];
    }

    pub(super) fn turn_run(&mut self, step: isize) {
        self.place = around(self.place, step, self.unfinished.len());
    }

    /// One step back from the first level is the highest.
    pub(super) fn turn_level(&mut self, step: isize, reached: Level) {
        if !self.practice.is_on() {
            let place = around(self.level.get() as usize - 1, step, reached.get() as usize);
            self.level = Level::new(place as u32 + 1).unwrap_or(Level::FIRST);
        }
    }
}

/// The place one step from another in a ring of `count`.
fn around(place: usize, step: isize, count: usize) -> usize {
    place.checked_add_signed(step).map_or(count - 1, |place| place % count)
}
