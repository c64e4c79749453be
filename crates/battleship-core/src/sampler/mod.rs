//! Draws fleets that fit the replies, each as likely as the others.
//!
//! A [`Proposal`] draws evenly among fleets that fit every reply but whose ships may overlap, and
//! those that do are thrown away. That is exact, but slow on a crowded board, and endless if no
//! fleet fits. So a proposal also has *tracked* cells, on which its ships never overlap. At first
//! they are the hits. While too many draws are thrown away, the cells on which ships collide most
//! are tracked too. With every cell tracked nothing would collide, so this ends: either about
//! one draw in ten succeeds, or the proposal counts no fleet at all. For chances alone, [`estimate`] weighs its
//! draws instead of throwing them away.
//!
//! Where ships may not touch, only one draw in thousands succeeds, so that serves only on an open board.
//! Any other gets a [`census`], which counts every fleet and then picks one.
//!
//! Each of those may do only so much work. Where a crowded board is too much for them, a [`beam`]
//! takes over, which always ends but may pass over some fleets. All of them know a ship only by its
//! length, and leave its kind to [`names`].

mod beam;
mod census;
mod counts;
mod crowded;
mod estimate;
mod graph;
mod method;
mod names;
mod places;
mod proof;
mod proposal;
mod symmetry;
mod wreck;

use core::fmt;

use counts::{Counts, fraction, pick};
pub(crate) use crowded::crowded_fleet;
use estimate::Estimate;
use method::{Effort, Method, Purpose};
pub(crate) use names::Names;
use places::Places;
use proof::Prover;
use proposal::Proposal;
use symmetry::Symmetry;
pub use wreck::Wreck;

use crate::cells::Cells;
use crate::{Cell, Fleet, Radar, Rng, Rules, Seed};

/// A probability of one, in fixed point.
pub(crate) const CERTAIN: u32 = 1 << 16;

/// The enemy fleets that fit every reply of a [`View`](crate::View), ready to be drawn from.
///
/// Making one costs far more than a draw, so keep it for as long as the view stays the same.
///
/// Where ships may not touch, a draw on an open board takes up to a few milliseconds. On any other
/// board the sampler first counts every fleet, which takes up to tens of milliseconds.
///
/// Some fleets of one's own crowd their board too much for either. The sampler then draws from a
/// weighted sample of the fleets that fit, so its draws are only close to even.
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
    rules: Rules,
    names: Names,
    method: Method,
}

impl Sampler {
    pub(crate) fn of(radar: &Radar) -> Option<Self> {
        /// The hundreds of blind fleets of a search take about as long as this many weighted ones.
        const EFFORT: Effort = Effort(100_000);
        let method = Method::choose(Purpose::Fleets, &Places::of(radar)?, EFFORT)?;
        Some(Self { rules: radar.rules, names: Names::of(radar), method })
    }

    /// One of the fleets that fit, each as likely as the others. Which one given random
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
        let ships = match &self.method {
            Method::Drawing(proposal) => proposal.draw_until_legal(rng),
            Method::Counting(census) => census.draw(rng),
            Method::Beam(beam) => beam.draw(rng),
        };
        Fleet::of(self.rules, self.names.christen(ships, self.rules, rng))
    }
}

impl fmt::Debug for Sampler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sampler").field("rules", &self.rules).finish_non_exhaustive()
    }
}

/// False only if no fleet that fits the replies has a ship on this untried cell.
pub(crate) fn may_hold_a_ship(cell: Cell, radar: &Radar) -> bool {
    const STEPS: usize = 40_000;
    let Some(places) = Places::of(radar) else { return false };
    !matches!(Prover::with_steps(STEPS).find(&places.with_ship_on(cell, |_| true)), Ok(None))
}

/// Each untried cell's chance of a ship, as a part of [`CERTAIN`], and zero only if it cannot hold
/// one. Unless the board is very crowded, they are about as close as so many even draws would be.
/// `None` if no fleet fits.
pub(crate) fn cell_chances(radar: &Radar, fleets: usize) -> Option<[u32; Cell::COUNT]> {
    let (places, effort) = (Places::of(radar)?, Effort(fleets));
    let (counts, is_exact) = match Method::choose(Purpose::Chances, &places, effort)? {
        Method::Drawing(proposal) => (weighted_draws(&proposal, effort), false),
        Method::Counting(census) => (census.into_counts(), true),
        Method::Beam(beam) => (beam.counts(), beam.is_whole()),
    };
    let mut chances = counts.chances(places.untried);
    if !is_exact {
        chances = evened_out(&chances, &places);
        allow_for_rare_ships(&mut chances, &places, effort);
    }
    Some(chances)
}

fn weighted_draws(proposal: &Proposal, effort: Effort) -> Counts {
    const BATCH: usize = 1000;
    let mut rng = Rng::new(Seed::new(0));
    let mut estimate = Estimate::of(proposal, BATCH, &mut rng);
    while estimate.worth() < effort.0 && estimate.steps() < effort.draw_steps() {
        estimate.draw(BATCH, &mut rng);
    }
    estimate.into_counts()
}

/// Before the first hit, cells that mirror each other have one chance. Their mean is the better estimate.
fn evened_out(chances: &[u32; Cell::COUNT], places: &Places) -> [u32; Cell::COUNT] {
    let mut even = *chances;
    if places.hits.is_empty() {
        let mut symmetries = Symmetry::all(places.rules.size());
        symmetries.retain(|symmetry| symmetry.of_all(places.untried) == places.untried);
        for cell in places.untried.iter() {
            let alike = symmetries.iter().map(|symmetry| chances[symmetry.of(cell).index()]);
            even[cell.index()] = alike.sum::<u32>().div_ceil(symmetries.len() as u32);
        }
    }
    even
}

/// Gives the least chance to each cell that no sampled fleet covers, unless it is proved empty.
fn allow_for_rare_ships(chances: &mut [u32; Cell::COUNT], places: &Places, effort: Effort) {
    let mut prover = Prover::with_steps(effort.spare_steps());
    let in_reach = places.all.iter().fold(Cells::NONE, |cells, place| cells | place.line.cells());
    let has_boats = places.rules.ships().iter().any(|kind| places.fits_anywhere(kind.length()));
    for cell in (if has_boats { places.untried } else { places.untried & in_reach }).iter() {
        if chances[cell.index()] == 0 {
            let found = prover.find(&places.with_ship_on(cell, |_| true));
            chances[cell.index()] = u32::from(!matches!(found, Ok(None)));
        }
    }
}
