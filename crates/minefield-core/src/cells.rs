//! Sets of cells, and distances between cells.

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::ops::{BitAnd, BitOr, Sub};
use core::{array, iter};

use crate::Cell;

/// A set of cells: one word a row, one bit a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cells([u64; Cell::ROWS]);

impl Cells {
    const WHOLE_ROW: u64 = (1 << Cell::COLUMNS) - 1;

    pub(crate) fn safe_rows() -> Self {
        let mut rows = Self::default();
        rows.0[0] = Self::WHOLE_ROW;
        rows.0[Cell::ROWS - 1] = Self::WHOLE_ROW;
        rows
    }

    #[inline]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.0[cell.row()] >> cell.column() & 1 == 1
    }

    /// Says whether the cell is new.
    #[inline]
    pub(crate) fn insert(&mut self, cell: Cell) -> bool {
        let is_new = !self.contains(cell);
        self.0[cell.row()] |= 1 << cell.column();
        is_new
    }

    #[inline]
    pub(crate) fn remove(&mut self, cell: Cell) {
        self.0[cell.row()] &= !(1 << cell.column());
    }

    /// How many of a cell's neighbours are in the set.
    #[inline]
    pub(crate) fn around(&self, cell: Cell) -> usize {
        // Bit 0 is then the column to the left, bit 1 the cell's own, and bit 2 the one to the right.
        let shifted = |row: usize| self.0.get(row).map_or(0, |bits| bits << 1 >> cell.column());
        let above = shifted(cell.row().wrapping_sub(1)) >> 1 & 1;
        let left = shifted(cell.row()) & 1;
        let right = shifted(cell.row()) >> 2 & 1;
        let below = shifted(cell.row() + 1) >> 1 & 1;
        (above + left + right + below) as usize
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// These cells and their neighbours.
    #[inline]
    pub(crate) fn grown(&self) -> Self {
        let row = |row: usize| self.0.get(row).copied().unwrap_or(0);
        Self(array::from_fn(|at| {
            let sideways = (row(at) << 1 | row(at) >> 1) & Self::WHOLE_ROW;
            row(at.wrapping_sub(1)) | row(at) | row(at + 1) | sideways
        }))
    }

    pub(crate) fn covers_every_column(&self) -> bool {
        self.0.iter().fold(0, |columns, row| columns | row) == Self::WHOLE_ROW
    }

    /// Row by row.
    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.0.into_iter().enumerate().flat_map(|(row, mut bits)| {
            iter::from_fn(move || {
                if bits == 0 {
                    return None;
                }
                let column = bits.trailing_zeros();
                // Clears the lowest bit.
                bits &= bits - 1;
                Some(Cell::at(column as usize, row))
            })
        })
    }
}

impl BitOr for Cells {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|row| self.0[row] | other.0[row]))
    }
}

impl BitAnd for Cells {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|row| self.0[row] & other.0[row]))
    }
}

impl Sub for Cells {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|row| self.0[row] & !other.0[row]))
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        for cell in cells {
            set.insert(cell);
        }
        set
    }
}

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
