//! What the tuner needs. It is no part of the public API.

pub use super::student::Student;
use super::weights::{self, Knob, Weights};
use crate::{Cell, Rng, Rules, View};

/// How many weights there are.
pub const KNOBS: usize = weights::KNOBS;

/// The weights that the expert plays with.
pub fn current(rules: Rules) -> [i32; KNOBS] {
    Weights::tuned(rules).0
}

/// Roughly the change in a weight that costs a few hundredths of a shot.
pub fn nudge(knob: usize) -> i32 {
    let is_a_worth = knob <= Knob::Shortest as usize;
    if is_a_worth {
        250
    } else if knob == Knob::Diagonal as usize {
        20
    } else {
        70
    }
}

/// The expert's shot, were these its weights.
pub fn aim(weights: [i32; KNOBS], view: &View<'_>, rng: &mut Rng) -> Option<Cell> {
    super::best_cells(&view.radar.with_plain_water_tried(), &Weights(weights))?.choose(rng)
}
