//! Counts, for every cell at once, the placements of the untouched ships.

use crate::Cell;
use crate::Direction::{Horizontal, Vertical};
use crate::afloat::Afloat;
use crate::cells::Cells;
use crate::strategy::hunt;

/// Where the untouched ships can lie.
pub(super) struct Coverage {
    /// How many placements cover each cell.
    pub(super) counts: Counts,
    /// The lattice on which to look for the shortest ship that is longer than one cell.
    pub(super) lattice: Cells,
}

impl Coverage {
    /// `None` if some ship has no room.
    #[inline]
    pub(super) fn of(untried: Cells, afloat: Afloat) -> Option<Self> {
        let mut counts = Counts::default();
        let mut lattice = None;
        for _ in 0..afloat.count(1) {
            if untried.is_empty() {
                return None;
            }
            counts.add_both::<ONES>(untried, Cells::NONE);
        }
        // Where a line of the current length can start, in each direction.
        let (mut across, mut down) = (untried, untried);
        for length in 2..afloat.longest() + 1 {
            across = untried & across.backward(Horizontal);
            down = untried & down.backward(Vertical);
            let ships = afloat.count(length);
            if ships == 0 {
                continue;
            }
            if (across | down).is_empty() {
                return None;
            }
            let reach = add_ships(&mut counts, across, down, length, ships);
            lattice.get_or_insert_with(|| hunt::nearest_lattice(length, reach));
        }
        Some(Self { counts, lattice: lattice.unwrap_or(Cells::NONE) })
    }
}

/// Counts the placements of some ships of one length from these starts, and returns the cells that
/// they cover. Both directions go together, and so do two ships, which saves additions.
#[inline]
fn add_ships(
    counts: &mut Counts,
    mut across: Cells,
    mut down: Cells,
    length: usize,
    ships: usize,
) -> Cells {
    let mut reach = Cells::NONE;
    for _ in 0..length {
        for _ in 0..ships / 2 {
            counts.add_both::<TWOS>(across, down);
        }
        if ships % 2 == 1 {
            counts.add_both::<ONES>(across, down);
        }
        reach |= across | down;
        (across, down) = (across.forward(Horizontal), down.forward(Vertical));
    }
    reach
}

/// Enough for all the placements that can cover one cell: at most 12 for each of 12 ships.
const DIGITS: usize = 8;
/// The places of the two lowest digits.
const ONES: usize = 0;
const TWOS: usize = 1;

/// A small number for every cell, as one bitboard for each binary digit, so that one addition
/// serves the whole board.
#[derive(Clone, Copy, Default)]
pub(super) struct Counts([Cells; DIGITS]);

/// The highest count among some cells, and those that have it.
pub(super) struct Highest {
    pub(super) count: u64,
    pub(super) cells: Cells,
}

impl Counts {
    /// Adds one in this digit to each cell, for each of the two sets that has it.
    // Inlined, the digits would compete with the caller's bitboards for registers.
    #[inline(never)]
    fn add_both<const DIGIT: usize>(&mut self, one: Cells, other: Cells) {
        let (lowest, higher) = self.0[DIGIT..].split_first_mut().expect("it is a digit");
        let in_only_one = one ^ other;
        let mut carry = (one & other) | (*lowest & in_only_one);
        *lowest = *lowest ^ in_only_one;
        for digit in higher {
            if carry.is_empty() {
                break;
            }
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
    }

    #[inline]
    pub(super) fn at(&self, cell: Cell) -> u64 {
        self.0.iter().rev().fold(0, |count, digit| 2 * count + u64::from(digit.contains(cell)))
    }

    /// From the top digit down, keeps the cells that have a one there, if any has.
    #[inline]
    pub(super) fn highest(&self, among: Cells) -> Highest {
        let mut highest = Highest { count: 0, cells: among };
        for &digit in self.0.iter().rev() {
            highest.count *= 2;
            if highest.cells.meets(digit) {
                highest.count += 1;
                highest.cells = highest.cells & digit;
            }
        }
        highest
    }
}
