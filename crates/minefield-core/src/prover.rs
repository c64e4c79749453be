use crate::hint::{distances, towards};
use crate::{Bot, Cell, Direction, View};

/// The built-in bot. It rescues every worm, opens the gate and leaves, and steps only where it has
/// proved that it is safe. On a field of your own it walks straight up once nothing more can be proved.
#[derive(Clone, Debug, Default)]
pub struct Prover {
    /// The cell that it is walking to.
    target: Option<Cell>,
}

impl Bot for Prover {
    fn step(&mut self, view: &View<'_>) -> Direction {
        let next_target = || {
            let for_a_worm = view.worms().next().and_then(|_| towards(view, view.worms()));
            Some(for_a_worm.or_else(|| view.advice())?.cell())
        };
        // A target from before the first step belongs to an earlier game.
        self.target = self
            .target
            .filter(|&target| view.count_at(target).is_none() && view.trail().len() > 1)
            .or_else(next_target);
        let Some(target) = self.target else { return Direction::Up };

        let is_trail = |cell| view.count_at(cell).is_some();
        let distances = distances([target].into_iter(), is_trail);
        let distance = |&direction: &Direction| {
            let next = view
                .position()
                .neighbour(direction)
                .filter(|&next| next == target || is_trail(next));
            next.and_then(|next| distances[next.index()]).unwrap_or(usize::MAX)
        };

        Direction::ALL.into_iter().min_by_key(distance).unwrap_or(Direction::Up)
    }
}
