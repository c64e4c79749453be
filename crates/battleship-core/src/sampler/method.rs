//! Chooses between drawing fleets, counting them all and a beam, and finds a good proposal to draw from.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::beam::Beam;
use super::census::{Census, Scan};
use super::estimate::Estimate;
use super::places::Places;
use super::proposal::{Draft, Proposal};
use crate::cells::Cells;
use crate::chances::OverBudget;
use crate::{Cell, Rng, Seed};

/// The [`Scan::work`] that takes about as long as laying one ship of a weighted draw.
const WORK_PER_STEP: u64 = 3500;
const TRIALS: usize = 2000;
const TRIALS_OF_A_PROPOSAL: usize = 160;
/// A proposal is good enough to draw from if this many trials succeed.
const ENOUGH_SUCCESSES: usize = 16;
/// An estimate is good enough if its trials are worth this many even draws.
const ENOUGH_WORTH: usize = 24;
/// With less even weights than one in so many, the trials cannot be trusted to say how uneven they are.
const MOST_DRAWS_PER_WORTH: usize = 16;
/// They take a few milliseconds.
const MOST_BLIND_DRAWS: f64 = 50_000.0;
/// Beyond this many nodes, a larger graph costs more time than it saves.
const LARGE_GRAPH: usize = 1000;
/// More at once would mean fewer proposals to build, but larger ones.
const NEWLY_TRACKED: usize = 2;
/// A beam that finds no fleet is tried again, each time this much wider.
const WIDENINGS: [usize; 3] = [1, 3, 9];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Fleets,
    Chances,
}

/// How many even draws an estimate should be worth. The work allowed to each method follows from it.
#[derive(Clone, Copy)]
pub(super) struct Effort(pub(super) usize);

impl Effort {
    /// Ships laid in weighted draws.
    pub(super) fn draw_steps(self) -> usize {
        30 * self.0
    }

    fn graph_steps(self) -> usize {
        20_000 + self.0
    }

    /// A sampler is kept for many draws, and a census makes them exactly even.
    fn census_nodes(self, purpose: Purpose) -> usize {
        if purpose == Purpose::Fleets { 4 * self.0 } else { 2 * self.0 }
    }

    fn beam_steps(self) -> usize {
        6 * self.0
    }

    /// For a first try at counting every fleet, and for the proofs that follow an estimate.
    pub(super) fn spare_steps(self) -> usize {
        self.0 / 2
    }
}

#[derive(Clone)]
pub(super) enum Method {
    /// At least one of its drafts has no overlap.
    Drawing(Box<Proposal>),
    Counting(Box<Census>),
    Beam(Beam),
}

impl Method {
    /// `None` if no fleet fits, or if even the widest beam finds none.
    pub(super) fn choose(purpose: Purpose, places: &Places, effort: Effort) -> Option<Self> {
        if purpose == Purpose::Chances
            && let Some(beam) = Beam::whole(places, effort.spare_steps())
        {
            return beam.has_a_fleet().then_some(Self::Beam(beam));
        }
        let choose = if places.rules.lets_ships_touch() { Self::touching } else { Self::apart };
        choose(purpose, places, effort).unwrap_or_else(|OverBudget| Self::beam(places, effort))
    }

    /// Tracks more and more cells, until a proposal is good enough for its use.
    fn touching(
        purpose: Purpose,
        places: &Places,
        effort: Effort,
    ) -> Result<Option<Self>, OverBudget> {
        // The trials decide only how fast a proposal is, and not how likely any fleet is.
        let mut rng = Rng::new(Seed::new(0));
        let (mut tracked, mut steps_left) = (places.hits, effort.graph_steps());
        let Some(mut proposal) = Proposal::new(places, tracked, &mut steps_left)? else {
            return Ok(None);
        };
        while !passes_weighted_trials(purpose, &proposal, &mut rng) {
            let Some(cells) = contested_cells(purpose, &proposal, &mut rng) else {
                return Ok(Some(Self::Drawing(Box::new(proposal))));
            };
            tracked |= cells;
            match Proposal::new(places, tracked, &mut steps_left) {
                Ok(Some(better)) => proposal = better,
                Ok(None) => return Ok(None),
                Err(OverBudget) => break,
            }
        }
        steps_to_draw(purpose, &proposal, effort).ok_or(OverBudget)?;
        Ok(Some(Self::Drawing(Box::new(proposal))))
    }

    /// Takes a census, unless drawing is quicker or the census too large.
    fn apart(
        purpose: Purpose,
        places: &Places,
        effort: Effort,
    ) -> Result<Option<Self>, OverBudget> {
        let scan = Scan::of(places);
        let mut drawing = None;
        if let Ok(proposal) = Proposal::new(places, places.hits, &mut effort.graph_steps()) {
            let Some(proposal) = proposal else { return Ok(None) };
            if let Some(steps) = steps_to_draw(purpose, &proposal, effort) {
                drawing = Some(Self::Drawing(Box::new(proposal)));
                if scan.work() > steps as u64 * WORK_PER_STEP {
                    return Ok(drawing);
                }
            }
        }
        match Census::take(&scan, effort.census_nodes(purpose)) {
            Ok(census) => Ok(census.has_a_fleet().then(|| Self::Counting(Box::new(census)))),
            Err(OverBudget) => drawing.map(Some).ok_or(OverBudget),
        }
    }

    fn beam(places: &Places, effort: Effort) -> Option<Self> {
        let mut rng = Rng::new(Seed::new(0));
        let steps = WIDENINGS.map(|times| times * effort.beam_steps());
        let mut beams = steps.into_iter().map(|steps| Beam::of(places, steps, &mut rng));
        let beam = beams.find(|beam| beam.has_a_fleet() || beam.is_whole())?;
        beam.has_a_fleet().then_some(Self::Beam(beam))
    }
}

/// About how many steps a proposal needs for the effort. `None` if a beam would do better.
fn steps_to_draw(purpose: Purpose, proposal: &Proposal, effort: Effort) -> Option<usize> {
    let trials = Estimate::of(proposal, TRIALS.min(effort.0 / 4), &mut Rng::new(Seed::new(0)));
    let steps = trials.steps_for(effort.0);
    let is_good = match purpose {
        Purpose::Fleets => trials.blind_draws_per_fleet() <= MOST_BLIND_DRAWS,
        Purpose::Chances => {
            trials.worth() * MOST_DRAWS_PER_WORTH >= TRIALS.min(effort.0 / 4)
                && steps <= 3 * effort.draw_steps()
        }
    };
    is_good.then_some(steps.min(3 * effort.draw_steps()))
}

fn passes_weighted_trials(purpose: Purpose, proposal: &Proposal, rng: &mut Rng) -> bool {
    let enough = match purpose {
        // Fleets are drawn blind, so blind trials are the better guide.
        Purpose::Fleets => return false,
        Purpose::Chances if proposal.graph.size() <= LARGE_GRAPH => ENOUGH_WORTH,
        Purpose::Chances => 1,
    };
    Estimate::of(proposal, TRIALS_OF_A_PROPOSAL, rng).worth() >= enough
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
