//! The ways to turn or mirror a board onto itself.

use alloc::vec::Vec;

use crate::cells::Cells;
use crate::{Cell, Size};

#[derive(Clone, Copy)]
pub(super) struct Symmetry {
    size: Size,
    mirrors: bool,
    flips: bool,
    transposes: bool,
}

impl Symmetry {
    /// Eight for a square, and four for any other board.
    pub(super) fn all(size: Size) -> Vec<Self> {
        let count = if size.columns() == size.rows() { 8 } else { 4 };
        let numbered =
            |n: u8| Self { size, mirrors: n & 1 != 0, flips: n & 2 != 0, transposes: n & 4 != 0 };
        (0..count).map(numbered).collect()
    }

    pub(super) fn of(self, cell: Cell) -> Cell {
        let last = self.size.last_cell();
        let column = if self.mirrors { last.column() - cell.column() } else { cell.column() };
        let row = if self.flips { last.row() - cell.row() } else { cell.row() };
        let (column, row) = if self.transposes { (row, column) } else { (column, row) };
        Cell::at(row * Cell::STRIDE + column)
    }

    pub(super) fn of_all(self, cells: Cells) -> Cells {
        cells.iter().fold(Cells::NONE, |images, cell| images | self.of(cell).into())
    }
}
