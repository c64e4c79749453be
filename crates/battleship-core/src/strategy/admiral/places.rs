//! How much the admiral expects a ship in each place, and hiding its own ships by the same weights.

use alloc::vec::Vec;

use super::weights::{Knob, ShipKnob, WHOLE, Weights};
use crate::chances::{Contacts, Prior};
use crate::{Cell, Direction, Fleet, Layout, Rng, Rules, Ship, ShipKind, Size};

pub(super) fn prior(weights: &Weights, size: Size) -> Prior {
    let contacts = |length: usize| weights.of_ship(length.max(1), ShipKnob::Contact) as u32;
    Prior::new(
        size,
        |start, direction, length| weight(weights, size, start, direction, length),
        core::array::from_fn(|length| Contacts::each_worth(contacts(length))),
        Contacts::each_worth(weights.of(Knob::WoundedContact) as u32),
    )
}

/// In thousandths of the weight of a place in open water.
fn weight(weights: &Weights, size: Size, start: Cell, direction: Direction, length: usize) -> u32 {
    let Gaps { side, end } = Gaps::of(size, start, direction, length);
    let factor = |gap, on_edge, near_edge| match gap {
        0 => weights.of_ship(length, on_edge),
        1 => weights.of_ship(length, near_edge),
        _ => WHOLE,
    };
    let for_side = |gap| factor(gap, ShipKnob::SideOnEdge, ShipKnob::SideNearEdge);
    // A one-cell boat has only sides.
    let for_end = match length {
        1 => for_side(end),
        _ => factor(end, ShipKnob::EndOnEdge, ShipKnob::EndNearEdge),
    };
    let for_corner = if side == 0 && end == 0 { weights.of(Knob::Corner) } else { WHOLE };
    (for_side(side) * for_end * for_corner / (WHOLE * WHOLE)) as u32
}

/// How many cells lie between a ship and the nearest edge.
struct Gaps {
    side: usize,
    end: usize,
}

impl Gaps {
    fn of(size: Size, start: Cell, direction: Direction, length: usize) -> Self {
        let (across, along, width, depth) = match direction {
            Direction::Horizontal => (start.row(), start.column(), size.rows(), size.columns()),
            Direction::Vertical => (start.column(), start.row(), size.columns(), size.rows()),
        };
        Self { side: across.min(width - 1 - across), end: along.min(depth - length - along) }
    }
}

/// Places each ship where the admiral would itself expect it.
///
/// Those weights make every place about equally slow to find. Preferring the best hidden of several
/// fleets, as the expert does, would give a pattern to a shooter who has studied this bot.
pub(super) fn hide(rules: Rules, rng: &mut Rng) -> Fleet {
    let weights = Weights::tuned(rules);
    let choices: Vec<Choice> =
        rules.ships().iter().map(|&kind| Choice::of(kind, rules.size(), &weights)).collect();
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
    fn of(kind: ShipKind, size: Size, weights: &Weights) -> Self {
        let mut choice = Self { places: Vec::new(), total: 0 };
        for direction in Direction::ALL {
            for start in size.board().starts(direction, kind.length()).iter() {
                let ship = Ship::new(kind, start, direction).expect("it starts where it has room");
                choice.places.push((ship, choice.total));
                choice.total += weight(weights, size, start, direction, kind.length());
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
