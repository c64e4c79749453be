//! What the keys do from a run's first step to its last panel.

use std::time::Duration;

use parlour_term::{Arrow, Key, Press};

use super::menu::level_reached;
use super::play::{Play, Stakes};
use super::walk::Next;
use super::{MinedOut, Screen, Walk};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Walking,
    Paused(PauseChoice),
    Summary,
    Naming,
    /// The high scores, with the run among them.
    Placed,
    GameOver,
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
    fn moved(self, key: Key) -> Self {
        let place = match key.wasd() {
            Some(Arrow::Up) => (self as usize).saturating_sub(1),
            Some(Arrow::Down) => self as usize + 1,
            _ => self as usize,
        };
        Self::ALL.get(place).copied().unwrap_or(self)
    }
}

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
                play.end();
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
                let again = play.retry();
                return self.enter(again);
            }
            (Phase::Placed | Phase::GameOver, Key::SPACE | Key::Esc) => return self.open_title(),
            _ => phase,
        })
    }

    pub(super) fn advance_level(&mut self, elapsed: Duration) {
        self.in_level(|walk| walk.advance(elapsed));
    }

    fn press_in_level(&mut self, press: Press) -> Phase {
        let next = self.in_level(|walk| walk.press(press));
        self.play.iter_mut().for_each(Play::save_soon);
        match next {
            Some(Next::Pause) => Phase::Paused(PauseChoice::PlayOn),
            Some(Next::Leave) if self.play.as_ref().is_some_and(Play::is_crossed) => Phase::Summary,
            Some(Next::Leave) => self.last_panels(),
            Some(Next::Stay) | None => Phase::Walking,
        }
    }

    /// Goes to the field, which is the next one if this one is crossed.
    fn walk_on(&mut self) -> Phase {
        if let Some(play) = &mut self.play {
            play.act(Walk::next_level);
            play.save_soon();
        }
        self.record_progress();
        Phase::Walking
    }

    fn last_panels(&self) -> Phase {
        if self.ranking.place().is_some() { Phase::Naming } else { Phase::GameOver }
    }

    /// Lets something happen in the level, and records the run if that ends the level.
    fn in_level<T>(&mut self, event: impl FnOnce(&mut Walk) -> T) -> Option<T> {
        let play = self.play.as_mut()?;
        let was_over = play.walk().is_over();
        let result = play.act(event);
        if play.walk().is_over() && !was_over {
            self.record_progress();
        }
        Some(result)
    }

    /// Written whenever it changes, so that a run that is never finished still counts.
    fn record_progress(&mut self) {
        let Some(play) = &self.play else { return };
        match play.stakes() {
            Stakes::Ranked => {
                self.ranking.record(play.run());
                let (level, player) = (level_reached(play.run()), self.profile.player());
                if level > player.reached || !player.has_played {
                    self.profile.change(|player| player.reach(level));
                }
            }
            Stakes::Daily(date) if play.has_ended() => {
                self.profile.change(|player| player.finish_daily(date, play.run().score()));
            }
            Stakes::Daily(_) | Stakes::Practice => {}
        }
    }
}
