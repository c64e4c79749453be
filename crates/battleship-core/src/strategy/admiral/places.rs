//! How much the admiral expects a ship in each place, and hiding its own ships by the same weights.
//!
//! Few places cover a cell near an edge, so a search for a random fleet comes to it late. To make up
//! for that, a place weighs the inverse of the number of places over its least covered cell. That
//! follows from the board and the ship alone. The tuned factors then correct it.

use super::weights::{GAPS, Weights, row};
use crate::cells::Cells;
use crate::chances::{Contacts, Prior};
use crate::room::Room;
use crate::{Cell, Direction, Fleet, Rng, Rules, Ship, Size};

/// How often each ship is offered another place when a fleet is hidden.
const MOVES_PER_SHIP: usize = 60;

pub(super) fn prior(rules: Rules, weights: &Weights) -> Prior {
    Prior::new(
        &rules,
        |start, direction, length| {
            Place::of(rules.size(), start, direction, length).weight(weights)
        },
        core::array::from_fn(|length| Contacts::each_worth(weights.contacts[row(length)] as u32)),
        Contacts::each_worth(weights.wounded_contact as u32),
    )
}

/// A ship's place, but for turning and mirroring the board.
pub(super) struct Place {
    length: usize,
    /// How many cells lie between the ship and the nearest edge.
    side_gap: usize,
    end_gap: usize,
    /// How many cells the board has across the ship, and along it.
    breadth: usize,
    span: usize,
}

impl Place {
    fn of(size: Size, start: Cell, direction: Direction, length: usize) -> Self {
        let (columns, rows) = (size.columns(), size.rows());
        let (across, breadth, along, span) = match direction {
            Direction::Horizontal => (start.row(), rows, start.column(), columns),
            Direction::Vertical => (start.column(), columns, start.row(), rows),
        };
        let side_gap = across.min(breadth - 1 - across);
        Self { length, side_gap, end_gap: along.min(span - length - along), breadth, span }
    }

    pub(super) fn of_ship(rules: Rules, ship: Ship) -> Self {
        Self::of(rules.size(), ship.start(), ship.direction(), ship.kind().length())
    }

    /// Where [`Weights::places`] has its factor.
    pub(super) fn class(&self) -> [usize; 3] {
        let mut gaps = [self.side_gap, self.end_gap].map(|gap| gap.min(GAPS - 1));
        if self.length == 1 {
            gaps.sort_unstable();
        }
        [row(self.length), gaps[0], gaps[1]]
    }

    pub(super) fn weight(&self, weights: &Weights) -> u32 {
        /// It keeps the division precise.
        const SCALE: u32 = 64;
        let [row, side, end] = self.class();
        // The least covered cell is the end that is nearer to an edge.
        let covering = |gap: usize, cells: usize| {
            (gap + 1).min(self.length).min((cells + 1).saturating_sub(self.length))
        };
        let places = covering(self.end_gap, self.span) + covering(self.side_gap, self.breadth);
        SCALE * weights.places[row][side][end] as u32 / places as u32
    }
}

/// Places each ship where the admiral would itself expect it.
///
/// Those weights make every place about equally slow to find. Preferring the best hidden of several
/// fleets, as the expert does, would give a pattern to a shooter who has studied this bot.
///
/// The ships of a random fleet move about (Metropolis), which ends however crowded the board is.
pub(super) fn hide(rules: Rules, rng: &mut Rng) -> Fleet {
    let weight = |ship| Place::of_ship(rules, ship).weight(Weights::tuned(rules));
    let mut ships = Fleet::random(rules, rng).ships().to_vec();
    for moved in (0..ships.len()).cycle().take(MOVES_PER_SHIP * ships.len()) {
        let ship = ships[moved];
        let others = ships.iter().filter(|&&other| other != ship);
        let taken = others.fold(Cells::NONE, |cells, other| cells | other.footprint());
        let open = rules.size().board() - rules.kept_clear_by(taken);
        let room = Room::on(open, ship.kind().length());
        let (start, direction) = room.nth(rng.below(room.len() as u32) as usize);
        let offered = Ship::new(ship.kind(), start, direction).expect("it was given room");
        if rng.below(weight(ship)) < weight(offered) {
            ships[moved] = offered;
        }
    }
    Fleet::of(rules, ships)
}
