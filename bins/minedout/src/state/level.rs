//! Keys and time, turned into a run's actions.

mod animation;
mod prompt;
mod replay;
#[cfg(test)]
mod tests;
mod wind;

use std::time::Duration;

pub(crate) use animation::{Animation, Event};
use minefield_core::{
    Action, Cell, Direction, Game, Hint, IllegalMove, Level, Outcome, Report, Run, View,
};
use parlour_term::{Arrow, Key, Press};
pub(crate) use prompt::Prompt;
use replay::Replay;
pub(crate) use wind::Wind;

use crate::held_keys::HeldKeyFilter;

/// Long enough to read, even for someone who keeps walking.
const NOTICE_TIME: Duration = Duration::from_secs(4);

/// Something that has just happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    HeldBack,
    MineInSight,
    MarkedMine,
    /// While this shows, Space pays.
    HintPrice,
    GateIsLocked,
    ExitIsSealed,
    GateOpened,
    WormRescued,
    BillRescued,
}

impl Notice {
    /// Whether it is only about the last key, and so ends with the next.
    fn answers_a_key(self) -> bool {
        !matches!(self, Self::GateOpened | Self::WormRescued | Self::BillRescued)
    }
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
    held_keys: HeldKeyFilter,
    /// How long the level has been on the screen. Its own clock waits for the first step.
    shown_for: Duration,
    notice: Option<(Notice, Duration)>,
    prompt: Option<Prompt>,
    animation: Option<Animation>,
    /// Kept from step to step, so that an idle frame solves nothing.
    marks: Vec<Cell>,
    /// After a death, a safe step that there was.
    missed_chance: Option<Hint>,
    replay: Replay,
}

impl Walk {
    pub(super) fn new(run: Run) -> Self {
        let view = run.game().view();
        Self {
            moves: Vec::new(),
            held_keys: HeldKeyFilter::default(),
            shown_for: Duration::ZERO,
            notice: None,
            prompt: None,
            animation: view.spreader_row().map(|row| Animation::of(Event::Spreader { row })),
            marks: view.marks().collect(),
            missed_chance: None,
            replay: Replay::default(),
            run,
        }
    }

    /// Plays `moves` again on the untouched level of `run`.
    pub(super) fn resume(run: Run, moves: &[Action]) -> Result<Self, IllegalMove> {
        let mut walk = Self::new(run);
        for &action in moves {
            walk.make(action)?;
            walk.animation = None;
        }
        walk.update_marks();
        Ok(walk)
    }

    /// Teaches a newcomer, if this is level 1.
    pub(super) fn with_prompts(mut self) -> Self {
        self.prompt = (self.view().level() == Level::FIRST).then_some(Prompt::Walking);
        self
    }

    /// Every action that this level has accepted, with no two waits in a row.
    pub(crate) fn moves(&self) -> &[Action] {
        &self.moves
    }

    pub(crate) fn run(&self) -> &Run {
        &self.run
    }

    pub(crate) fn view(&self) -> View<'_> {
        self.run.game().view()
    }

    pub(crate) fn notice(&self) -> Option<Notice> {
        self.notice
            .filter(|&(_, since)| self.shown_for - since < NOTICE_TIME)
            .map(|(notice, _)| notice)
    }

    pub(crate) fn prompt(&self) -> Option<Prompt> {
        self.prompt
    }

    pub(crate) fn animation(&self) -> Option<Animation> {
        self.animation
    }

    pub(crate) fn is_marked(&self, cell: Cell) -> bool {
        self.marks.binary_search(&cell).is_ok()
    }

    pub(crate) fn missed_chance(&self) -> Option<&Hint> {
        self.missed_chance.as_ref()
    }

    /// The level as it was at the moment that the replay has reached, if that is running.
    pub(crate) fn replay(&self) -> Option<&Game> {
        self.replay.game()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.run.game().outcome().is_some()
    }

    pub(crate) fn has_ended_a_chapter(&self) -> bool {
        let game = self.run.game();
        game.outcome() == Some(Outcome::Crossed) && game.field().bill().is_some()
    }

    pub(super) fn next_level(&mut self) {
        if self.run.advance() {
            *self = Self::new(self.run.clone());
        }
    }

    pub(super) fn advance(&mut self, time: Duration) {
        let hold_up = self.animation.filter(|animation| animation.holds_up_play());
        self.animation = self.animation.and_then(|animation| animation.after(time));
        let time = time.saturating_sub(hold_up.map_or(Duration::ZERO, Animation::time_left));
        self.shown_for += time;
        if self.is_over() {
            self.replay.advance(time, self.run.game(), &self.moves);
        } else if !time.is_zero() && self.view().trail().len() > 1 {
            self.act(Action::Wait(time));
        }
    }

    pub(super) fn press(&mut self, press: Press) -> Next {
        let was_held_up = self.animation.take().is_some_and(Animation::holds_up_play);
        let knows_the_price = self.notice() == Some(Notice::HintPrice);
        self.notice.take_if(|(notice, _)| notice.answers_a_key());
        match press.key {
            Key::SPACE | Key::Esc if self.is_over() && !was_held_up => return Next::Leave,
            _ if self.is_over() => {}
            Key::Esc => return Next::Pause,
            Key::SPACE if was_held_up => {}
            Key::SPACE if knows_the_price || self.shows_the_best_hint() => {
                self.notice = None;
                self.act(Action::Hint);
            }
            Key::SPACE => self.tell(Notice::HintPrice),
            // The spreader changes nothing near the start, so a step that skips it is still the one meant.
            key => key.wasd().into_iter().for_each(|way| self.step(way, press.is_repeat)),
        }
        Next::Stay
    }

    /// If so, asking again is free.
    fn shows_the_best_hint(&self) -> bool {
        let view = self.view();
        view.hint().is_some_and(|hint| view.advice().is_some_and(|new| new.cell() == hint.cell()))
    }

    fn step(&mut self, way: Arrow, is_repeat: bool) {
        let direction = match way {
            Arrow::Up => Direction::Up,
            Arrow::Left => Direction::Left,
            Arrow::Down => Direction::Down,
            Arrow::Right => Direction::Right,
        };
        let view = self.run.game().view();
        let next = view.position().neighbour(direction);
        let is_held_back = self.held_keys.holds_back(direction, is_repeat, self.shown_for, &view);
        if view.shown_mines().any(|mine| Some(mine) == next) {
            self.tell(Notice::MineInSight);
        } else if next.is_some_and(|cell| self.is_marked(cell)) {
            self.tell(Notice::MarkedMine);
        } else if is_held_back {
            self.tell(Notice::HeldBack);
        } else {
            let is_new_ground = next.is_some_and(|cell| view.count_at(cell).is_none());
            self.act(Action::Step(direction));
            if is_new_ground {
                self.prompt = self.prompt.map(|prompt| prompt.after_step(&self.view()));
            }
        }
    }

    /// Makes a move, and shows what came of it.
    fn act(&mut self, action: Action) {
        let result = self.make(action);
        if matches!(action, Action::Step(_)) && result.is_ok() {
            self.update_marks();
        }
        let (game, here) = (self.run.game(), self.view().position());
        match (result, game.misstep()) {
            (_, Some(misstep)) => self.show(Event::Explosion(misstep.mine())),
            _ if game.outcome() == Some(Outcome::Caught) => self.show(Event::Catch(here)),
            _ if self.has_ended_a_chapter() => self.show(Event::Ending),
            (Ok(report), _) if report.opened_gate() => {
                self.tell(Notice::GateOpened);
                self.show(Event::GateOpens);
            }
            (Ok(report), _) if report.rescued_bill() => {
                self.tell(Notice::BillRescued);
                self.show(Event::Rescue(here));
            }
            (Ok(report), _) if report.rescued_worm() => {
                self.tell(Notice::WormRescued);
                self.show(Event::Rescue(here));
            }
            (Err(IllegalMove::GateLocked), _) => self.tell(Notice::GateIsLocked),
            (Err(IllegalMove::BillIsWaiting), _) => self.tell(Notice::ExitIsSealed),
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
        if self.run.game().outcome().is_some_and(|outcome| outcome != Outcome::Crossed) {
            self.missed_chance = self.view().advice();
        }
        Ok(report)
    }

    fn update_marks(&mut self) {
        self.marks = self.view().marks().collect();
    }

    fn tell(&mut self, notice: Notice) {
        self.notice = Some((notice, self.shown_for));
    }

    fn show(&mut self, event: Event) {
        self.animation = Some(Animation::of(event));
    }
}
