//! What the expert's tuner and the trained shooter need. It is no part of the public API.

use super::scoring;
use super::weights::{self, Knob, Weights};
use crate::cells::LONGEST_SHIP;
use crate::chances::{Contacts, Prior};
use crate::{Cell, Direction, Fleet, Rng, Rules, View};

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
    super::best_cells(&view.radar.with_barred_cells_tried(), &Weights(weights))?.choose(rng)
}

/// A shooter who expects each ship in each place as often as it has seen it there.
#[derive(Clone, Debug)]
pub struct TrainedShooter(Prior);

impl TrainedShooter {
    /// Each contact between two ships multiplies a fleet's weight by `contact`, in thousandths.
    /// There must be a fleet.
    pub fn of(fleets: &[Fleet], contact: u32) -> Self {
        // Counting from one rules out no place.
        let mut seen = [[[1; Cell::COUNT]; 2]; LONGEST_SHIP + 1];
        for ship in fleets.iter().flat_map(Fleet::ships) {
            let length = ship.kind().length();
            let direction = if length == 1 { Direction::Horizontal } else { ship.direction() };
            seen[length][direction as usize][ship.start().index()] += 1;
        }
        let contacts = Contacts::each_worth(contact);
        Self(Prior::new(
            &fleets[0].rules(),
            |start, direction, length| seen[length][direction as usize][start.index()],
            [contacts; LONGEST_SHIP + 1],
            contacts,
        ))
    }

    /// `None` if no fleet fits the replies.
    pub fn aim(&self, view: &View<'_>, rng: &mut Rng) -> Option<Cell> {
        let radar = &*view.radar.with_barred_cells_tried();
        let posterior = self.0.posterior(radar)?;
        scoring::best_cells(radar, &posterior, Weights::tuned(view.rules()))?.choose(rng)
    }
}
