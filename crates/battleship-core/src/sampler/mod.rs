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
//! Any other gets a [`census`], which counts every fleet and then picks one by its number.

mod census;
mod estimate;
mod graph;
mod method;
mod places;
mod proposal;
mod wreck;

use core::fmt;

use estimate::Estimate;
use method::{Method, Purpose};
use places::Places;
use proposal::Proposal;
pub use wreck::Wreck;

use crate::{Cell, Fleet, Radar, Rng, Rules, Seed, Ship};

/// A probability of one, in fixed point.
pub(crate) const CERTAIN: u32 = 1 << 16;

/// The enemy fleets that fit every reply of a [`View`](crate::View), ready to be drawn from.
///
/// Making one costs far more than a draw, so keep it for as long as the view stays the same.
///
/// Where ships may not touch, a draw on an open board takes up to a few milliseconds. On any other
/// board the sampler first counts every fleet, which takes up to tens of milliseconds.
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
    method: Method,
}

impl Sampler {
    pub(crate) fn of(radar: &Radar) -> Option<Self> {
        /// The hundreds of blind fleets of a search take about as long as this many weighted ones.
        const EFFORT: u64 = 50_000;
        let method = Method::choose(Purpose::Fleets, &Places::of(radar)?, EFFORT)?;
        Some(Self { rules: radar.rules, method })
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
        let mut ships = match &self.method {
            Method::Drawing(proposal) => proposal.draw_until_legal(rng),
            Method::Counting(census) => census.draw(rng),
        };
        let rank = |ship: &Ship| self.rules.kinds().iter().position(|&kind| kind == ship.kind());
        ships.sort_unstable_by_key(|ship| (rank(ship), ship.start()));
        Fleet::of(self.rules, ships)
    }
}

impl fmt::Debug for Sampler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sampler").field("rules", &self.rules).finish_non_exhaustive()
    }
}

pub(crate) fn some_fleet_fits(radar: &Radar) -> bool {
    Places::of(radar).is_some_and(|places| method::some_fleet_fits(&places))
}

/// Each untried cell's chance of a ship, as a part of [`CERTAIN`].
pub(crate) enum CellChances {
    Exact([u32; Cell::COUNT]),
    /// A cell that very few fleets cover may have a zero.
    Estimated([u32; Cell::COUNT]),
}

/// At least about as close as `fleets` even draws would be. `None` if no fleet fits.
pub(crate) fn cell_chances(radar: &Radar, fleets: u64) -> Option<CellChances> {
    Some(match Method::choose(Purpose::Chances, &Places::of(radar)?, fleets)? {
        Method::Counting(census) => {
            let mut chances = [0; Cell::COUNT];
            radar.untried().iter().for_each(|cell| chances[cell.index()] = census.chance(cell));
            CellChances::Exact(chances)
        }
        Method::Drawing(proposal) => CellChances::Estimated(sampled_chances(&proposal, fleets)),
    })
}

fn sampled_chances(proposal: &Proposal, fleets: u64) -> [u32; Cell::COUNT] {
    const BATCH: u64 = 1000;
    let mut rng = Rng::new(Seed::new(0));
    let mut estimate = Estimate::of(proposal, BATCH, &mut rng);
    let most_draws = (Estimate::MOST_DRAWS_PER_FLEET * fleets).min(Estimate::MOST_DRAWS - BATCH);
    while estimate.worth() < fleets && estimate.draws() < most_draws {
        estimate.draw(BATCH, &mut rng);
    }
    estimate.chances()
}
