//! The expert's aim, for one who has studied an opponent's fleets. It is no part of the public API.

use super::scoring;
use super::weights::Weights;
use crate::cells::LONGEST_SHIP;
use crate::chances::{Contacts, Prior};
use crate::{Cell, Direction, Fleet, Rng, View};

/// A shooter who expects each ship in each place as often as it has seen it there.
#[derive(Clone, Debug)]
pub struct Student(Prior);

impl Student {
    /// Each contact between two ships multiplies a fleet's weight by `contact`, in thousandths.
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
            |start, direction, length| seen[length][direction as usize][start.index()],
            [contacts; LONGEST_SHIP + 1],
            contacts,
        ))
    }

    /// `None` if no fleet fits the replies.
    pub fn aim(&self, view: &View<'_>, rng: &mut Rng) -> Option<Cell> {
        let radar = &*view.radar.with_plain_water_tried();
        let posterior = self.0.posterior(radar)?;
        scoring::best_cells(radar, &posterior, Weights::tuned(view.rules()))?.choose(rng)
    }
}
