//! Where the ships afloat can lie over the hits that no wreck explains.

use alloc::vec::Vec;

use crate::afloat::Afloat;
use crate::cells::Cells;
use crate::{Cell, Direction};

/// A place for a ship afloat.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placement {
    pub(super) line: Cells,
    start: Cell,
    direction: Direction,
    length: usize,
    /// How many ships afloat are that long.
    pub(super) ships: u64,
}

impl Placement {
    /// The cells of the line. Stepping along it is quicker than searching a bitboard.
    #[inline]
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        let (start, stride) = (self.start.index(), self.direction.stride());
        (0..self.length).map(move |step| Cell::at(start + step * stride))
    }
}

/// Fills `found` with each place that has both `wounded` and `untried` cells, and no others.
pub(super) fn find(afloat: Afloat, wounded: Cells, untried: Cells, found: &mut Vec<Placement>) {
    found.clear();
    find_along(Direction::Horizontal, afloat, wounded, untried, found);
    find_along(Direction::Vertical, afloat, wounded, untried, found);
}

// Inlined so that each direction shifts by a constant.
#[inline(always)]
fn find_along(
    direction: Direction,
    afloat: Afloat,
    wounded: Cells,
    untried: Cells,
    found: &mut Vec<Placement>,
) {
    let open = wounded | untried;
    // Where a line of the current length can start so as to lie wholly on each of the three sets.
    let (mut on_open, mut on_wounded, mut on_untried) = (open, wounded, untried);
    for length in 2..afloat.longest() + 1 {
        on_open = open & on_open.backward(direction);
        on_wounded = wounded & on_wounded.backward(direction);
        on_untried = untried & on_untried.backward(direction);
        let ships = afloat.count(length) as u64;
        if ships > 0 {
            for start in (on_open - on_wounded - on_untried).iter() {
                let line = Cells::line(start, direction, length);
                found.push(Placement { line, start, direction, length, ships });
            }
        }
    }
}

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
            let score = &mut self.by_cell[cell.index()];
            *score = score.saturating_add(worth);
        }
    }

    pub(super) fn of(&self, cell: Cell) -> u64 {
        self.by_cell[cell.index()]
    }
}
