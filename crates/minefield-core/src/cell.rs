//! Places on the field: cells, directions and areas.

use core::fmt;

/// A square of the field. Columns and rows are counted from 0 at the top left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

/// A way to step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Direction {
    /// Towards the exit's row.
    Up,
    /// Towards column 0.
    Left,
    /// Towards the starting row.
    Down,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    /// One step, as columns to the right and rows down.
    #[inline]
    pub(crate) const fn offset(self) -> (isize, isize) {
        match self {
            Self::Up => (0, -1),
            Self::Left => (-1, 0),
            Self::Down => (0, 1),
            Self::Right => (1, 0),
        }
    }
}

impl Cell {
    /// How many columns the field has.
    pub const COLUMNS: usize = 38;
    /// How many rows it has.
    pub const ROWS: usize = 18;
    /// How many cells it has.
    pub const COUNT: usize = Self::COLUMNS * Self::ROWS;
    /// Where the player starts: the middle of the bottom row.
    pub const START: Self = Self::at(Self::COLUMNS / 2, Self::ROWS - 1);

    /// The cell in a column and row, if that is on the field.
    #[inline]
    pub fn new(column: usize, row: usize) -> Option<Self> {
        (column < Self::COLUMNS && row < Self::ROWS).then(|| Self::at(column, row))
    }

    /// Every cell, row by row.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(|index| Self::at(index % Self::COLUMNS, index / Self::COLUMNS))
    }

    /// The column.
    #[inline]
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// The row.
    #[inline]
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// Its place in [`all`](Self::all).
    #[inline]
    pub const fn index(self) -> usize {
        self.row() * Self::COLUMNS + self.column()
    }

    /// Whether it is in the top or the bottom row, which hold no mines.
    #[inline]
    pub const fn is_in_safe_row(self) -> bool {
        self.row() == 0 || self.row() == Self::ROWS - 1
    }

    /// The next cell in a direction, unless the fence is there.
    #[inline]
    pub fn neighbour(self, direction: Direction) -> Option<Self> {
        let (right, down) = direction.offset();
        self.offset(right, down)
    }

    /// The cells that a count here covers.
    #[inline]
    pub fn neighbours(self) -> impl Iterator<Item = Self> + Clone {
        Direction::ALL.into_iter().filter_map(move |direction| self.neighbour(direction))
    }

    #[inline]
    pub(crate) const fn at(column: usize, row: usize) -> Self {
        Self { row: row as u8, column: column as u8 }
    }

    #[inline]
    pub(crate) fn offset(self, right: isize, down: isize) -> Option<Self> {
        Self::new(self.column().wrapping_add_signed(right), self.row().wrapping_add_signed(down))
    }

    #[inline]
    pub(crate) fn distance(self, other: Self) -> usize {
        self.column().abs_diff(other.column()) + self.row().abs_diff(other.row())
    }
}

/// As `[column, row]`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.column, self.row)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A marked rectangle of cells, such as that in which to look for a cell that opens the gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    top_left: Cell,
    bottom_right: Cell,
}

impl Area {
    /// The rectangle between two opposite corners, both included.
    pub fn new(corner: Cell, opposite: Cell) -> Self {
        let pick = |side: fn(usize, usize) -> usize| {
            Cell::at(side(corner.column(), opposite.column()), side(corner.row(), opposite.row()))
        };
        Self { top_left: pick(usize::min), bottom_right: pick(usize::max) }
    }

    /// The smallest that holds all of these.
    pub(crate) fn holding(cells: impl Iterator<Item = Cell>) -> Option<Self> {
        cells.map(|cell| Self::new(cell, cell)).reduce(|one, other| {
            let top_left = Self::new(one.top_left, other.top_left).top_left;
            Self::new(top_left, Self::new(one.bottom_right, other.bottom_right).bottom_right)
        })
    }

    pub(crate) fn centre(self) -> Cell {
        let Self { top_left, bottom_right } = self;
        Cell::at(
            (top_left.column() + bottom_right.column()) / 2,
            (top_left.row() + bottom_right.row()) / 2,
        )
    }

    /// Row by row.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let columns = self.top_left.column()..=self.bottom_right.column();
        let rows = self.top_left.row()..=self.bottom_right.row();
        rows.flat_map(move |row| columns.clone().map(move |column| Cell::at(column, row)))
    }

    /// Its top left cell.
    pub fn top_left(self) -> Cell {
        self.top_left
    }

    /// Its bottom right cell.
    pub fn bottom_right(self) -> Cell {
        self.bottom_right
    }

    /// Whether a cell lies in it.
    pub fn contains(self, cell: Cell) -> bool {
        (self.top_left.column()..=self.bottom_right.column()).contains(&cell.column())
            && (self.top_left.row()..=self.bottom_right.row()).contains(&cell.row())
    }
}
