//! Where ships may touch: tracks more and more cells, until a proposal is good enough for its use
//! or counts no fleet.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::estimate::Estimate;
use super::places::Places;
use super::proposal::{Draft, Proposal};
use crate::cells::Cells;
use crate::{Cell, Rng, Seed};

const TRIALS: usize = 160;
/// A proposal is good enough to draw from if this many trials succeed.
const ENOUGH_SUCCESSES: usize = 16;
/// An estimate is good enough if its trials are worth this many even draws.
const ENOUGH_WORTH: u64 = 24;
/// Beyond this many nodes, a larger graph costs more time than it saves.
const LARGE_GRAPH: usize = 1000;
/// More at once would mean fewer proposals to build, but larger ones.
const NEWLY_TRACKED: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// To know whether any fleet fits.
    Proof,
    Fleets,
    Chances,
}

/// `None` exactly if no fleet fits.
pub(super) fn proposal_for(purpose: Purpose, places: &Places) -> Option<Proposal> {
    // The trials decide only how fast a proposal is, and not how likely any fleet is.
    let mut rng = Rng::new(Seed::new(0));
    let mut tracked = places.hits;
    loop {
        let proposal = Proposal::new(places, tracked)?;
        if passes_weighted_trials(purpose, &proposal, &mut rng) {
            return Some(proposal);
        }
        match contested_cells(purpose, &proposal, &mut rng) {
            Some(cells) => tracked |= cells,
            None => return Some(proposal),
        }
    }
}

fn passes_weighted_trials(purpose: Purpose, proposal: &Proposal, rng: &mut Rng) -> bool {
    let enough = match purpose {
        // Fleets are drawn blind, so blind trials are the better guide.
        Purpose::Fleets => return false,
        Purpose::Chances if proposal.graph.size() <= LARGE_GRAPH => ENOUGH_WORTH,
        Purpose::Chances | Purpose::Proof => 1,
    };
    Estimate::of(proposal, TRIALS as u64, rng).worth() >= enough
}

/// The cells on which ships collide most often, or `None` if enough draws have no collision.
fn contested_cells(purpose: Purpose, proposal: &Proposal, rng: &mut Rng) -> Option<Cells> {
    let enough = if purpose == Purpose::Chances { TRIALS } else { ENOUGH_SUCCESSES };
    let mut draft = Draft::new(proposal.rules);
    let mut collisions = [0_usize; Cell::COUNT];
    let mut successes = 0;
    for _ in 0..TRIALS {
        proposal.draw(&mut draft, rng);
        draft.overlaps().iter().for_each(|cell| collisions[cell.index()] += 1);
        successes += usize::from(draft.overlaps().is_empty());
        if successes == enough {
            return None;
        }
    }
    let mut contested: Vec<Cell> =
        Cell::all().filter(|cell| collisions[cell.index()] > 0).collect();
    contested.sort_by_key(|cell| Reverse(collisions[cell.index()]));
    Some(contested.into_iter().take(NEWLY_TRACKED).fold(Cells::NONE, |set, cell| set | cell.into()))
}
