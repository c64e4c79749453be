//! Aims the shots of a salvo so that they work together.
//!
//! The likeliest cells are a poor salvo while hunting: they lie side by side, and find the same ship.
//! So each further shot is aimed as if the earlier ones miss. But that would leave a wounded ship
//! afloat and firing for more turns, so a good chance of hitting one comes first.

use alloc::vec::Vec;

use super::tactics::Tactics;
use crate::cells::Cells;
use crate::chances::Posterior;
use crate::sampler::CERTAIN;
use crate::{Cell, Fleet, Radar, Reply, Rng, Rules};

/// A chance of hitting a wounded ship that is taken whatever else the salvo holds.
const GOOD_CHANCE: u32 = CERTAIN / 3;

/// Tactics that know only single shots, made to aim salvoes.
#[derive(Clone, Debug, Default)]
pub(super) struct Salvoes<T>(T);

impl<T: Tactics> Tactics for Salvoes<T> {
    fn place(&self, rules: Rules, rng: &mut Rng) -> Fleet {
        self.0.place(rules, rng)
    }

    #[inline]
    fn best_cells(&mut self, radar: &Radar, rng: &mut Rng) -> Option<Cells> {
        if radar.aimed.is_empty() {
            self.0.best_cells(radar, rng)
        } else {
            self.further_shot(radar, rng)
        }
    }
}

impl<T: Tactics> Salvoes<T> {
    #[inline(never)]
    fn further_shot(&mut self, radar: &Radar, rng: &mut Rng) -> Option<Cells> {
        let known = radar.with_barred_cells_tried();
        let Some(posterior) = Posterior::of(&known) else {
            return self.if_the_others_miss(radar, rng);
        };
        let free = known.untried() - radar.aimed_cells();
        let wounded = |cell: Cell| posterior.wounded[cell.index()];
        let follow_ups = free.best_by(wounded)?;
        if follow_ups.iter().any(|cell| wounded(cell) >= GOOD_CHANCE) {
            return Some(follow_ups);
        }
        // If they cannot all miss, the rest of the salvo goes to the likeliest cells.
        self.if_the_others_miss(radar, rng).or_else(|| free.best_by(|cell| posterior.chance(cell)))
    }

    fn if_the_others_miss(&mut self, radar: &Radar, rng: &mut Rng) -> Option<Cells> {
        let mut imagined = Radar { aimed: Vec::new(), ..radar.clone() };
        for cell in radar.aimed_cells().iter() {
            imagined.record(cell, Reply::Miss);
        }
        self.0.best_cells(&imagined, rng)
    }
}
