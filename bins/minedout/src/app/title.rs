//! What the title's keys do.

use std::ops::ControlFlow;

use minefield_core::Session;
use parlour_term::{Arrow, Key};

use super::{MinedOut, Screen};
use crate::files::saves::{self, Listing};
use crate::files::storage::first_line;
use crate::state::menu::{Choice, Unfinished};
use crate::state::play::Play;

impl MinedOut {
    /// Reads the files afresh, since another game may have changed them.
    pub(super) fn open_title(&mut self) -> Screen {
        self.player.reload();
        let listing =
            if self.menu.practice.is_on() { Listing::default() } else { saves::list(&self.folder) };
        let held = self.play.as_ref().filter(|play| !play.has_ended() && !play.is_put_away());
        let in_memory = held.map(|play| Unfinished::new(None, play.session()));
        let in_files =
            listing.runs.iter().map(|(slot, saved)| Unfinished::new(Some(*slot), &saved.session));
        self.menu.offer(in_memory.into_iter().chain(in_files).collect());
        self.menu.problem = held.and_then(Play::problem).or(listing.problem);
        self.menu.today = (self.today)();
        Screen::Title
    }

    pub(super) fn press_on_title(&mut self, key: Key) -> ControlFlow<(), Screen> {
        match (key, key.wasd()) {
            (Key::Esc, _) => return ControlFlow::Break(()),
            (Key::SPACE, _) => return self.choose(),
            (_, Some(Arrow::Up)) => self.menu.move_selection(-1),
            (_, Some(Arrow::Down)) => self.menu.move_selection(1),
            (_, Some(Arrow::Left)) => self.turn(-1),
            (_, Some(Arrow::Right)) => self.turn(1),
            (_, None) => {}
        }
        ControlFlow::Continue(Screen::Title)
    }

    fn turn(&mut self, step: isize) {
        match self.menu.selected {
            Choice::Continue => self.menu.turn_run(step),
            Choice::Play => self.menu.turn_level(step, self.player.progress().reached()),
            Choice::Marks => _ = self.switch_marks(),
            _ => {}
        }
    }

    fn choose(&mut self) -> ControlFlow<(), Screen> {
        ControlFlow::Continue(match self.menu.selected {
            Choice::Continue => {
                self.menu.run_to_continue().map_or(Screen::Title, |run| self.continue_run(run))
            }
            Choice::Play => self.begin_run(),
            Choice::Daily => self.play_daily(),
            Choice::Marks => self.switch_marks(),
            Choice::HowToPlay => Screen::HowToPlay { page: 0 },
            Choice::HighScores => {
                self.ranking.reload();
                Screen::HighScores
            }
            Choice::Quit => return ControlFlow::Break(()),
        })
    }

    fn switch_marks(&mut self) -> Screen {
        let marks = !self.player.progress().has_marks();
        self.player.change(|progress| progress.set_marks(marks));
        Screen::Title
    }

    fn begin_run(&mut self) -> Screen {
        let (progress, practice) = (self.player.progress(), self.menu.practice);
        let seed = practice.seed.unwrap_or_else(self.fresh_seed);
        self.begin(if practice.is_on() {
            progress.practice_run(self.menu.level, seed)
        } else {
            progress.ranked_run(self.menu.level, seed)
        })
    }

    fn play_daily(&mut self) -> Screen {
        self.menu.today = (self.today)();
        if let Some(run) = self.menu.unfinished_daily() {
            return self.continue_run(run);
        }
        // Another game may have had the first try since the title was opened.
        self.player.reload();
        self.begin(self.player.progress().daily_run(self.menu.today))
    }

    fn begin(&mut self, session: Session) -> Screen {
        self.enter(Play::begin(session, &self.folder))
    }

    fn continue_run(&mut self, run: Unfinished) -> Screen {
        let play = match run.slot.map(|slot| Play::claim(&self.folder, slot, run.seed)) {
            None => self.play.take(),
            Some(Ok(play)) => Some(play),
            Some(Err(error)) => {
                self.open_title();
                self.menu.problem = Some(first_line(&error));
                None
            }
        };
        play.map_or(Screen::Title, |play| self.enter(play))
    }
}
