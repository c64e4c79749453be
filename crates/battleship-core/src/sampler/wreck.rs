//! What the replies prove about the ships that have sunk.

use alloc::vec::Vec;

use super::names::{Names, ship_on};
use super::places::Places;
use super::proof::Prover;
use crate::cells::Cells;
use crate::{Cell, Naming, Radar, Ship, ShipKind};

/// For all the wrecks of a board. What they are too few to prove stays unknown.
const STEPS: usize = 40_000;

/// What the replies prove about one sunk ship. [`View::wrecks`](crate::View::wrecks) lists them.
///
/// Where replies never name a ship, nothing tells kinds of equal length apart. Wrecks of that length
/// then take those kinds in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wreck {
    at: Cell,
    kind: Option<ShipKind>,
    ship: Option<Ship>,
}

impl Wreck {
    pub(crate) fn all(radar: &Radar) -> Vec<Self> {
        let mut wrecks = Vec::from_iter(radar.sinkings.iter().map(|sinking| Self {
            at: sinking.at,
            kind: None,
            ship: None,
        }));
        if wrecks.is_empty() {
            return wrecks;
        }
        let Some(mut inquiry) = Inquiry::open(radar) else { return wrecks };
        let (rules, names) = (radar.rules, Names::of(radar));
        let mut taken = Vec::new();
        for wreck in &mut wrecks {
            let ship = inquiry.some_ship_on(wreck.at);
            let kinds = names.kinds_for(ship, rules);
            if !inquiry.proves(wreck.at, |other| names.kinds_for(other, rules) == kinds) {
                continue;
            }
            wreck.kind = match kinds[..] {
                [only] => Some(only),
                _ if rules.naming() != Naming::Never => continue,
                _ => kinds.iter().copied().find(|kind| !taken.contains(kind)),
            };
            taken.extend(wreck.kind);
            if inquiry.proves(wreck.at, |other| other == ship) {
                wreck.ship = wreck.kind.map(|kind| ship_on(ship, kind));
            }
        }
        wrecks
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

/// Proves things by looking for a fleet that would refute them.
struct Inquiry {
    /// Narrowed by what has been proved.
    places: Places,
    prover: Prover,
    /// The ships of every fleet that was found. One of them often refutes the next claim too.
    seen: Vec<Cells>,
}

impl Inquiry {
    /// `None` unless a fleet is found.
    fn open(radar: &Radar) -> Option<Self> {
        let (places, mut prover) = (Places::of(radar)?, Prover::with_steps(STEPS));
        let seen = prover.find(&places).ok()??;
        Some(Self { places, prover, seen })
    }

    fn some_ship_on(&self, hit: Cell) -> Cells {
        *self.seen.iter().find(|ship| ship.contains(hit)).expect("a fleet covers every hit")
    }

    /// Whether the claim is shown to hold for the ship on this hit, in every fleet that fits.
    fn proves(&mut self, hit: Cell, claim: impl Fn(Cells) -> bool) -> bool {
        if self.seen.iter().any(|&ship| ship.contains(hit) && !claim(ship)) {
            return false;
        }
        let otherwise = self.places.with_ship_on(hit, |ship| !claim(ship));
        let Ok(refutation) = self.prover.find(&otherwise) else { return false };
        match &refutation {
            Some(fleet) => self.seen.extend(fleet),
            None => self.places = self.places.with_ship_on(hit, claim),
        }
        refutation.is_none()
    }
}
