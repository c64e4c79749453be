use core::iter;

use crate::Cell;

/// A set of cells: one word a row, one bit a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cells([u64; Cell::ROWS]);

impl Cells {
    const WHOLE_ROW: u64 = (1 << Cell::COLUMNS) - 1;

    pub(crate) fn safe_rows() -> Self {
        let mut rows = Self::default();
        (rows.0[0], rows.0[Cell::ROWS - 1]) = (Self::WHOLE_ROW, Self::WHOLE_ROW);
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
        let in_row = |row: usize| self.0.get(row).map_or(0, |bits| bits << 1 >> cell.column());
        let (above, level, below) =
            (in_row(cell.row().wrapping_sub(1)), in_row(cell.row()), in_row(cell.row() + 1));
        ((above >> 1 & 1) + (level & 1) + (level >> 2 & 1) + (below >> 1 & 1)) as usize
    }

    pub(crate) fn covers_every_column(&self) -> bool {
        self.0.iter().fold(0, |columns, row| columns | row) == Self::WHOLE_ROW
    }

    /// Row by row.
    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.0.into_iter().enumerate().flat_map(|(row, mut bits)| {
            iter::from_fn(move || {
                let column = (bits != 0).then(|| bits.trailing_zeros())?;
                bits &= bits - 1;
                Some(Cell::at(column as usize, row))
            })
        })
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| _ = set.insert(cell));
        set
    }
}
