//! Stops a held key before it can step on a mine.

use std::time::Duration;

use minefield_core::{Direction, View};

/// Nobody has read a count and decided in less.
const READING_TIME: Duration = Duration::from_millis(350);

/// When each direction's key last came, whether or not it was obeyed.
#[derive(Default)]
pub(crate) struct HeldKeyFilter([Option<Duration>; Direction::ALL.len()]);

impl HeldKeyFilter {
    /// Notes a key, and says whether to ignore it.
    pub(crate) fn holds_back(
        &mut self,
        direction: Direction,
        is_repeat: bool,
        view: &View<'_>,
    ) -> bool {
        let last = self.0[direction as usize].replace(view.elapsed());
        let is_hasty = is_repeat || last.is_some_and(|last| view.elapsed() - last < READING_TIME);
        let is_risky = |next| !view.proved_safe().any(|safe| safe == next);
        is_hasty && view.position().neighbour(direction).is_some_and(is_risky)
    }
}
