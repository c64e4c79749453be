use super::counts::Counts;
use crate::Direction::{Horizontal, Vertical};
use crate::cells::{Cells, LONGEST_SHIP};
use crate::chances::Afloat;
use crate::strategy::lattice;

/// Where the untouched ships can lie.
pub(super) struct Coverage {
    /// How many placements cover each cell.
    pub(super) counts: Counts,
    /// The lattice on which to look for the shortest ship that is longer than one cell.
    pub(super) lattice: Cells,
}

impl Coverage {
    /// `None` if some ship has no room.
    #[inline]
    pub(super) fn of(untried: Cells, afloat: Afloat) -> Option<Self> {
        let mut counts = Counts::default();
        let mut lattice = None;
        for _ in 0..afloat.count(1) {
            if untried.is_empty() {
                return None;
            }
            counts.add_both(untried, Cells::NONE);
        }
        // Where a line of the current length can start, in each direction.
        let (mut across, mut down) = (untried, untried);
        for length in 2..LONGEST_SHIP + 1 {
            across = untried & across.backward(Horizontal);
            down = untried & down.backward(Vertical);
            for _ in 0..afloat.count(length) {
                let reach = add_ship(&mut counts, across, down, length);
                if reach.is_empty() {
                    return None;
                }
                lattice.get_or_insert_with(|| lattice::nearest_to_done(length, reach));
            }
        }
        Some(Self { counts, lattice: lattice.unwrap_or(Cells::NONE) })
    }
}

/// Counts the placements of one ship from these starts, and returns the cells that they cover.
/// Both directions go together, which halves the additions.
// Inlined, the counts would compete with the caller for registers.
#[inline(never)]
fn add_ship(counts: &mut Counts, mut across: Cells, mut down: Cells, length: usize) -> Cells {
    let mut reach = Cells::NONE;
    for _ in 0..length {
        counts.add_both(across, down);
        reach |= across | down;
        (across, down) = (across.forward(Horizontal), down.forward(Vertical));
    }
    reach
}
