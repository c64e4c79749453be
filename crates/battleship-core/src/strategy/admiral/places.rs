//! How much the admiral expects a ship in each place.

use super::weights::{Knob, ShipKnob, WHOLE, Weights};
use crate::chances::{Contacts, Prior};
use crate::{Cell, Direction};

pub(super) fn prior(weights: &Weights) -> Prior {
    let contacts = |length: usize| weights.of_ship(length.max(1), ShipKnob::Contact) as u32;
    Prior::new(
        |start, direction, length| weight(weights, start, direction, length),
        core::array::from_fn(|length| Contacts::each_worth(contacts(length))),
        Contacts::each_worth(weights.of(Knob::WoundedContact) as u32),
    )
}

/// In thousandths of the weight of a place in open water.
pub(super) fn weight(weights: &Weights, start: Cell, direction: Direction, length: usize) -> u32 {
    let Gaps { side, end } = Gaps::of(start, direction, length);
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
    fn of(start: Cell, direction: Direction, length: usize) -> Self {
        let (across, along) = match direction {
            Direction::Horizontal => (start.row(), start.column()),
            Direction::Vertical => (start.column(), start.row()),
        };
        Self {
            side: across.min(Cell::SIDE - 1 - across),
            end: along.min(Cell::SIDE - length - along),
        }
    }
}
