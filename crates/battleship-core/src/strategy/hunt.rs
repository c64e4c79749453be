//! The search for untouched ships that are longer than one cell.
//!
//! Every ship of length `n` crosses every `n`th diagonal, so a search need not try the rest. Such a
//! set of diagonals is a *lattice*.

use crate::cells::{Cells, LONGEST_SHIP};
use crate::chances::Posterior;
use crate::sampler::CERTAIN;
use crate::{Cell, Direction};

/// By spacing: the rising and the falling diagonals at each offset.
static LATTICES: [[Cells; 2 * LONGEST_SHIP]; LONGEST_SHIP + 1] = {
    let mut lattices = [[Cells::NONE; 2 * LONGEST_SHIP]; LONGEST_SHIP + 1];
    let mut spacing = 1;
    while spacing <= LONGEST_SHIP {
        let mut place = 0;
        while place < 2 * spacing {
            lattices[spacing][place] = Cells::diagonals(spacing, place % spacing, place < spacing);
            place += 1;
        }
        spacing += 1;
    }
    lattices
};

/// Every second rising diagonal is a colour of a chessboard, and so is every second falling one.
#[inline]
fn distinct(spacing: usize) -> &'static [Cells] {
    &LATTICES[spacing][..if spacing == 2 { 2 } else { 2 * spacing }]
}

/// The lattice of this spacing with the fewest of the `open` cells left to try, or all that tie.
#[inline]
pub(super) fn nearest_lattice(spacing: usize, open: Cells) -> Cells {
    let mut fewest_left = usize::MAX;
    let mut best = Cells::NONE;
    for &lattice in distinct(spacing) {
        let left = (lattice & open).len();
        if left < fewest_left {
            fewest_left = left;
            best = lattice;
        } else if left == fewest_left {
            best |= lattice;
        }
    }
    best
}

/// The lattice that is nearest to finding an untouched ship of this length.
pub(super) fn lattice_for(length: usize, untried: Cells) -> Cells {
    nearest_lattice(length, reach(untried, length))
}

/// The cells on which an untouched ship of this length can lie.
fn reach(untried: Cells, length: usize) -> Cells {
    let along = |direction| {
        (1..length)
            .fold(untried.starts(direction, length), |cells, _| cells | cells.forward(direction))
    };
    along(Direction::Horizontal) | along(Direction::Vertical)
}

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
