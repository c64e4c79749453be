//! Stops a held key at the first count that needs reading.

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
        let is_unexplored =
            view.position().neighbour(direction).is_some_and(|cell| view.count_at(cell).is_none());
        is_hasty && is_unexplored && view.mines_nearby() > 0
    }
}
