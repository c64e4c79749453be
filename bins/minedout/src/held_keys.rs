//! Stops a held key before it can step on a mine.

use std::time::Duration;

use minefield_core::{Direction, View};

/// A desktop waits up to a second before it repeats a held key, and that looks like a second press.
const LONGEST_REPEAT_DELAY: Duration = Duration::from_millis(1200);

/// Guards only a run of one key. If turns were guarded too, mashing all four keys would take every
/// provable step and no other, and so solve the field.
#[derive(Default)]
pub(crate) struct HeldKeyFilter {
    /// The last direction and when it came, whether or not it was obeyed.
    last: Option<(Direction, Duration)>,
}

impl HeldKeyFilter {
    /// Notes a key, and says whether to ignore it.
    pub(crate) fn holds_back(
        &mut self,
        direction: Direction,
        is_repeat: bool,
        now: Duration,
        view: &View<'_>,
    ) -> bool {
        let last = self.last.replace((direction, now));
        let is_hasty =
            last.is_some_and(|(way, then)| way == direction && now - then < LONGEST_REPEAT_DELAY);
        let is_risky = |next| !view.proved_safe().any(|safe| safe == next);
        (is_repeat || is_hasty) && view.position().neighbour(direction).is_some_and(is_risky)
    }
}
