//! Rates each shot by its chance of hitting and by how much a miss there would shorten the search.

use super::weights::{Knob, WHOLE, Weights};
use crate::cells::{Cells, LONGEST_SHIP};
use crate::chances::{CERTAIN, Posterior};
use crate::strategy::lattice;
use crate::{Cell, Direction, Radar};

/// The opening's weights have faded away after this many shots.
const OPENING_SHOTS: i64 = 30;

pub(super) fn best_cells(radar: &Radar, posterior: &Posterior, weights: &Weights) -> Option<Cells> {
    let untried = radar.untried();
    let mut hunted = (2..=LONGEST_SHIP).filter(|&length| posterior.untouched[length] > CERTAIN / 2);
    let (shortest, second) = (hunted.next(), hunted.next());

    let mut finding = [0; Cell::COUNT];
    for length in 2..=LONGEST_SHIP {
        let worth = weights.of_length(length)
            + if Some(length) == shortest { weights.of(Knob::Shortest) } else { 0 };
        finding
            .iter_mut()
            .zip(posterior.covered[length])
            .for_each(|(sum, chance)| *sum += worth * i64::from(chance));
    }

    let lattice_for = |length: usize| lattice::nearest_to_done(length, reach(untried, length));
    let lattice = shortest.map_or(Cells::NONE, lattice_for);
    let opening =
        |knob| weights.of(knob) * (OPENING_SHOTS - radar.tried.len() as i64).max(0) / OPENING_SHOTS;
    let inside = Cells::ALL.interior();
    let bonuses = [
        (
            lattice,
            weights.of(if shortest == Some(2) { Knob::Lattice2 } else { Knob::LatticeLonger }),
        ),
        (second.map_or(Cells::NONE, lattice_for), weights.of(Knob::SecondLattice)),
        (lattice & lattice_for(4), opening(Knob::OpeningLattice)),
        (!inside, weights.of(Knob::Edge) + opening(Knob::OpeningEdge)),
        (inside - inside.interior(), weights.of(Knob::NearEdge) + opening(Knob::OpeningNearEdge)),
    ];

    let possible = untried
        .iter()
        .filter(|&cell| posterior.chance(cell) > 0)
        .fold(Cells::NONE, |cells, cell| cells | cell.into());
    possible.best_by(|cell| {
        let (here, index) = (Cells::from(cell), cell.index());
        let diagonals = (here.beside(Direction::Horizontal).beside(Direction::Vertical)
            & radar.tried)
            .iter()
            .count() as i64;
        let bonus = bonuses
            .iter()
            .filter(|(cells, _)| cells.contains(cell))
            .map(|(_, bonus)| bonus)
            .sum::<i64>()
            + weights.of(Knob::Diagonal) * diagonals;
        let rivals =
            (here.neighbours() & untried).iter().map(|neighbour| finding[neighbour.index()]);
        let isolation: i64 = rivals.map(|rival| finding[index] - rival).sum();
        let sure_work = weights.of(Knob::Wounded) * i64::from(posterior.wounded[index])
            + weights.of_length(1) * i64::from(posterior.covered[1][index]);
        WHOLE * sure_work
            + (WHOLE + bonus) * finding[index]
            + weights.of(Knob::Isolation) * isolation / 4
    })
}

/// The cells on which an untouched ship of this length can lie.
fn reach(untried: Cells, length: usize) -> Cells {
    let along = |direction| {
        (1..length)
            .fold(untried.starts(direction, length), |cells, _| cells | cells.forward(direction))
    };
    along(Direction::Horizontal) | along(Direction::Vertical)
}
