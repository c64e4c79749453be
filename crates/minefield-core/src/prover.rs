use crate::distances::distances;
use crate::hint::{towards, towards_the_goal};
use crate::{Bot, Cell, Direction, View};

/// The built-in bot. It rescues every worm, opens the gate, fetches Bill and leaves, and steps only where it has
/// proved that it is safe. On a field of your own it walks straight up once nothing more can be proved.
#[derive(Clone, Debug, Default)]
pub struct Prover {
    /// The cell that it is walking to.
    target: Option<Cell>,
}

impl Bot for Prover {
    fn step(&mut self, view: &View<'_>) -> Direction {
        let is_trail = |cell| view.count_at(cell).is_some();
        // A target from before the first step belongs to an earlier game.
        let is_new_game = view.trail().len() == 1;
        if is_new_game || self.target.is_none_or(is_trail) {
            self.target = next_target(view);
        }
        let Some(target) = self.target else { return Direction::Up };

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

/// A safe cell on the way to a worm, or else to the gate or the exit.
fn next_target(view: &View<'_>) -> Option<Cell> {
    let has_worms = view.worms().next().is_some();
    if has_worms && let Some(cell) = towards(view, view.worms()) {
        return Some(cell);
    }
    towards_the_goal(view)
}
