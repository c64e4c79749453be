//! Rates each shot by its chance of hitting, its place in the pattern of search, and the game's biases.

use super::weights::{Feature, WHOLE, Weights, row};
use crate::cells::Cells;
use crate::chances::Posterior;
use crate::sampler::CERTAIN;
use crate::strategy::hunt;
use crate::{Cell, Direction, Radar, Rng};

/// The opening is over when this percentage of the board has been tried.
const OPENING_PERCENT: usize = 40;
/// How far the biases bend the search, in thousandths: at the first shot, after the opening, and at a
/// wounded ship. They guard against fleets that the tuner never meets, so it is not left to shrink them.
const OPENING_SPREAD: i32 = 400;
const SPREAD: i32 = 500;
const WOUNDED_SPREAD: i32 = 200;
/// However the bonuses add up, a cell keeps this much of its worth.
const LEAST_WORTH: i32 = 100;

pub(super) fn best_cells(
    radar: &Radar,
    posterior: &Posterior,
    weights: &Weights,
    biases: &Biases,
) -> Option<Cells> {
    let (shortest, second) = hunt::shortest_two(posterior);
    let finding = hunt::worth_of_finding(posterior, |length| {
        let worth = i64::from(weights.finding[row(length)]);
        if Some(length) == shortest { worth * i64::from(weights.shortest) / WHOLE } else { worth }
    });
    let pattern = Pattern::of(radar, weights, shortest, second);
    let spread = SPREAD + in_opening(radar, OPENING_SPREAD - SPREAD);

    radar.untried().best_by(|cell| {
        let index = cell.index();
        let [for_ship, for_boat] = pattern.0[index].map(|worth| i64::from(worth.max(LEAST_WORTH)));
        let boat = i64::from(weights.finding[row(1)]) * i64::from(posterior.covered[1][index]);
        let hunting = finding[index] * for_ship + boat * for_boat;
        // No pattern of search helps with a wounded ship.
        let wounded = WHOLE * worth_of_wounding(posterior.wounded[index], weights);
        hunting * biases.factor(cell, spread) + wounded * biases.factor(cell, WOUNDED_SPREAD)
    })
}

#[inline]
fn worth_of_wounding(chance: u32, weights: &Weights) -> i64 {
    if chance == 0 {
        return 0;
    }
    let root = (i64::from(chance) * i64::from(CERTAIN)).isqrt();
    i64::from(weights.wounded) * i64::from(chance) + i64::from(weights.doubt) * root
}

/// For each cell, in thousandths, how well it suits the search for longer ships and for boats.
struct Pattern([[i32; 2]; Cell::COUNT]);

impl Pattern {
    /// `shortest` and `second` are the two shortest lengths that are still hunted.
    fn of(
        radar: &Radar,
        weights: &Weights,
        shortest: Option<usize>,
        second: Option<usize>,
    ) -> Self {
        let mut pattern = [[WHOLE as i32; 2]; Cell::COUNT];
        for (feature, cells) in features(radar, shortest, second) {
            let mut bonuses =
                [weights.ship_bonuses[feature as usize], weights.boat_bonuses[feature as usize]];
            if matches!(feature, Feature::OpeningEdge | Feature::OpeningSecondRing) {
                bonuses = bonuses.map(|bonus| in_opening(radar, bonus));
            }
            for cell in (cells & radar.untried()).iter() {
                let [for_ship, for_boat] = &mut pattern[cell.index()];
                *for_ship += bonuses[0];
                *for_boat += bonuses[1];
            }
        }
        Self(pattern)
    }
}

/// Each feature with the cells that have it.
fn features(
    radar: &Radar,
    shortest: Option<usize>,
    second: Option<usize>,
) -> impl Iterator<Item = (Feature, Cells)> {
    let (board, untried, hits) = (radar.board, radar.untried(), radar.hits);
    let lattice_for = |length: Option<usize>| {
        length.map_or(Cells::NONE, |length| hunt::lattice_for(length, untried))
    };
    let lattice = if shortest == Some(2) { Feature::Lattice2 } else { Feature::LatticeLonger };
    let diagonal_to =
        |cells: Cells| cells.beside(Direction::Horizontal).beside(Direction::Vertical);
    let misses = radar.tried - hits;
    let ways_out = at_least(&sides(untried));
    let open = at_least(&around(untried));
    let free = at_least(&around(board - radar.rules.kept_clear_by(hits)));
    let inside = board.interior();
    let (edge, second_ring) = (board - inside, inside - inside.interior());
    let boats = hits - radar.plain_hits - radar.plain_hits.neighbours();
    let likes_edges = (hits & edge).len() > (hits - edge).len();
    [
        (lattice, lattice_for(shortest)),
        (Feature::SecondLattice, lattice_for(second)),
        (Feature::OneWayOut, ways_out[1] - ways_out[2]),
        (Feature::TwoWaysOut, ways_out[2] - ways_out[3]),
        (Feature::HalfOpen, open[4]),
        (Feature::Open, open[6]),
        (Feature::BesideMiss, misses.beside(Direction::Horizontal)),
        (Feature::BesideMiss, misses.beside(Direction::Vertical)),
        (Feature::DiagonalToMiss, diagonal_to(misses)),
        (Feature::BesideHit, hits.neighbours()),
        (Feature::DiagonalToHit, diagonal_to(hits)),
        (Feature::BesideNearMiss, (misses & hits.neighbours()).neighbours()),
        (Feature::Edge, edge),
        (Feature::SecondRing, second_ring),
        (Feature::ThirdRing, inside.interior() - inside.interior().interior()),
        (Feature::OpeningEdge, edge),
        (Feature::OpeningSecondRing, second_ring),
        (Feature::EdgeLikeHits, if likes_edges { edge } else { Cells::NONE }),
        (Feature::FreshColour, commoner_colour(untried)),
        (Feature::ColourOfBoats, commoner_colour(boats)),
        (Feature::Sheltered, board - free[6]),
        (Feature::Hemmed, board - free[4]),
    ]
    .into_iter()
}

/// The colour of a chessboard that has most of these cells, if either has.
fn commoner_colour(cells: Cells) -> Cells {
    const COLOURS: [Cells; 2] = [Cells::diagonals(2, 0, true), Cells::diagonals(2, 1, true)];
    let has_most = |&colour: &Cells| (cells & colour).len() > (cells - colour).len();
    COLOURS.into_iter().find(has_most).unwrap_or(Cells::NONE)
}

/// These cells, moved one step in each of the four directions.
fn sides(cells: Cells) -> [Cells; 4] {
    let [across, down] = Direction::ALL;
    [cells.forward(across), cells.backward(across), cells.forward(down), cells.backward(down)]
}

/// The same, with the diagonals.
fn around(cells: Cells) -> [Cells; 8] {
    let [right, left, below, above] = sides(cells);
    let [_, _, below_right, above_right] = sides(right);
    let [_, _, below_left, above_left] = sides(left);
    [right, left, below, above, below_right, above_right, below_left, above_left]
}

/// For each number from one to six, the cells that are in at least so many of the sets.
#[inline]
fn at_least(sets: &[Cells]) -> [Cells; 7] {
    let mut counted = [Cells::NONE; 7];
    for &set in sets {
        for count in (2..counted.len()).rev() {
            counted[count] |= counted[count - 1] & set;
        }
        counted[1] |= set;
    }
    counted
}

/// What is left of a weight that fades away during the opening.
fn in_opening(radar: &Radar, weight: i32) -> i32 {
    let opening = radar.rules.size().cell_count() * OPENING_PERCENT / 100;
    weight * opening.saturating_sub(radar.tried.len()) as i32 / opening as i32
}

/// The secret of one game: for each cell, a bias from `-WHOLE` to `WHOLE`. Without them, some cells
/// would always be tried last.
///
/// They last a whole game, because a fresh draw at each shot would average out.
#[derive(Clone, Debug)]
pub(super) struct Biases([i64; Cell::COUNT]);

impl Biases {
    pub(super) fn draw(rng: &mut Rng) -> Self {
        Self(core::array::from_fn(|_| i64::from(rng.below(2 * WHOLE as u32 + 1)) - WHOLE))
    }

    /// A factor in thousandths, which lies within `spread` of one.
    #[inline]
    fn factor(&self, cell: Cell, spread: i32) -> i64 {
        WHOLE + self.0[cell.index()] * i64::from(spread) / WHOLE
    }
}
