//! What the keys do from a run's first step to its last panel.

use std::time::Duration;

use minefield_core::Mode;
use parlour_term::{Key, Press};

use super::{MinedOut, Phase, Screen};
use crate::state::level::{LevelState, Next};
use crate::state::menu::PauseChoice;
use crate::state::play::Play;

impl MinedOut {
    pub(super) fn enter(&mut self, play: Play) -> Screen {
        self.play = Some(play);
        self.ranking.begin_run();
        Screen::InRun(self.walk_on())
    }

    pub(super) fn press_in_run(&mut self, phase: Phase, press: Press) -> Screen {
        let Some(play) = &mut self.play else { return self.open_title() };
        Screen::InRun(match (phase, press.key) {
            (Phase::Walking, _) => self.press_in_level(press),
            (Phase::Summary, Key::SPACE | Key::Esc) if play.has_ended() => Phase::GameOver,
            (Phase::Paused(PauseChoice::PlayOn), Key::SPACE) => Phase::Walking,
            (Phase::Paused(PauseChoice::End), Key::SPACE) => {
                play.act(LevelState::retire);
                self.record_progress();
                self.last_panels()
            }
            (Phase::Paused(_), Key::SPACE | Key::Esc) | (Phase::Summary, Key::Esc) => {
                play.put_away();
                return self.open_title();
            }
            (Phase::Paused(choice), key) => Phase::Paused(choice.moved(key)),
            (Phase::Summary, Key::SPACE) => self.walk_on(),
            (Phase::Naming, key) => {
                if self.ranking.type_name(key).is_continue() {
                    return self.screen;
                }
                self.record_progress();
                Phase::Placed
            }
            (Phase::Placed, Key::SPACE) if play.is_dead() => Phase::GameOver,
            (Phase::GameOver, Key::SPACE) if play.is_dead() => {
                let again = Play::begin(play.session().retry(), &self.folder);
                return self.enter(again);
            }
            (Phase::Placed | Phase::GameOver, Key::SPACE | Key::Esc) => return self.open_title(),
            _ => phase,
        })
    }

    pub(super) fn advance_level(&mut self, elapsed: Duration) {
        self.in_level(|level| level.advance(elapsed));
    }

    fn press_in_level(&mut self, press: Press) -> Phase {
        let next = self.in_level(|level| level.press(press));
        self.play.iter_mut().for_each(Play::save_soon);
        match next {
            Some(Next::Pause) => Phase::Paused(PauseChoice::PlayOn),
            Some(Next::Leave) if self.play.as_ref().is_some_and(Play::is_dead) => {
                self.last_panels()
            }
            Some(Next::Leave) => Phase::Summary,
            Some(Next::Stay) | None => Phase::Walking,
        }
    }

    /// Goes to the field, which is the next one if this one is crossed.
    fn walk_on(&mut self) -> Phase {
        if let Some(play) = &mut self.play {
            play.act(LevelState::next_level);
            play.save_soon();
        }
        self.record_progress();
        Phase::Walking
    }

    fn last_panels(&self) -> Phase {
        if self.ranking.place().is_some() { Phase::Naming } else { Phase::GameOver }
    }

    /// Lets something happen in the level, and records the run if that ends the level.
    fn in_level<T>(&mut self, event: impl FnOnce(&mut LevelState) -> T) -> Option<T> {
        let play = self.play.as_mut()?;
        let was_over = play.level().is_over();
        let result = play.act(event);
        if play.level().is_over() && !was_over {
            self.record_progress();
        }
        Some(result)
    }

    /// Written whenever it changes, so that a run that is never finished still counts.
    fn record_progress(&mut self) {
        let Some(session) = self.play.as_ref().map(Play::session) else { return };
        if session.mode() == Mode::Ranked {
            self.ranking.record(session);
        }
        self.player.record(session);
    }
}
