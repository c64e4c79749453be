//! Stops a held key before it can step on a mine.

use std::time::Duration;

use minefield_core::{Direction, View};

/// Nobody has read a count and decided in less.
const READING_TIME: Duration = Duration::from_millis(350);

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
        view: &View<'_>,
    ) -> bool {
        let now = view.elapsed();
        let last = self.last.replace((direction, now));
        let is_hasty =
            last.is_some_and(|(way, then)| way == direction && now - then < READING_TIME);
        let is_risky = |next| !view.proved_safe().any(|safe| safe == next);
        (is_repeat || is_hasty) && view.position().neighbour(direction).is_some_and(is_risky)
    }
}
