//! The specialist for random fleets: the whole-fleet posterior, bent by tuned weights towards shots whose misses
//! are useful too, and an exact search once few fleets are left.

mod endgame;
mod hiding;
mod scoring;
#[cfg(feature = "tuning")]
mod student;
#[cfg(feature = "tuning")]
pub mod tuning;
mod weights;

use weights::Weights;

use super::Tactics;
use crate::cells::Cells;
use crate::chances::{Posterior, worlds};
use crate::{Fleet, Radar, Rng, Rules};

#[derive(Clone, Debug, Default)]
pub(super) struct Expert;

impl Tactics for Expert {
    fn place(&self, rules: Rules, rng: &mut Rng) -> Fleet {
        hiding::hide(rules, rng)
    }

    fn best_cells(&mut self, radar: &Radar, _: &mut Rng) -> Option<Cells> {
        best_cells(radar, Weights::tuned(radar.rules))
    }
}

/// `None` if no fleet fits the replies.
fn best_cells(radar: &Radar, weights: &Weights) -> Option<Cells> {
    let posterior = Posterior::of(radar)?;
    if let Some(worlds) = worlds(radar, &posterior, endgame::MOST_WORLDS)
        && let Some(cells) = endgame::best_cells(radar, &worlds)
    {
        return Some(cells);
    }
    scoring::best_cells(radar, &posterior, weights)
}
