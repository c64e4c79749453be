//! The two bots of the course, which do not reason about where ships can lie.

use super::tactics::Tactics;
use crate::cells::Cells;
use crate::{Direction, Radar, Rng};

#[derive(Clone, Debug, Default)]
pub(super) struct Random;

impl Tactics for Random {
    fn best_cells(&mut self, radar: &Radar, _: &mut Rng) -> Option<Cells> {
        Some(radar.untried() - radar.aimed_cells())
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Adjacent;

impl Tactics for Adjacent {
    fn best_cells(&mut self, radar: &Radar, _: &mut Rng) -> Option<Cells> {
        Some(beside_hits(radar))
    }
}

/// The ends of lines of hits, or else the neighbours of hits, or else anywhere.
///
/// A sinking does not say where the ship lay, so the other hits around it are still followed up.
pub(super) fn beside_hits(radar: &Radar) -> Cells {
    let (hits, untried) = (radar.plain_hits, radar.untried() - radar.aimed_cells());
    let line_ends = |direction| (hits & hits.beside(direction)).beside(direction);
    let choices =
        [line_ends(Direction::Horizontal) | line_ends(Direction::Vertical), hits.neighbours()];
    choices
        .into_iter()
        .map(|cells| cells & untried)
        .find(|cells| !cells.is_empty())
        .unwrap_or(untried)
}
