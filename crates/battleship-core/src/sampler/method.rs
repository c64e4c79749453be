//! Chooses between drawing fleets and counting them all.

use alloc::boxed::Box;

use super::census::{Census, Scan};
use super::estimate::Estimate;
use super::places::Places;
use super::proposal::Proposal;
use super::tightening::{Purpose, proposal_for};
use crate::{Rng, Seed};

/// The [`Scan::work`] that takes about as long as one weighted draw.
const WORK_PER_DRAW: u64 = 35_000;
const TRIALS: u64 = 2000;
const TRIALS_FOR_PROOF: u64 = 160;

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
