use alloc::vec::Vec;

use crate::cells::Cells;
use crate::{Cell, Direction, Reply, Rng, Rules, Ship, ShipKind};

/// A whole, legal fleet. Get one from a [`Layout`](crate::Layout) or at [random](Self::random).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Fleet {
    rules: Rules,
    ships: Vec<Ship>,
    #[cfg_attr(feature = "serde", serde(skip))]
    footprint: Cells,
}

impl Fleet {
    /// One of all the legal fleets, each as likely as the others. The same random numbers give the
    /// same fleet in every release.
    pub fn random(rules: Rules, rng: &mut Rng) -> Self {
        let kinds = rules.ships();
        let mut ships = Vec::with_capacity(kinds.len());
        let (mut footprint, mut berths) = (Cells::NONE, Cells::NONE);
        while let Some(&kind) = kinds.get(ships.len()) {
            let ship = random_ship(kind, rng);
            let berth = rules.berth(ship.footprint());
            if berths.meets(berth) {
                // Redrawing only this ship would favour fleets that leave it few places.
                ships.clear();
                (footprint, berths) = (Cells::NONE, Cells::NONE);
            } else {
                ships.push(ship);
                footprint |= ship.footprint();
                berths |= berth;
            }
        }
        Self { rules, ships, footprint }
    }

    pub(crate) fn of(rules: Rules, ships: Vec<Ship>) -> Self {
        let footprint = ships.iter().fold(Cells::NONE, |cells, ship| cells | ship.footprint());
        Self { rules, ships, footprint }
    }

    /// The rules that it was placed under.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The ships, in the order of placing.
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    pub(crate) fn footprint(&self) -> Cells {
        self.footprint
    }

    /// The ship that covers a cell.
    #[inline]
    pub fn ship_at(&self, cell: Cell) -> Option<Ship> {
        if !self.footprint.contains(cell) {
            return None;
        }
        self.ships.iter().copied().find(|ship| ship.footprint().contains(cell))
    }

    /// The reply to a shot, after shots at the cells already `tried`.
    #[inline]
    pub(crate) fn reply(&self, at: Cell, tried: Cells) -> Reply {
        match self.ship_at(at) {
            None => Reply::Miss,
            Some(_) if tried.contains(at) => Reply::Miss,
            Some(ship) if ship.footprint().is_within(tried | at.into()) => {
                Reply::Sunk(self.rules.names_sunk_ships().then_some(ship.kind()))
            }
            Some(_) => Reply::Hit,
        }
    }
}

/// Numbers the places of a ship, the horizontal ones first, and draws one number.
fn random_ship(kind: ShipKind, rng: &mut Rng) -> Ship {
    let starts_per_line = Cell::SIDE + 1 - kind.length();
    let places_per_direction = Cell::SIDE * starts_per_line;
    let directions = if kind.length() == 1 { 1 } else { 2 };
    let place = rng.below((directions * places_per_direction) as u32) as usize;
    let along = place % starts_per_line;
    let line = place / starts_per_line % Cell::SIDE;
    let (start, direction) = if place < places_per_direction {
        (line * Cell::SIDE + along, Direction::Horizontal)
    } else {
        (along * Cell::SIDE + line, Direction::Vertical)
    };
    Ship::new(kind, Cell::at(start), direction).expect("it was given room")
}
