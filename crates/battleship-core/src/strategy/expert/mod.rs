//! The specialist for random fleets: the whole-fleet posterior, bent by tuned weights towards shots whose misses
//! are useful too, and an exact search once few fleets are left.

mod endgame;
mod scoring;
#[cfg(feature = "tuning")]
pub mod tuning;
mod weights;

use weights::Weights;

use super::density::Density;
use super::tactics::Tactics;
use crate::cells::Cells;
use crate::chances::{Posterior, worlds};
use crate::{Cell, Fleet, Radar, Rng, Rules, Ship, Size};

/// More would hide the fleet better from `density`, and make it easier to guess for a bot that knows this one.
const FLEETS_DRAWN: usize = 24;
/// Shots around a wounded ship find those that touch it.
const TOUCHING_COST: usize = 6;
/// Each step in from an edge makes a cell a better target, up to `DEEPEST` steps.
const DEPTH_COST: usize = 3;
const DEEPEST: usize = 2;

#[derive(Clone, Debug, Default)]
pub(super) struct Expert {
    /// It takes over when there are too many ways to explain the hits.
    deputy: Density,
}

impl Tactics for Expert {
    fn place(&self, rules: Rules, rng: &mut Rng) -> Fleet {
        hide(rules, rng)
    }

    fn best_cells(&mut self, radar: &Radar, rng: &mut Rng) -> Option<Cells> {
        best_cells(radar, Weights::tuned(radar.rules))
            .or_else(|| self.deputy.best_cells(radar, rng))
    }
}

/// `None` if no fleet fits the replies.
fn best_cells(radar: &Radar, weights: &Weights) -> Option<Cells> {
    let posterior = Posterior::of(radar)?;
    if let Some(worlds) = worlds(radar, &posterior, endgame::MOST_WORLDS)
        && let Some(cells) = endgame::best_cells(radar, &worlds)
    {
        return Some(cells);
    }
    scoring::best_cells(radar, &posterior, weights)
}

/// Places a fleet at random, but where a density hunter looks last.
fn hide(rules: Rules, rng: &mut Rng) -> Fleet {
    let fleets = (0..FLEETS_DRAWN).map(|_| Fleet::random(rules, rng));
    fleets.min_by_key(exposure).expect("at least one fleet is drawn")
}

fn exposure(fleet: &Fleet) -> usize {
    let all = fleet.footprint();
    let of_ship = |ship: &Ship| {
        let touching = (ship.footprint().neighbours() & (all - ship.footprint())).len();
        ship.cells().map(|cell| depth_cost(cell, fleet.rules().size())).max().unwrap_or(0)
            + TOUCHING_COST * touching
    };
    fleet.ships().iter().map(of_ship).sum()
}

fn depth_cost(cell: Cell, size: Size) -> usize {
    let from_edge = |place: usize, side: usize| place.min(side - 1 - place).min(DEEPEST);
    DEPTH_COST * (from_edge(cell.column(), size.columns()) + from_edge(cell.row(), size.rows()))
}
