//! What the reasoning bots add where ships may not touch.

use super::Tactics;
use crate::cells::Cells;
use crate::chances::can_hold_a_ship;
use crate::{Fleet, Radar, Rng, Rules};

/// Tactics that know nothing of the space between ships, kept from wasting a shot on it.
#[derive(Clone, Debug, Default)]
pub(super) struct Spaced<T>(T);

impl<T: Tactics> Tactics for Spaced<T> {
    fn place(&self, rules: Rules, rng: &mut Rng) -> Fleet {
        self.0.place(rules, rng)
    }

    #[inline]
    fn best_cells(&mut self, radar: &Radar, rng: &mut Rng) -> Option<Cells> {
        if radar.rules.lets_ships_touch() {
            self.0.best_cells(radar, rng)
        } else {
            self.possible_cell(radar, rng)
        }
    }
}

impl<T: Tactics> Spaced<T> {
    /// Shows the tactics plain water as misses. A cell can also be empty because a ship there would
    /// leave no room for the others, so their choice is checked, and struck off if it fails.
    #[inline(never)]
    fn possible_cell(&mut self, radar: &Radar, rng: &mut Rng) -> Option<Cells> {
        let mut known = radar.with_plain_water_tried().into_owned();
        loop {
            let cell = self.0.best_cells(&known, rng)?.choose(rng)?;
            if can_hold_a_ship(cell, &known) {
                return Some(cell.into());
            }
            known.tried |= cell.into();
        }
    }
}
