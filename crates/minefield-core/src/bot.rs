//! The trait for bots, and the built-in one.

use alloc::boxed::Box;

use crate::cells::distances;
use crate::hint::{towards, towards_the_goal};
use crate::view::Counts;
use crate::{Cell, Direction, View};

/// A player. [`Prover`] is the built-in one.
pub trait Bot {
    /// The way to step next.
    fn step(&mut self, view: &View<'_>) -> Direction;
}

impl<B: Bot + ?Sized> Bot for &mut B {
    fn step(&mut self, view: &View<'_>) -> Direction {
        (**self).step(view)
    }
}

impl<B: Bot + ?Sized> Bot for Box<B> {
    fn step(&mut self, view: &View<'_>) -> Direction {
        (**self).step(view)
    }
}

/// The built-in bot. It rescues every worm, opens the gate, fetches Bill and leaves, and steps only where it has
/// proved that it is safe. On a field of your own it walks straight up once nothing more can be proved.
///
/// It remembers the counts that it has seen. If it joins a game in a gust, it may have to walk back to read some.
#[derive(Clone, Debug)]
pub struct Prover {
    /// The cell that it is walking to.
    target: Option<Cell>,
    counts_seen: Counts,
    /// The trail's length when it was last asked.
    trail_length: usize,
}

impl Default for Prover {
    fn default() -> Self {
        Self { target: None, counts_seen: [None; Cell::COUNT], trail_length: 0 }
    }
}

impl Bot for Prover {
    fn step(&mut self, view: &View<'_>) -> Direction {
        let is_new_game = view.trail().len() == 1 || view.trail().len() < self.trail_length;
        if is_new_game {
            *self = Self::default();
        }
        self.remember(view);
        let is_trail = |cell| view.has_visited(cell);
        if self.target.is_none_or(is_trail) {
            self.target = next_target(&View { memory: Some(&self.counts_seen), ..*view });
        }
        let Some(target) = self.target.or_else(|| self.nearest_unread(view)) else {
            return Direction::Up;
        };

        let distances = distances([target].into_iter(), is_trail);
        let distance_after = |&direction: &Direction| match view.position().neighbour(direction) {
            Some(next) if next == target || is_trail(next) => {
                distances[next.index()].unwrap_or(usize::MAX)
            }
            _ => usize::MAX,
        };
        Direction::ALL.into_iter().min_by_key(distance_after).unwrap_or(Direction::Up)
    }
}

impl Prover {
    fn remember(&mut self, view: &View<'_>) {
        self.trail_length = view.trail().len();
        // Nothing is ever hidden on the other levels.
        if view.has_wind() {
            for cell in Cell::all().filter(|&cell| view.has_visited(cell) && !view.is_hidden(cell))
            {
                self.counts_seen[cell.index()] = view.count_at(cell).map(|count| count as u8);
            }
        }
    }

    /// A cell of the trail whose count is hidden, and which it has never seen.
    fn nearest_unread(&self, view: &View<'_>) -> Option<Cell> {
        let steps = distances([view.position()].into_iter(), |cell| view.has_visited(cell));
        let is_unread =
            |cell: &Cell| view.is_hidden(*cell) && self.counts_seen[cell.index()].is_none();
        view.trail().iter().copied().filter(is_unread).min_by_key(|cell| steps[cell.index()])
    }
}

/// A safe cell on the way to a worm, or else to the gate or the exit.
fn next_target(view: &View<'_>) -> Option<Cell> {
    let has_worms = view.worms().next().is_some();
    if has_worms && let Some(cell) = towards(view, view.worms()) {
        return Some(cell);
    }
    towards_the_goal(view)
}
