//! The strongest bot: the whole-fleet posterior, bent by tuned weights towards shots whose misses
//! are useful too, and an exact search once few fleets are left.

mod endgame;
mod hiding;
mod scoring;
#[cfg(feature = "unstable-tuning")]
pub mod tuning;
pub(super) mod weights;

pub(super) use hiding::hide;
use weights::Weights;

use crate::Radar;
use crate::cells::Cells;
use crate::chances::{Posterior, worlds};

/// `None` if no fleet fits the replies.
pub(super) fn best_cells(radar: &Radar, weights: &Weights) -> Option<Cells> {
    let posterior = Posterior::of(radar)?;
    let solved = worlds(radar, &posterior, endgame::MOST_WORLDS)
        .and_then(|worlds| endgame::best_cells(radar, &worlds));
    solved.or_else(|| scoring::best_cells(radar, &posterior, weights))
}
