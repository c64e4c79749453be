//! Where the ships probably are, given that every legal fleet was equally likely at the start.
//!
//! Counting fleets one by one works only late in a game ([`worlds()`]). Before that, every way of
//! explaining the hits is listed ([`explanations`]) and weighed ([`shares`]), and the ships are
//! corrected for crowding each other out ([`crowding`]). [`posterior`] puts those together, and
//! [`prior`] does the like for a shooter who expects some fleets more than others.

mod afloat;
mod crowding;
#[cfg(test)]
pub(crate) mod enumeration;
mod explanations;
mod posterior;
mod prior;
mod shares;
#[cfg(test)]
mod tests;
mod worlds;

pub(crate) use afloat::Afloat;
pub(crate) use posterior::Posterior;
pub(crate) use prior::{Contacts, Prior};
pub(crate) use worlds::{World, can_hold_a_ship, worlds};

use crate::cells::LONGEST_SHIP;
use crate::sampler::estimate_chances;
use crate::{Cell, Radar};

/// A probability of one, in fixed point.
pub(crate) const CERTAIN: u32 = 1 << 16;
const MOST_WORLDS_COUNTED: usize = 2000;
/// With this many, one point is at least four standard errors.
const FLEETS_FOR_PRECISION: u64 = 40_000;
/// Enough for a heat map, where ships may not touch and [`Posterior`] would be far off.
const FLEETS_FOR_A_GLANCE: u64 = 2000;

/// Indexed by a ship's length.
type ByLength<T> = [T; LONGEST_SHIP + 1];

/// A search has done all the work that it may, and has no answer.
#[derive(Debug)]
pub(crate) struct OverBudget;

/// For each cell, the chance that a shot there hits, against a uniformly random fleet.
///
/// It is exact when few fleets fit the replies, and otherwise an estimate that a later release may improve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chances([u32; Cell::COUNT]);

impl Chances {
    pub(crate) fn of(radar: &Radar) -> Option<Self> {
        if !radar.rules.lets_ships_touch() {
            return Self::sampled(radar, FLEETS_FOR_A_GLANCE);
        }
        let posterior = Posterior::of(radar)?;
        let Some(worlds) = worlds(radar, &posterior, MOST_WORLDS_COUNTED) else {
            return Some(Self(core::array::from_fn(|index| posterior.chance(Cell::at(index)))));
        };
        (!worlds.is_empty()).then(|| Self::counted(&worlds))
    }

    pub(crate) fn precise(radar: &Radar) -> Option<Self> {
        // Where ships may touch a draw is cheap, which leaves time for a wider margin.
        let margin = if radar.rules.lets_ships_touch() { 2 } else { 1 };
        Self::sampled(radar, margin * FLEETS_FOR_PRECISION)
    }

    /// Exact if there are few fleets.
    fn sampled(radar: &Radar, fleets: u64) -> Option<Self> {
        let known = &*radar.with_plain_water_tried();
        let mut chances = estimate_chances(known, fleets)?;
        let few = Posterior::of(known)
            .and_then(|posterior| worlds(known, &posterior, MOST_WORLDS_COUNTED));
        if let Some(worlds) = few.filter(|worlds| !worlds.is_empty()) {
            return Some(Self::counted(&worlds));
        }
        // No draw may have come upon a rare ship.
        for cell in known.untried().iter() {
            if chances[cell.index()] == 0 && can_hold_a_ship(cell, known) {
                chances[cell.index()] = 1;
            }
        }
        Some(Self(chances))
    }

    fn counted(worlds: &[World]) -> Self {
        let share = |cell| {
            let covering = worlds.iter().filter(|world| world.afloat.contains(cell)).count();
            (covering * CERTAIN as usize / worlds.len()) as u32
        };
        Self(core::array::from_fn(|index| share(Cell::at(index))))
    }

    /// The chance in thousandths. It is 0 only for a cell that has been tried or cannot hold a ship.
    pub fn per_mille(&self, cell: Cell) -> u32 {
        (self.0[cell.index()] * 1000).div_ceil(CERTAIN)
    }
}
