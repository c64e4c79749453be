use super::placements::Placement;
use crate::Cell;
use crate::cells::Cells;

/// What a shot is worth, for the few cells around some hits.
pub(super) struct Scores {
    /// Those that have been given a score.
    pub(super) cells: Cells,
    by_cell: [u64; Cell::COUNT],
}

impl Scores {
    pub(super) fn new() -> Self {
        Self { cells: Cells::NONE, by_cell: [0; Cell::COUNT] }
    }

    #[inline]
    pub(super) fn add(&mut self, placement: &Placement, worth: u64) {
        self.cells |= placement.line;
        for cell in placement.cells() {
            self.by_cell[cell.index()] += worth;
        }
    }

    pub(super) fn of(&self, cell: Cell) -> u64 {
        self.by_cell[cell.index()]
    }
}
