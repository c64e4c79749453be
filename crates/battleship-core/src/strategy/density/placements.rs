//! Scores the places where the ships afloat can lie over the hits that no wreck explains.

use crate::afloat::Afloat;
use crate::cells::Cells;
use crate::{Cell, Direction};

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

    /// Scores each place that has both `wounded` and `untried` cells, and no others.
    ///
    /// `worth` gets its cells and the number of ships afloat that are so long, and may rule it out.
    // Inlined, its loops would compete with the caller for registers.
    #[inline(never)]
    pub(super) fn add_placements(
        &mut self,
        afloat: Afloat,
        wounded: Cells,
        untried: Cells,
        worth: impl Fn(Cells, u64) -> Option<u64> + Copy,
    ) {
        self.add_along(Direction::Horizontal, afloat, wounded, untried, worth);
        self.add_along(Direction::Vertical, afloat, wounded, untried, worth);
    }

    // Inlined so that each direction shifts by a constant.
    #[inline(always)]
    fn add_along(
        &mut self,
        direction: Direction,
        afloat: Afloat,
        wounded: Cells,
        untried: Cells,
        worth: impl Fn(Cells, u64) -> Option<u64>,
    ) {
        let open = wounded | untried;
        // Where a line of the current length can start so as to lie wholly on each of the three sets.
        let (mut on_open, mut on_wounded, mut on_untried) = (open, wounded, untried);
        for length in 2..afloat.longest() + 1 {
            on_open = open & on_open.backward(direction);
            on_wounded = wounded & on_wounded.backward(direction);
            on_untried = untried & on_untried.backward(direction);
            let ships = afloat.count(length) as u64;
            if ships == 0 {
                continue;
            }
            for start in (on_open - on_wounded - on_untried).iter() {
                let line = Cells::line(start, direction, length);
                let Some(worth) = worth(line, ships) else { continue };
                self.cells |= line;
                // Stepping along the line is quicker than searching its bitboard, and one
                // comparison both checks the index and ends the loop.
                let (mut index, stride) = (start.index(), direction.stride());
                let up_to_end = &mut self.by_cell[..index + (length - 1) * stride + 1];
                while let Some(score) = up_to_end.get_mut(index) {
                    *score += worth;
                    index += stride;
                }
            }
        }
    }

    /// The scores of one layout stay in range, but the sum over many may not.
    pub(super) fn add(&mut self, other: &Self) {
        self.cells |= other.cells;
        for cell in other.cells.iter() {
            self.by_cell[cell.index()] = self.of(cell).saturating_add(other.of(cell));
        }
    }

    pub(super) fn of(&self, cell: Cell) -> u64 {
        self.by_cell[cell.index()]
    }
}
