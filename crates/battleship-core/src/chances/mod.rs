//! Where the ships probably are, given that every legal fleet was equally likely at the start.
//!
//! Counting fleets one by one works only late in a game ([`worlds()`]). Before that, every way of
//! explaining the hits is listed ([`explanations`]) and weighed ([`shares`]), and the ships are
//! corrected for crowding each other out ([`crowding`]). [`posterior`] puts those together, and
//! [`prior`] does the like for a shooter who expects some fleets more than others. Precise chances,
//! and all where ships may not touch, come from the [`sampler`](crate::sampler).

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

pub(crate) use posterior::Posterior;
pub(crate) use prior::{Contacts, Prior};
pub(crate) use worlds::{World, can_hold_a_ship, worlds};

use crate::afloat::ByLength;
use crate::cells::Cells;
use crate::sampler::{CERTAIN, cell_chances};
use crate::{Cell, Radar};

const MOST_WORLDS_COUNTED: usize = 2000;
/// With this many, one point is more than four standard errors.
const FLEETS_FOR_PRECISION: usize = 50_000;
/// Enough for a heat map, where ships may not touch and [`Posterior`] would be far off.
const FLEETS_FOR_A_GLANCE: usize = 2000;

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
        let posterior = radar.rules.lets_ships_touch().then(|| Posterior::of(radar)).flatten();
        let Some(posterior) = posterior else { return Self::sampled(radar, FLEETS_FOR_A_GLANCE) };
        let Some(worlds) = worlds(radar, &posterior, MOST_WORLDS_COUNTED) else {
            return Some(Self(core::array::from_fn(|index| posterior.chance(Cell::at(index)))));
        };
        (!worlds.is_empty()).then(|| Self::counted(&worlds))
    }

    pub(crate) fn precise(radar: &Radar) -> Option<Self> {
        Self::sampled(radar, FLEETS_FOR_PRECISION)
    }

    fn sampled(radar: &Radar, fleets: usize) -> Option<Self> {
        cell_chances(&radar.with_barred_cells_tried(), fleets).map(Self)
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

    /// The cell with the highest chance, or the first of several. `None` if no ship is afloat.
    pub fn likeliest(&self) -> Option<Cell> {
        let possible = Cells::ALL.iter().filter(|&cell| self.per_mille(cell) > 0);
        possible.min_by_key(|&cell| core::cmp::Reverse(self.per_mille(cell)))
    }
}
