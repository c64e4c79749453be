use crate::{Cell, Rng};

/// The marked rectangle in which to look for a cell that opens the gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    top_left: Cell,
    bottom_right: Cell,
}

const COLUMNS: usize = 7;
const ROWS: usize = 5;

impl Area {
    /// The rectangle between two opposite corners, both included.
    pub fn new(corner: Cell, opposite: Cell) -> Self {
        let pick = |side: fn(usize, usize) -> usize| {
            Cell::at(side(corner.column(), opposite.column()), side(corner.row(), opposite.row()))
        };
        Self { top_left: pick(usize::min), bottom_right: pick(usize::max) }
    }

    /// Holds `key` anywhere, so that its shape gives nothing more away, and stays off the safe rows.
    pub(crate) fn around(key: Cell, rng: &mut Rng) -> Self {
        let columns_before_key = rng.below(COLUMNS as u32) as usize;
        let rows_above_key = rng.below(ROWS as u32) as usize;
        let left = key.column().saturating_sub(columns_before_key).min(Cell::COLUMNS - COLUMNS);
        let top = key.row().saturating_sub(rows_above_key).clamp(1, Cell::ROWS - 1 - ROWS);
        Self::new(Cell::at(left, top), Cell::at(left + COLUMNS - 1, top + ROWS - 1))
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
