//! The menus of the title and the pause: what they offer, and what is selected.

use minefield_core::{Day, Level, Mode, Seed, Session};
use parlour_term::{Arrow, Key};

use crate::cli::Practice;
use crate::files::saves::Slot;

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
    pub(crate) slot: Option<Slot>,
    pub(crate) seed: Seed,
    pub(crate) mode: Mode,
    /// Where it goes on.
    pub(crate) level: Level,
    pub(crate) score: u64,
}

impl Unfinished {
    pub(crate) fn new(slot: Option<Slot>, session: &Session) -> Self {
        let (level, score) = (session.level_reached(), session.score());
        Self { slot, seed: session.seed(), mode: session.mode(), level, score }
    }

    pub(crate) fn is_saved(&self) -> bool {
        self.slot.is_some()
    }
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
    pub(crate) fn new(practice: Practice, today: Day) -> Self {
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
    pub(crate) fn offer(&mut self, unfinished: Vec<Unfinished>) {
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
        self.unfinished.iter().copied().find(|run| run.mode == Mode::Daily(self.today))
    }

    pub(crate) fn move_selection(&mut self, step: isize) {
        let choices = self.choices();
        let place = choices.iter().position(|&choice| choice == self.selected).unwrap_or(0);
        self.selected = choices[around(place, step, choices.len())];
    }

    pub(crate) fn turn_run(&mut self, step: isize) {
        self.place = around(self.place, step, self.unfinished.len());
    }

    /// One step back from the first level is the highest.
    pub(crate) fn turn_level(&mut self, step: isize, reached: Level) {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PauseChoice {
    PlayOn,
    Leave,
    End,
}

impl PauseChoice {
    pub(crate) const ALL: [Self; 3] = [Self::PlayOn, Self::Leave, Self::End];

    /// It does not go round, so that one stray step cannot select the end.
    pub(crate) fn moved(self, key: Key) -> Self {
        let place = match key.wasd() {
            Some(Arrow::Up) => (self as usize).saturating_sub(1),
            Some(Arrow::Down) => self as usize + 1,
            _ => self as usize,
        };
        Self::ALL.get(place).copied().unwrap_or(self)
    }
}
