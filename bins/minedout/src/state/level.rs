//! A level on the screen: keys and time go to the session, and notices and animations come back.

use std::time::Duration;

use minefield_core::{Action, Cell, Direction, Event, Game, IllegalMove, Replay, Session, View};
use parlour_term::{Arrow, Key, Press};

/// Long enough to read, even for someone who keeps walking.
const NOTICE_TIME: Duration = Duration::from_secs(4);
const ANIMATION_TIME: Duration = Duration::from_millis(900);

/// Something that has just happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    HeldBack,
    MineInSight,
    MarkedMine,
    /// While this shows, Space pays.
    HintPrice(u64),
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
pub(crate) enum Next {
    Stay,
    Pause,
    /// The level is over, and the player has seen enough of it.
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Spreader { row: usize },
    Rescue(Cell),
    GateOpens,
    Explosion(Cell),
    Catch(Cell),
    Ending,
}

/// What moves on the screen for a moment. Any key ends it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Animation {
    pub(crate) effect: Effect,
    shown_for: Duration,
}

impl Animation {
    fn of(effect: Effect) -> Self {
        Self { effect, shown_for: Duration::ZERO }
    }

    /// From 0 to just under 1.
    pub(crate) fn progress(self) -> f32 {
        self.shown_for.div_duration_f32(ANIMATION_TIME)
    }

    /// Whether the clock waits for it. The others hide nothing that a player needs.
    fn holds_up_play(self) -> bool {
        !matches!(self.effect, Effect::Rescue(_) | Effect::GateOpens)
    }

    fn time_left(self) -> Duration {
        ANIMATION_TIME - self.shown_for
    }

    /// `None` once it has run its length.
    fn after(self, time: Duration) -> Option<Self> {
        (time < self.time_left()).then(|| Self { shown_for: self.shown_for + time, ..self })
    }
}

/// One level, from its first frame until the player leaves its replay.
pub(crate) struct LevelState {
    session: Session,
    /// With the time that it has left.
    notice: Option<(Notice, Duration)>,
    animation: Option<Animation>,
    /// Once the level is over.
    replay: Option<Replay>,
}

impl LevelState {
    pub(crate) fn new(session: Session) -> Self {
        let view = session.view();
        let spreader_row = view.spreader_row().filter(|_| view.trail().len() == 1);
        let animation = spreader_row.map(|row| Animation::of(Effect::Spreader { row }));
        Self { session, notice: None, animation, replay: None }
    }

    pub(crate) fn session(&self) -> &Session {
        &self.session
    }

    pub(crate) fn view(&self) -> View<'_> {
        self.session.view()
    }

    pub(crate) fn notice(&self) -> Option<Notice> {
        self.notice.map(|(notice, _)| notice)
    }

    pub(crate) fn animation(&self) -> Option<Animation> {
        self.animation
    }

    /// The level as it was at the moment that the replay has reached, if that is running.
    pub(crate) fn replay(&self) -> Option<&Game> {
        self.replay.as_ref()?.game()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.session.game().outcome().is_some()
    }

    pub(crate) fn next_level(&mut self) {
        if self.session.next_level() {
            *self = Self::new(self.session.clone());
        }
    }

    pub(crate) fn retire(&mut self) {
        self.session.retire();
    }

    pub(crate) fn advance(&mut self, time: Duration) {
        let hold_up = self.animation.filter(|animation| animation.holds_up_play());
        self.animation = self.animation.and_then(|animation| animation.after(time));
        let time = time.saturating_sub(hold_up.map_or(Duration::ZERO, Animation::time_left));
        self.notice =
            self.notice.and_then(|(notice, left)| Some((notice, left.checked_sub(time)?)));
        if self.is_over() {
            self.replay.get_or_insert_with(|| self.session.replay()).advance(time);
        } else {
            self.play(Action::Wait(time));
        }
    }

    pub(crate) fn press(&mut self, press: Press) -> Next {
        let was_held_up = self.animation.take().is_some_and(Animation::holds_up_play);
        let knows_the_price = matches!(self.notice(), Some(Notice::HintPrice(_)));
        self.notice.take_if(|(notice, _)| notice.answers_a_key());
        match press.key {
            Key::SPACE | Key::Esc if self.is_over() && !was_held_up => return Next::Leave,
            _ if self.is_over() => {}
            Key::Esc => return Next::Pause,
            Key::SPACE if was_held_up => {}
            Key::SPACE => match self.session.hint_price() {
                Some(price) if !knows_the_price => self.tell(Notice::HintPrice(price)),
                _ => {
                    self.notice = None;
                    self.play(Action::Hint);
                }
            },
            // The spreader changes nothing near the start, so a step that skips it is still the one meant.
            key => key.wasd().into_iter().for_each(|way| self.step(way, press.is_repeat)),
        }
        Next::Stay
    }

    fn step(&mut self, way: Arrow, is_repeat: bool) {
        let direction = match way {
            Arrow::Up => Direction::Up,
            Arrow::Left => Direction::Left,
            Arrow::Down => Direction::Down,
            Arrow::Right => Direction::Right,
        };
        let result = self.session.press(direction, is_repeat);
        self.show(result);
    }

    fn play(&mut self, action: Action) {
        let result = self.session.play(action);
        self.show(result);
    }

    /// Shows what came of a move.
    fn show(&mut self, result: Result<Vec<Event>, IllegalMove>) {
        match result {
            Ok(events) => events.into_iter().for_each(|event| self.show_event(event)),
            Err(IllegalMove::HeldKey) => self.tell(Notice::HeldBack),
            Err(IllegalMove::ShownMine) => self.tell(Notice::MineInSight),
            Err(IllegalMove::MarkedMine) => self.tell(Notice::MarkedMine),
            Err(IllegalMove::GateLocked) => self.tell(Notice::GateIsLocked),
            Err(IllegalMove::BillIsWaiting) => self.tell(Notice::ExitIsSealed),
            Err(_) => {}
        }
    }

    fn show_event(&mut self, event: Event) {
        let here = self.view().position();
        let (notice, effect) = match event {
            Event::WormRescued => (Some(Notice::WormRescued), Effect::Rescue(here)),
            Event::BillRescued => (Some(Notice::BillRescued), Effect::Rescue(here)),
            Event::GateOpened => (Some(Notice::GateOpened), Effect::GateOpens),
            Event::Exploded(mine) => (None, Effect::Explosion(mine)),
            Event::Caught => (None, Effect::Catch(here)),
            Event::ChapterFinished => (None, Effect::Ending),
            Event::Crossed => return,
        };
        self.animation = Some(Animation::of(effect));
        if let Some(notice) = notice {
            self.tell(notice);
        }
    }

    fn tell(&mut self, notice: Notice) {
        self.notice = Some((notice, NOTICE_TIME));
    }
}
