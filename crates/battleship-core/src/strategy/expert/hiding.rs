//! Places a fleet at random, but where a density hunter looks last.

use crate::{Cell, Fleet, Rng, Rules, Ship};

/// More would hide the fleet better from `density`, and make it easier to guess for a bot that knows this one.
const FLEETS_DRAWN: usize = 24;
/// Shots around a wounded ship find those that touch it.
const TOUCHING_COST: usize = 6;
/// Each step in from an edge makes a cell a better target, up to `DEEPEST` steps.
const DEPTH_COST: usize = 3;
const DEEPEST: usize = 2;

pub(super) fn hide(rules: Rules, rng: &mut Rng) -> Fleet {
    let fleets = (0..FLEETS_DRAWN).map(|_| Fleet::random(rules, rng));
    fleets.min_by_key(exposure).expect("at least one fleet is drawn")
}

fn exposure(fleet: &Fleet) -> usize {
    let all = fleet.footprint();
    let of_ship = |ship: &Ship| {
        let touching = (ship.footprint().neighbours() & (all - ship.footprint())).len();
        ship.cells().map(depth_cost).max().unwrap_or(0) + TOUCHING_COST * touching
    };
    fleet.ships().iter().map(of_ship).sum()
}

fn depth_cost(cell: Cell) -> usize {
    let from_edge = |place: usize| place.min(Cell::SIDE - 1 - place).min(DEEPEST);
    DEPTH_COST * (from_edge(cell.column()) + from_edge(cell.row()))
}
