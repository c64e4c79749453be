//! Draws fleets that fit the replies, each as likely as the others.
//!
//! A [`Proposal`] draws evenly among fleets that fit every reply but whose ships may overlap, and
//! those that do are thrown away. That is exact, but slow on a crowded board, and endless if no
//! fleet fits. So a proposal also has *tracked* cells, on which its ships never overlap. At first
//! they are the hits. While too many draws are thrown away, the cells on which ships collide most
//! are tracked too. With every cell tracked nothing would collide, so this ends: either enough
//! draws succeed, or the proposal counts no fleet at all. For chances alone, [`estimate`] weighs its
//! draws instead of throwing them away.

mod estimate;
mod graph;
mod places;
mod proposal;
mod tightening;
mod unplaced;

use alloc::vec::Vec;
use core::fmt;

use estimate::Estimate;
use places::{Place, Places};
use proposal::{Draft, Proposal};
use tightening::{Purpose, proposal_for};

use crate::{Cell, Fleet, Radar, Rng, Seed, Ship};

/// The enemy fleets that fit every reply of a [`View`](crate::View), ready to be drawn from.
///
/// Making one costs far more than a draw, so keep it for as long as the view stays the same.
///
/// ```
/// use battleship_core::{Radar, Reply, Rng, Rules, Seed};
///
/// let (corner, below) = ("A1".parse()?, "A2".parse()?);
/// let mut radar = Radar::new(Rules::Classic);
/// radar.record(corner, Reply::Hit);
/// radar.record("B1".parse()?, Reply::Miss);
///
/// let sampler = radar.view().sampler().expect("some fleet fits");
/// let mut rng = Rng::new(Seed::new(1));
/// assert!((0..100).all(|_| sampler.fleet(&mut rng).ship_at(below).is_some()));
/// # Ok::<(), battleship_core::ParseCellError>(())
/// ```
#[derive(Clone)]
pub struct Sampler {
    /// At least one of its drafts has no overlap.
    proposal: Proposal,
}

impl Sampler {
    pub(crate) fn of(radar: &Radar) -> Option<Self> {
        proposal_for(Purpose::Fleets, &Places::of(radar)?).map(|proposal| Self { proposal })
    }

    /// One of the fleets that fit, each exactly as likely as the others. Which one given random
    /// numbers pick may change in a later release.
    ///
    /// Its ships are in the order of [`Rules::ships`](crate::Rules::ships), those of one kind by
    /// their top left cell, and a one-cell boat is horizontal. So fleets that look alike are equal.
    ///
    /// ```
    /// use battleship_core::{Radar, Reply, Rng, Rules, Seed, ShipKind};
    ///
    /// let cell = "E5".parse()?;
    /// let mut radar = Radar::new(Rules::Standard);
    /// radar.record(cell, Reply::Sunk(None));
    /// let fleet = radar.view().sampler().unwrap().fleet(&mut Rng::new(Seed::new(1)));
    /// assert_eq!(fleet.ship_at(cell).unwrap().kind(), ShipKind::TorpedoBoat);
    /// # Ok::<(), battleship_core::ParseCellError>(())
    /// ```
    pub fn fleet(&self, rng: &mut Rng) -> Fleet {
        let mut draft = Draft::new(self.proposal.rules);
        loop {
            self.proposal.draw(&mut draft, rng);
            if draft.overlaps().is_empty() {
                return self.proposal.complete(draft, rng);
            }
        }
    }
}

impl fmt::Debug for Sampler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sampler").field("rules", &self.proposal.rules).finish_non_exhaustive()
    }
}

pub(crate) fn some_fleet_fits(radar: &Radar) -> bool {
    Places::of(radar).is_some_and(|places| proposal_for(Purpose::Proof, &places).is_some())
}

/// Every ship that the shot at `at` has sunk in some fleet that fits.
pub(crate) fn ships_sunk_by(at: Cell, radar: &Radar) -> Vec<Ship> {
    let Some(places) = Places::of(radar) else { return Vec::new() };
    let is_there = |place: &Place| place.ship.footprint().contains(at);
    let is_possible = |&ship: &Ship| {
        let mut narrowed = places.clone();
        narrowed.all.retain(|place| place.ship == ship || !is_there(place));
        proposal_for(Purpose::Proof, &narrowed).is_some()
    };
    places
        .all
        .iter()
        .filter(|place| is_there(place))
        .map(|place| place.ship)
        .filter(is_possible)
        .collect()
}

/// Each cell's chance, about as close as `fleets` even draws would give it. `None` if no fleet fits.
pub(crate) fn estimate_chances(radar: &Radar, fleets: u64) -> Option<[u32; Cell::COUNT]> {
    const BATCH: u64 = 1000;
    /// It bounds the time on a board where no affordable proposal has even weights.
    const MOST_DRAWS_PER_FLEET: u64 = 5;

    let proposal = proposal_for(Purpose::Chances, &Places::of(radar)?)?;
    let (mut estimate, mut rng) = (Estimate::new(&proposal), Rng::new(Seed::new(0)));
    let most_draws = (MOST_DRAWS_PER_FLEET * fleets).min(Estimate::MOST_DRAWS - BATCH);
    while estimate.worth() < fleets && estimate.draws() < most_draws {
        estimate.draw(BATCH, &mut rng);
    }
    Some(estimate.chances())
}
