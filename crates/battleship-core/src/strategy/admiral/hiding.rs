//! Places each ship where the admiral would itself expect it.
//!
//! Those weights make every place about equally slow to find. Preferring the best hidden of several
//! fleets, as the expert does, would give a pattern to a shooter who has studied this bot.

use alloc::vec::Vec;

use super::places;
use super::weights::Weights;
use crate::cells::Cells;
use crate::{Direction, Fleet, Layout, Rng, Rules, Ship, ShipKind};

pub(super) fn hide(rules: Rules, rng: &mut Rng) -> Fleet {
    let weights = Weights::tuned(rules);
    let choices: Vec<Choice> =
        rules.ships().iter().map(|&kind| Choice::of(kind, &weights)).collect();
    loop {
        // Redrawing only the ship that overlaps would favour fleets that leave it few places.
        let mut layout = Layout::new(rules);
        if choices.iter().all(|choice| layout.place(choice.draw(rng)).is_ok()) {
            return layout.fleet().expect("every ship is placed");
        }
    }
}

/// Every place of one ship.
struct Choice {
    /// Each with the total weight of the places before it.
    places: Vec<(Ship, u32)>,
    total: u32,
}

impl Choice {
    fn of(kind: ShipKind, weights: &Weights) -> Self {
        let mut choice = Self { places: Vec::new(), total: 0 };
        for direction in Direction::ALL {
            for start in Cells::ALL.starts(direction, kind.length()).iter() {
                let ship = Ship::new(kind, start, direction).expect("it starts where it has room");
                choice.places.push((ship, choice.total));
                choice.total += places::weight(weights, start, direction, kind.length());
            }
        }
        choice
    }

    fn draw(&self, rng: &mut Rng) -> Ship {
        let drawn = rng.below(self.total);
        let reached = self.places.partition_point(|&(_, before)| before <= drawn);
        self.places[reached - 1].0
    }
}
