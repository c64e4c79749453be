//! Keys and time, turned into a run's actions.

#[cfg(test)]
mod tests;

use std::time::Duration;

use minefield_core::{Action, Direction, Hint, IllegalMove, Report, Run};
use parlour_term::{Arrow, Key, Press};

use crate::held_keys::HeldKeyFilter;

/// Long enough to read, even for someone who keeps walking.
const NOTICE_TIME: Duration = Duration::from_secs(3);

/// Something that has just happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    HeldBack,
    GateIsLocked,
    GateOpened,
    WormRescued,
}

/// Where a key leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    Stay,
    Pause,
    /// The level is over, and the player has seen enough of it.
    Leave,
}

/// One level on the screen, from its first frame until the player leaves its replay.
pub(crate) struct Walk {
    run: Run,
    moves: Vec<Action>,
    has_prompts: bool,
    since_the_end: Duration,
    held_keys: HeldKeyFilter,
    notice: Option<(Notice, Duration)>,
    /// After a fatal step, a safe one that there was.
    missed_chance: Option<Hint>,
}

impl Walk {
    pub(super) fn new(run: Run) -> Self {
        Self {
            run,
            moves: Vec::new(),
            has_prompts: false,
            since_the_end: Duration::ZERO,
            held_keys: HeldKeyFilter::default(),
            notice: None,
            missed_chance: None,
        }
    }

    /// Plays `moves` again on the untouched level of `run`.
    #[allow(dead_code)]
    pub(super) fn resume(run: Run, moves: &[Action]) -> Result<Self, IllegalMove> {
        let mut walk = Self::new(run);
        for &action in moves {
            walk.make(action)?;
        }
        Ok(walk)
    }

    /// Teaches a newcomer, if this is level 1.
    #[allow(dead_code)]
    pub(super) fn with_prompts(mut self) -> Self {
        self.has_prompts = true;
        self
    }

    /// Every action that this level has accepted, with no two waits in a row.
    #[allow(dead_code)]
    pub(crate) fn moves(&self) -> &[Action] {
        &self.moves
    }

    pub(crate) fn run(&self) -> &Run {
        &self.run
    }

    pub(crate) fn notice(&self) -> Option<Notice> {
        self.notice
            .filter(|&(_, since)| self.run.game().view().elapsed() - since < NOTICE_TIME)
            .map(|(notice, _)| notice)
    }

    pub(crate) fn missed_chance(&self) -> Option<&Hint> {
        self.missed_chance.as_ref()
    }

    pub(super) fn next_level(&mut self) {
        if self.run.advance() {
            *self = Self::new(self.run.clone());
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.run.game().outcome().is_some()
    }

    pub(crate) fn since_the_end(&self) -> Duration {
        self.since_the_end
    }

    pub(super) fn advance(&mut self, time: Duration) {
        if self.is_over() {
            self.since_the_end += time;
        } else {
            self.act(Action::Wait(time));
        }
    }

    pub(super) fn press(&mut self, press: Press) -> Next {
        match press.key {
            Key::SPACE | Key::Esc if self.is_over() => return Next::Leave,
            _ if self.is_over() => {}
            Key::Esc => return Next::Pause,
            _ => self.play(press),
        }
        Next::Stay
    }

    fn play(&mut self, press: Press) {
        let direction = match press.key.wasd() {
            Some(Arrow::Up) => Direction::Up,
            Some(Arrow::Left) => Direction::Left,
            Some(Arrow::Down) => Direction::Down,
            Some(Arrow::Right) => Direction::Right,
            None if press.key == Key::SPACE => {
                self.notice = None;
                return self.act(Action::Hint);
            }
            None => return,
        };
        if self.held_keys.holds_back(direction, press.is_repeat, &self.run.game().view()) {
            self.tell(Notice::HeldBack);
        } else {
            self.notice.take_if(|(notice, _)| *notice == Notice::HeldBack);
            self.act(Action::Step(direction));
        }
    }

    fn act(&mut self, action: Action) {
        match self.make(action) {
            Ok(report) if report.opened_gate() => self.tell(Notice::GateOpened),
            Ok(report) if report.rescued_worm() => self.tell(Notice::WormRescued),
            Err(IllegalMove::GateLocked) => self.tell(Notice::GateIsLocked),
            _ => {}
        }
    }

    fn make(&mut self, action: Action) -> Result<Report, IllegalMove> {
        let report = self.run.play(action)?;
        match (self.moves.last_mut(), action) {
            (Some(Action::Wait(before)), Action::Wait(time)) => {
                *before = before.saturating_add(time);
            }
            _ => self.moves.push(action),
        }
        self.missed_chance =
            self.run.game().misstep().and_then(|_| self.run.game().view().advice());
        Ok(report)
    }

    fn tell(&mut self, notice: Notice) {
        self.notice = Some((notice, self.run.game().view().elapsed()));
    }
}
