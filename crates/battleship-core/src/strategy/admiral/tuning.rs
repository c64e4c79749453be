//! What the admiral's tuner needs. It is no part of the public API.

use core::convert::Infallible;

use super::Plan;
use super::places::Place;
pub use super::weights::{Feature, Weights};
use crate::{Fleet, Rng, Rules, Ship, solo};

/// Where [`Weights::places`] has the factor for this ship's place.
pub fn class(rules: Rules, ship: Ship) -> [usize; 3] {
    Place::of_ship(rules, ship).class()
}

/// How much the admiral would expect this ship, next to others of its length.
pub fn expectation(weights: &Weights, rules: Rules, ship: Ship) -> u32 {
    Place::of_ship(rules, ship).weight(weights)
}

/// How many shots the admiral would need against a fleet, were these its weights.
pub fn shots(weights: &Weights, fleet: &Fleet, rng: &mut Rng) -> usize {
    let plan = Plan::new(fleet.rules(), weights.clone(), rng);
    let Ok(shots) = solo(fleet, |view| {
        let cell = plan
            .best_cells(&view.radar.with_barred_cells_tried())
            .and_then(|cells| cells.choose(rng));
        Ok::<_, Infallible>(cell.expect("a real fleet always fits"))
    });
    shots
}
