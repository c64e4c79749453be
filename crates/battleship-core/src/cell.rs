//! The squares of the board.

use core::fmt;
use core::str::FromStr;

/// A square of the board, written as a column from A to J and a row from 1 to 10.
///
/// ```
/// use battleship_core::Cell;
///
/// let cell: Cell = "b3".parse()?;
/// assert_eq!((cell.column(), cell.row(), cell.to_string()), (1, 2, "B3".into()));
/// # Ok::<(), battleship_core::ParseCellError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// How many columns the board has, and how many rows.
    pub const SIDE: usize = 10;
    /// How many cells it has.
    pub const COUNT: usize = Self::SIDE * Self::SIDE;
    /// The top left cell.
    pub const A1: Self = Self(0);

    /// The cell in a column and row, both counted from 0, if that is on the board.
    pub fn new(column: usize, row: usize) -> Option<Self> {
        (column < Self::SIDE && row < Self::SIDE).then(|| Self::at(row * Self::SIDE + column))
    }

    /// Every cell, row by row.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::at)
    }

    /// The column, counted from 0.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % Self::SIDE
    }

    /// The row, counted from 0.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / Self::SIDE
    }

    /// The cell so many columns to the right and rows down, if that is on the board.
    pub fn shifted(self, columns: isize, rows: isize) -> Option<Self> {
        Self::new(self.column().checked_add_signed(columns)?, self.row().checked_add_signed(rows)?)
    }

    /// Its place in [`all`](Self::all).
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u8)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&alloc::format!("{}{}", char::from(b'A' + self.column() as u8), self.row() + 1))
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why some text is not a [`Cell`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseCellError {
    /// It is not a letter and then a number.
    #[error("a cell is a column and a row, such as B3")]
    Malformed,
    /// The column is past J.
    #[error("columns run from A to J")]
    Column,
    /// The row is 0, or past 10.
    #[error("rows start at 1 and end at 10")]
    Row,
}

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let [letter, digits @ ..] = text.as_bytes() else { return Err(ParseCellError::Malformed) };
        if !letter.is_ascii_alphabetic()
            || digits.is_empty()
            || !digits.iter().all(u8::is_ascii_digit)
        {
            return Err(ParseCellError::Malformed);
        }
        let row = match text[1..].parse() {
            Ok(number @ 1..=Self::SIDE) => number - 1,
            _ => return Err(ParseCellError::Row),
        };
        let column = usize::from(letter.to_ascii_uppercase() - b'A');
        Self::new(column, row).ok_or(ParseCellError::Column)
    }
}
