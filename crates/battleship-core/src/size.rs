//! The size of a board.

use core::fmt;
use core::str::FromStr;

use crate::cells::Cells;
use crate::{Cell, Ship};

/// How many columns and rows a board has. It is written as in `8x10`, columns first.
///
/// ```
/// use battleship_core::Size;
///
/// let size: Size = "8x10".parse()?;
/// assert!(size.contains("H10".parse()?) && !size.contains("I1".parse()?));
/// assert_eq!(size.cells().count(), 80);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    columns: u8,
    rows: u8,
}

/// Why some numbers or some text are not a [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// It is not two numbers with an `x` between them.
    #[error("write a size as columns by rows, such as 8x8")]
    Malformed,
    /// A side is too short or too long.
    #[error("a board has from {} to {} columns and rows", Size::SHORTEST_SIDE, Size::LONGEST_SIDE)]
    OutOfRange,
}

impl Size {
    /// The fewest columns or rows.
    pub const SHORTEST_SIDE: usize = 4;
    /// The most. With one more, the cells of a board would not fit in 128 bits.
    pub const LONGEST_SIDE: usize = 11;
    /// The board of every preset.
    pub const TEN_BY_TEN: Self = Self { columns: 10, rows: 10 };
    /// The board that has every [`Cell`].
    pub const LARGEST: Self =
        Self { columns: Self::LONGEST_SIDE as u8, rows: Self::LONGEST_SIDE as u8 };

    /// A board of this size.
    ///
    /// # Errors
    ///
    /// Unless both numbers are from 4 to 11.
    pub fn new(columns: usize, rows: usize) -> Result<Self, SizeError> {
        let sides = Self::SHORTEST_SIDE..=Self::LONGEST_SIDE;
        if sides.contains(&columns) && sides.contains(&rows) {
            Ok(Self { columns: columns as u8, rows: rows as u8 })
        } else {
            Err(SizeError::OutOfRange)
        }
    }

    /// How many columns there are. They have the letters from A on.
    #[inline]
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// How many rows there are. They have the numbers from 1 on.
    #[inline]
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// Columns times rows.
    #[inline]
    pub const fn cell_count(self) -> usize {
        self.columns() * self.rows()
    }

    /// The cell in a column and row, both counted from 0, if this board has it.
    pub fn cell(self, column: usize, row: usize) -> Option<Cell> {
        Cell::new(column, row).filter(|&cell| self.contains(cell))
    }

    /// The bottom right cell.
    pub fn last_cell(self) -> Cell {
        Cell::new(self.columns() - 1, self.rows() - 1).expect("no board is larger than the largest")
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.board().iter()
    }

    /// Whether a cell is on this board.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.column() < self.columns() && cell.row() < self.rows()
    }

    /// Whether a ship lies wholly on this board.
    pub fn holds(self, ship: Ship) -> bool {
        ship.footprint().is_within(self.board())
    }

    #[inline]
    pub(crate) fn board(self) -> Cells {
        Cells::rectangle(self.columns(), self.rows())
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&alloc::format!("{}x{}", self.columns, self.rows))
    }
}

/// One number alone is a square.
impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let side = |text: &str| text.trim().parse().map_err(|_| SizeError::Malformed);
        let (columns, rows) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Self::new(side(columns)?, side(rows)?)
    }
}
