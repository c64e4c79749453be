use crate::Cell;
use crate::cells::Cells;

/// Enough for the 36 placements of a whole fleet that can cover one cell.
const DIGITS: usize = 6;

/// A small number for every cell, as one bitboard for each binary digit, so that one addition
/// serves the whole board.
#[derive(Clone, Copy, Default)]
pub(super) struct Counts([Cells; DIGITS]);

impl Counts {
    /// Adds one to each of `cells`.
    #[inline]
    pub(super) fn add(&mut self, cells: Cells) {
        let mut carry = cells;
        for digit in &mut self.0 {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
    }

    #[inline]
    pub(super) fn at(&self, cell: Cell) -> u64 {
        self.0.iter().rev().fold(0, |count, digit| 2 * count + u64::from(digit.contains(cell)))
    }

    /// The highest count `among` some cells, and those that have it.
    #[inline]
    pub(super) fn highest(&self, among: Cells) -> (u64, Cells) {
        self.0.iter().rev().fold((0, among), |(count, cells), &digit| {
            if cells.meets(digit) { (2 * count + 1, cells & digit) } else { (2 * count, cells) }
        })
    }
}
