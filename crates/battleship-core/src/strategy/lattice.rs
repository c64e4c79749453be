//! Every ship of length `n` crosses every `n`th diagonal, so a search need not try the rest.

use crate::Direction;
use crate::cells::{Cells, LONGEST_SHIP};

/// By spacing: the rising and the falling diagonals at each offset.
static LATTICES: [[Cells; 2 * LONGEST_SHIP]; LONGEST_SHIP + 1] = {
    let mut lattices = [[Cells::NONE; 2 * LONGEST_SHIP]; LONGEST_SHIP + 1];
    let mut spacing = 1;
    while spacing <= LONGEST_SHIP {
        let mut place = 0;
        while place < 2 * spacing {
            lattices[spacing][place] = Cells::diagonals(spacing, place / 2, place % 2 == 0);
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
pub(super) fn nearest_to_done(spacing: usize, open: Cells) -> Cells {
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
pub(super) fn for_ship(length: usize, untried: Cells) -> Cells {
    nearest_to_done(length, reach(untried, length))
}

/// The cells on which an untouched ship of this length can lie.
fn reach(untried: Cells, length: usize) -> Cells {
    let along = |direction| {
        (1..length)
            .fold(untried.starts(direction, length), |cells, _| cells | cells.forward(direction))
    };
    along(Direction::Horizontal) | along(Direction::Vertical)
}
