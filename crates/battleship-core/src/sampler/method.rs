//! Chooses between drawing fleets and counting them all, and finds a good proposal to draw from.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::census::{Census, Scan};
use super::estimate::Estimate;
use super::places::Places;
use super::proposal::{Draft, Proposal};
use crate::cells::Cells;
use crate::{Cell, Rng, Seed};

/// The [`Scan::work`] that takes about as long as one weighted draw.
const WORK_PER_DRAW: u64 = 35_000;
const TRIALS: u64 = 2000;
const TRIALS_FOR_PROOF: u64 = 160;
const TRIALS_OF_A_PROPOSAL: usize = 160;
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

#[derive(Clone)]
pub(super) enum Method {
    /// At least one of its drafts has no overlap.
    Drawing(Proposal),
    Counting(Box<Census>),
}

impl Method {
    /// `None` exactly if no fleet fits. `fleets` is how many a sample would have to be worth.
    pub(super) fn choose(purpose: Purpose, places: &Places, fleets: u64) -> Option<Self> {
        if places.rules.lets_ships_touch() {
            return proposal_for(purpose, places).map(Self::Drawing);
        }
        let scan = Scan::of(places);
        if scan.work() > fleets * WORK_PER_DRAW {
            let proposal = Proposal::new(places, places.hits)?;
            let draws = fleets * TRIALS / worth_of(TRIALS, &proposal).max(1);
            // With less even weights, the trials cannot even be trusted to say how uneven they are.
            let is_reliable = draws <= fleets * Estimate::MOST_DRAWS_PER_FLEET;
            if is_reliable && scan.work() > draws * WORK_PER_DRAW {
                return Some(Self::Drawing(proposal));
            }
        }
        Census::take(&scan).map(Box::new).map(Self::Counting)
    }
}

pub(super) fn some_fleet_fits(places: &Places) -> bool {
    if places.rules.lets_ships_touch() {
        return proposal_for(Purpose::Proof, places).is_some();
    }
    let Some(proposal) = Proposal::new(places, places.hits) else { return false };
    worth_of(TRIALS_FOR_PROOF, &proposal) > 0 || Census::take(&Scan::of(places)).is_some()
}

fn worth_of(draws: u64, proposal: &Proposal) -> u64 {
    Estimate::of(proposal, draws, &mut Rng::new(Seed::new(0))).worth()
}

/// Where ships may touch: tracks more and more cells, until a proposal is good enough for its use.
/// `None` exactly if no fleet fits.
fn proposal_for(purpose: Purpose, places: &Places) -> Option<Proposal> {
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
    Estimate::of(proposal, TRIALS_OF_A_PROPOSAL as u64, rng).worth() >= enough
}

/// The cells on which ships collide most often, or `None` if enough draws have no collision.
fn contested_cells(purpose: Purpose, proposal: &Proposal, rng: &mut Rng) -> Option<Cells> {
    let enough = if purpose == Purpose::Chances { TRIALS_OF_A_PROPOSAL } else { ENOUGH_SUCCESSES };
    let mut draft = Draft::new(proposal.rules);
    let mut collisions = [0_usize; Cell::COUNT];
    let mut successes = 0;
    for _ in 0..TRIALS_OF_A_PROPOSAL {
        proposal.draw(&mut draft, rng);
        draft.overlaps().iter().for_each(|cell| collisions[cell.index()] += 1);
        successes += usize::from(draft.overlaps().is_empty());
        if successes == enough {
            return None;
        }
    }
    let mut contested: Vec<Cell> =
        Cells::ALL.iter().filter(|cell| collisions[cell.index()] > 0).collect();
    contested.sort_by_key(|cell| Reverse(collisions[cell.index()]));
    Some(contested.into_iter().take(NEWLY_TRACKED).fold(Cells::NONE, |set, cell| set | cell.into()))
}
