//! What the replies prove about the ships that have sunk.

use alloc::vec::Vec;

use super::method;
use super::places::{Place, Places};
use crate::{Cell, Radar, Ship, ShipKind};

/// What the replies prove about one sunk ship. [`View::wrecks`](crate::View::wrecks) lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wreck {
    at: Cell,
    kind: Option<ShipKind>,
    ship: Option<Ship>,
}

impl Wreck {
    pub(crate) fn all(radar: &Radar) -> Vec<Self> {
        let wreck = |at: Cell| {
            let ships = ships_sunk_by(at, radar);
            let first = ships.first().copied();
            let is_only_kind = |kind: &ShipKind| ships.iter().all(|ship| ship.kind() == *kind);
            Self {
                at,
                kind: first.map(Ship::kind).filter(is_only_kind),
                ship: first.filter(|_| ships.len() == 1),
            }
        };
        radar.sinkings.iter().map(|sinking| wreck(sinking.at)).collect()
    }

    /// The cell of the shot that sank it.
    pub fn at(self) -> Cell {
        self.at
    }

    /// Its kind, if only one is possible.
    pub fn kind(self) -> Option<ShipKind> {
        self.kind
    }

    /// The whole ship, if it can lie in only one way. A one-cell boat is horizontal.
    pub fn ship(self) -> Option<Ship> {
        self.ship
    }
}

/// Every ship that the shot at `at` has sunk in some fleet that fits.
fn ships_sunk_by(at: Cell, radar: &Radar) -> Vec<Ship> {
    let Some(places) = Places::of(radar) else { return Vec::new() };
    let is_there = |place: &Place| place.ship.footprint().contains(at);
    let is_possible = |&ship: &Ship| {
        let mut narrowed = places.clone();
        narrowed.all.retain(|place| place.ship == ship || !is_there(place));
        method::some_fleet_fits(&narrowed)
    };
    places
        .all
        .iter()
        .filter(|place| is_there(place))
        .map(|place| place.ship)
        .filter(is_possible)
        .collect()
}
