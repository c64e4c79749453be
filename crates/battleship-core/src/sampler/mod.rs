//! Draws fleets that fit the replies, each as likely as the others.
//!
//! A [`Proposal`] draws evenly among fleets that fit every reply but whose ships may overlap, and
//! those that do are thrown away. That is exact, but slow on a crowded board, and endless if no
//! fleet fits. So a proposal also has *tracked* cells, on which its ships never overlap. At first
//! they are the hits. While too many draws are thrown away, the cells on which ships collide most
//! are tracked too. With every cell tracked nothing would collide, so this ends: either enough
//! draws succeed, or the proposal counts no fleet at all.

mod graph;
mod places;
mod proposal;
mod unplaced;

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt;

use places::Places;
use proposal::{Draft, Proposal};

use crate::cells::Cells;
use crate::{Cell, Fleet, Radar, Rng, Seed};

/// A proposal is good enough if this many of its trial draws succeed.
const ENOUGH_SUCCESSES: usize = 16;
const TRIALS: usize = 160;
/// More at once would mean fewer proposals to build, but larger ones.
const NEWLY_TRACKED: usize = 2;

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
        let places = Places::of(radar)?;
        // The trials decide only how fast the sampler is, and not how likely any fleet is.
        let mut rng = Rng::new(Seed::new(0));
        let mut tracked = radar.hits;
        loop {
            let proposal = Proposal::new(&places, tracked)?;
            match contested_cells(&proposal, &mut rng) {
                Some(cells) => tracked |= cells,
                None => return Some(Self { proposal }),
            }
        }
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
        let mut draft = Draft::new(self.proposal.rules());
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
        f.debug_struct("Sampler").field("rules", &self.proposal.rules()).finish_non_exhaustive()
    }
}

/// The cells on which ships collide most often, or `None` if enough draws have no collision.
fn contested_cells(proposal: &Proposal, rng: &mut Rng) -> Option<Cells> {
    let mut draft = Draft::new(proposal.rules());
    let mut collisions = [0_usize; Cell::COUNT];
    let mut successes = 0;
    for _ in 0..TRIALS {
        proposal.draw(&mut draft, rng);
        draft.overlaps().iter().for_each(|cell| collisions[cell.index()] += 1);
        successes += usize::from(draft.overlaps().is_empty());
        if successes == ENOUGH_SUCCESSES {
            return None;
        }
    }
    let mut contested: Vec<Cell> =
        Cell::all().filter(|cell| collisions[cell.index()] > 0).collect();
    contested.sort_by_key(|cell| Reverse(collisions[cell.index()]));
    Some(contested.into_iter().take(NEWLY_TRACKED).fold(Cells::NONE, |set, cell| set | cell.into()))
}
