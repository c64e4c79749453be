//! What the admiral's tuner needs. It is no part of the public API.

use core::convert::Infallible;

use super::Plan;
use super::weights::LONGEST_SHIP;
use super::weights::{self, Knob, SHIP_KNOBS, ShipKnob, Weights};
use crate::{Fleet, Rng, Rules, solo};

/// How many weights belong to one length of ship. They come first.
const OF_SHIPS: usize = LONGEST_SHIP * SHIP_KNOBS;
/// How many weights there are.
pub const KNOBS: usize = OF_SHIPS + weights::KNOBS;

/// The weights that the admiral plays with.
pub fn current(rules: Rules) -> [i32; KNOBS] {
    let Weights { ships, shared } = Weights::tuned(rules);
    let values = [ships.as_flattened(), &shared].concat();
    core::array::from_fn(|knob| values[knob])
}

/// Roughly the change in a weight, in thousandths of itself, that costs a few hundredths of a shot.
/// It is 0 for a weight that these rules never use, and for the spreads, which are not tuned.
pub fn nudge(rules: Rules, knob: usize) -> i32 {
    if let Some(shared) = knob.checked_sub(OF_SHIPS) {
        return match shared {
            _ if shared >= Knob::OpeningSpread as usize => 0,
            _ if shared >= Knob::BesideMiss as usize => 70,
            _ => 150,
        };
    }
    let (length, column) = (knob / SHIP_KNOBS + 1, knob % SHIP_KNOBS);
    let is_for_an_end =
        [ShipKnob::EndOnEdge as usize, ShipKnob::EndNearEdge as usize].contains(&column);
    let is_in_fleet = rules.ships().iter().any(|kind| kind.length() == length);
    match length {
        _ if !is_in_fleet => 0,
        1 if is_for_an_end => 0,
        _ if column == ShipKnob::Worth as usize => 200,
        1 => 180,
        2 => 100,
        _ => 140,
    }
}

/// The weights as `weights.rs` writes them.
pub fn source(values: [i32; KNOBS]) -> impl core::fmt::Debug {
    weights_of(values)
}

/// How many shots the admiral would need against a fleet, were these its weights.
pub fn shots(values: [i32; KNOBS], fleet: &Fleet, rng: &mut Rng) -> usize {
    let plan = Plan::new(fleet.rules(), weights_of(values), rng);
    let Ok(shots) = solo(fleet, |view| {
        let cell = plan
            .best_cells(&view.radar.with_barred_cells_tried())
            .and_then(|cells| cells.choose(rng));
        Ok::<_, Infallible>(cell.expect("a real fleet always fits"))
    });
    shots
}

fn weights_of(values: [i32; KNOBS]) -> Weights {
    use core::array::from_fn;
    Weights {
        ships: from_fn(|row| from_fn(|column| values[row * SHIP_KNOBS + column])),
        shared: from_fn(|knob| values[OF_SHIPS + knob]),
    }
}
