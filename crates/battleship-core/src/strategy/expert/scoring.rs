//! Rates each shot by its chance of hitting and by how much a miss there would shorten the search.

use super::weights::{Knob, WHOLE, Weights};
use crate::cells::Cells;
use crate::chances::Posterior;
use crate::strategy::hunt;
use crate::{Direction, Radar};

/// The opening's weights have faded away after this many shots.
const OPENING_SHOTS: i64 = 30;

/// Finding a ship on one of these cells is worth more, or less.
struct Bonus {
    cells: Cells,
    thousandths: i64,
}

pub(super) fn best_cells(radar: &Radar, posterior: &Posterior, weights: &Weights) -> Option<Cells> {
    let untried = radar.untried();
    let (shortest, second) = hunt::shortest_two(posterior);
    let finding = hunt::worth_of_finding(posterior, |length| {
        let worth = weights.of_length(length);
        if Some(length) == shortest { worth + weights.of(Knob::Shortest) } else { worth }
    });
    let bonuses = bonuses(radar, weights, shortest, second);

    let possible = untried
        .iter()
        .filter(|&cell| posterior.chance(cell) > 0)
        .fold(Cells::NONE, |cells, cell| cells | cell.into());
    possible.best_by(|cell| {
        let (here, index) = (Cells::from(cell), cell.index());
        let diagonals = here.beside(Direction::Horizontal).beside(Direction::Vertical);
        let tried_diagonals = (diagonals & radar.tried).iter().count() as i64;
        let earned = bonuses.iter().filter(|bonus| bonus.cells.contains(cell));
        let bonus = earned.map(|bonus| bonus.thousandths).sum::<i64>()
            + weights.of(Knob::Diagonal) * tried_diagonals;
        let neighbours = (here.neighbours() & untried).iter();
        let lead_over_neighbours: i64 =
            neighbours.map(|neighbour| finding[index] - finding[neighbour.index()]).sum();
        // No pattern of search helps with a wounded ship or a one-cell boat.
        let without_bonus = weights.of(Knob::Wounded) * i64::from(posterior.wounded[index])
            + weights.of_length(1) * i64::from(posterior.covered[1][index]);
        WHOLE * without_bonus
            + (WHOLE + bonus) * finding[index]
            + weights.of(Knob::Isolation) * lead_over_neighbours / 4
    })
}

/// `shortest` and `second` are the two shortest lengths that are still hunted.
fn bonuses(
    radar: &Radar,
    weights: &Weights,
    shortest: Option<usize>,
    second: Option<usize>,
) -> [Bonus; 5] {
    let lattice_for = |length| hunt::lattice_for(length, radar.untried());
    let lattice = shortest.map_or(Cells::NONE, lattice_for);
    let lattice_knob = if shortest == Some(2) { Knob::Lattice2 } else { Knob::LatticeLonger };
    let opening_left = (OPENING_SHOTS - radar.tried.len() as i64).max(0);
    let opening = |knob| weights.of(knob) * opening_left / OPENING_SHOTS;
    let inside = radar.board.interior();
    [
        Bonus { cells: lattice, thousandths: weights.of(lattice_knob) },
        Bonus {
            cells: second.map_or(Cells::NONE, lattice_for),
            thousandths: weights.of(Knob::SecondLattice),
        },
        Bonus { cells: lattice & lattice_for(4), thousandths: opening(Knob::OpeningLattice) },
        Bonus {
            cells: radar.board - inside,
            thousandths: weights.of(Knob::Edge) + opening(Knob::OpeningEdge),
        },
        Bonus {
            cells: inside - inside.interior(),
            thousandths: weights.of(Knob::NearEdge) + opening(Knob::OpeningNearEdge),
        },
    ]
}
