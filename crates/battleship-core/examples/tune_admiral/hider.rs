//! Learns what makes a fleet last, and moves fleets that way.

use std::collections::BTreeMap;

use battleship_core::{Cell, Direction, Fleet, Layout, Rng, Ship};

use crate::traits::{Trait, traits};

/// How much of one game's surprise goes to each trait of its fleet, and to the base.
const TRAIT_RATE: f64 = 0.0007;
const BASE_RATE: f64 = 0.005;
/// A rare trait learns faster, as if this many games had shown that it is worth nothing.
const DOUBT: f64 = 200.0;
/// The moves that a fleet is offered between two games.
const MOVES: usize = 20;

/// Expects a fleet to last for a base number of shots, plus some for each of its traits.
pub(crate) struct Hider {
    base: f64,
    worths: BTreeMap<Trait, Worth>,
}

#[derive(Default)]
struct Worth {
    shots: f64,
    games: f64,
}

impl Hider {
    pub(crate) fn expecting(shots: f64) -> Self {
        Self { base: shots, worths: BTreeMap::new() }
    }

    pub(crate) fn learn(&mut self, fleet: &Fleet, shots: f64) {
        let surprise = shots - self.expected_shots(fleet);
        self.base += BASE_RATE * surprise;
        for noticed in traits(fleet) {
            let worth = self.worths.entry(noticed).or_default();
            worth.games += 1.0;
            worth.shots += surprise * TRAIT_RATE.max(1.0 / (DOUBT + worth.games));
        }
    }

    /// A random walk (Metropolis), in which each further shot makes a fleet e^`greed` times as likely.
    pub(crate) fn improve(&self, fleet: &mut Fleet, greed: f64, rng: &mut Rng) {
        let mut shots = self.expected_shots(fleet);
        for _ in 0..MOVES {
            let Some(moved) = with_a_ship_moved(fleet, rng) else { continue };
            let moved_shots = self.expected_shots(&moved);
            let luck = f64::from(rng.next_u32()) / f64::from(u32::MAX);
            if luck < exp(greed * (moved_shots - shots)) {
                (*fleet, shots) = (moved, moved_shots);
            }
        }
    }

    fn expected_shots(&self, fleet: &Fleet) -> f64 {
        let worths = traits(fleet).into_iter().filter_map(|noticed| self.worths.get(&noticed));
        self.base + worths.map(|worth| worth.shots).sum::<f64>()
    }
}

/// `None` if the ship would leave the board or overlap another.
fn with_a_ship_moved(fleet: &Fleet, rng: &mut Rng) -> Option<Fleet> {
    let mut ships = fleet.ships().to_vec();
    let moved = rng.below(ships.len() as u32) as usize;
    let size = fleet.rules().size();
    let [column, row] = [size.columns(), size.rows()].map(|side| rng.below(side as u32) as usize);
    let direction = *rng.choose(&[Direction::Horizontal, Direction::Vertical])?;
    ships[moved] = Ship::new(ships[moved].kind(), Cell::new(column, row)?, direction)?;
    let mut layout = Layout::new(fleet.rules());
    ships.into_iter().try_for_each(|ship| layout.place(ship)).ok()?;
    layout.fleet()
}

/// About e^`x`. The library's own may differ between platforms in its last digit.
fn exp(x: f64) -> f64 {
    (0..6).fold((1.0 + x / 64.0).max(0.0), |power, _| power * power)
}
