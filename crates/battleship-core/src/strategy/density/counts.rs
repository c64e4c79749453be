use crate::Cell;
use crate::cells::Cells;

/// Enough for all the placements that can cover one cell: two for each cell of the fleet.
const DIGITS: usize = 6;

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
    /// Adds one to each cell for each of the two sets that has it.
    #[inline]
    pub(super) fn add_both(&mut self, one: Cells, other: Cells) {
        let [units, higher @ ..] = &mut self.0;
        let in_only_one = one ^ other;
        let mut carry = (one & other) | (*units & in_only_one);
        *units = *units ^ in_only_one;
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
