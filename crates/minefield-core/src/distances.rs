use alloc::collections::VecDeque;
use alloc::vec::Vec;

use crate::Cell;

/// The fewest steps from any of `sources` to each cell, going on only from cells that are `passable`.
pub(crate) fn distances(
    sources: impl Iterator<Item = Cell>,
    passable: impl Fn(Cell) -> bool,
) -> Vec<Option<usize>> {
    let mut distances = alloc::vec![None; Cell::COUNT];
    let mut queue = VecDeque::new();
    for source in sources {
        distances[source.index()] = Some(0);
        queue.push_back((source, 0));
    }
    while let Some((cell, distance)) = queue.pop_front() {
        for next in cell.neighbours() {
            if distances[next.index()].is_none() {
                distances[next.index()] = Some(distance + 1);
                if passable(next) {
                    queue.push_back((next, distance + 1));
                }
            }
        }
    }
    distances
}
