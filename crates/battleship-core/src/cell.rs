//! The squares of the board.

use core::fmt;
use core::str::FromStr;

use crate::Size;

/// A square, written as a column's letter and a row's number.
///
/// It can be any square of the largest board, from A1 to K11. A [`Size`] says which a game has.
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
    /// How far apart the indices of two cells in a column are. It is the same on every board, so
    /// that bitboards shift by a constant.
    pub(crate) const STRIDE: usize = Size::LONGEST_SIDE;
    /// How many cells the largest board has. An array this long can be indexed by [`index`](Self::index).
    pub const COUNT: usize = Self::STRIDE * Self::STRIDE;
    /// The top left cell.
    pub const A1: Self = Self(0);

    /// The cell in a column and row, both counted from 0, if the largest board has it.
    pub fn new(column: usize, row: usize) -> Option<Self> {
        (column < Self::STRIDE && row < Self::STRIDE).then(|| Self::at(row * Self::STRIDE + column))
    }

    /// The column, counted from 0.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % Self::STRIDE
    }

    /// The column's letter.
    pub const fn letter(self) -> char {
        (b'A' + self.column() as u8) as char
    }

    /// The row, counted from 0.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / Self::STRIDE
    }

    /// The cell so many columns to the right and rows down, if the largest board has it.
    pub fn shifted(self, columns: isize, rows: isize) -> Option<Self> {
        Self::new(self.column().checked_add_signed(columns)?, self.row().checked_add_signed(rows)?)
    }

    /// A number below [`COUNT`](Self::COUNT), which rises row by row. A smaller board skips some.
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
        f.pad(&alloc::format!("{}{}", self.letter(), self.row() + 1))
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
    /// The column is past K.
    #[error("no board has a column after K")]
    Column,
    /// The row is 0, or past 11.
    #[error("rows start at 1, and no board has more than 11")]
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
            Ok(number @ 1..=Self::STRIDE) => number - 1,
            _ => return Err(ParseCellError::Row),
        };
        let column = usize::from(letter.to_ascii_uppercase() - b'A');
        Self::new(column, row).ok_or(ParseCellError::Column)
    }
}
