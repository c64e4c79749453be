//! The search for untouched ships that are longer than one cell, as `expert` and `admiral` see it.

use crate::Cell;
use crate::cells::LONGEST_SHIP;
use crate::chances::{CERTAIN, Posterior};

/// The two shortest lengths of which a ship is probably still untouched.
pub(super) fn shortest_two(posterior: &Posterior) -> (Option<usize>, Option<usize>) {
    let mut hunted = (2..=LONGEST_SHIP).filter(|&length| posterior.untouched[length] > CERTAIN / 2);
    (hunted.next(), hunted.next())
}

/// For each cell, the chance of such a ship of each length, times the `worth` of that length.
#[inline]
pub(super) fn worth_of_finding(
    posterior: &Posterior,
    worth: impl Fn(usize) -> i64,
) -> [i64; Cell::COUNT] {
    let mut finding = [0; Cell::COUNT];
    for length in (2..=LONGEST_SHIP).filter(|&length| posterior.untouched[length] > 0) {
        let worth = worth(length);
        for (sum, &chance) in finding.iter_mut().zip(&posterior.covered[length]) {
            *sum += worth * i64::from(chance);
        }
    }
    finding
}
