//! What moves on the screen for a moment. Any key ends it.

use std::time::Duration;

use minefield_core::Cell;

const LENGTH: Duration = Duration::from_millis(900);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Spreader { row: usize },
    Rescue(Cell),
    GateOpens,
    Explosion(Cell),
    Catch(Cell),
    Ending,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Animation {
    pub(crate) event: Event,
    shown_for: Duration,
}

impl Animation {
    pub(super) fn of(event: Event) -> Self {
        Self { event, shown_for: Duration::ZERO }
    }

    /// From 0 to just under 1.
    pub(crate) fn progress(self) -> f32 {
        self.shown_for.div_duration_f32(LENGTH)
    }

    /// Whether the clock waits for it. The others hide nothing that a player needs.
    pub(super) fn holds_up_play(self) -> bool {
        !matches!(self.event, Event::Rescue(_) | Event::GateOpens)
    }

    pub(super) fn time_left(self) -> Duration {
        LENGTH - self.shown_for
    }

    /// `None` once it has run its length.
    pub(super) fn after(self, time: Duration) -> Option<Self> {
        (time < self.time_left()).then(|| Self { shown_for: self.shown_for + time, ..self })
    }
}
