//! Rates each shot by its chance of hitting, its place in the pattern of search, and the game's biases.

use super::weights::{Knob, ShipKnob, WHOLE, Weights};
use crate::cells::Cells;
use crate::chances::Posterior;
use crate::strategy::hunt;
use crate::{Cell, Direction, Radar, Rng};

/// The opening's weights have faded away after this many shots.
const OPENING_SHOTS: i64 = 40;

/// Finding a ship on one of these cells is worth more, or less.
struct Factor {
    cells: Cells,
    thousandths: i64,
}

pub(super) fn best_cells(
    radar: &Radar,
    posterior: &Posterior,
    weights: &Weights,
    biases: &Biases,
) -> Option<Cells> {
    let (shortest, second) = hunt::shortest_two(posterior);
    let finding = hunt::worth_of_finding(posterior, |length| {
        let worth = weights.of_ship(length, ShipKnob::Worth);
        if Some(length) == shortest { worth * weights.of(Knob::Shortest) / WHOLE } else { worth }
    });
    let pattern = pattern(radar, weights, shortest, second);
    let spread = fade(radar, weights.of(Knob::OpeningSpread), weights.of(Knob::Spread));
    let [_, _, open_water] = with_neighbours_in(radar.board - radar.hits);
    let nooks = radar.board - open_water;
    let boat_elsewhere = weights.of_ship(1, ShipKnob::Worth);
    let boat_in_nook = boat_elsewhere * weights.of(Knob::BoatInNook) / WHOLE;

    radar.untried().best_by(|cell| {
        let index = cell.index();
        // No pattern of search helps with a one-cell boat or a wounded ship.
        let boat_worth = if nooks.contains(cell) { boat_in_nook } else { boat_elsewhere };
        let boat = boat_worth * i64::from(posterior.covered[1][index]);
        let wounded = weights.of(Knob::Wounded) * i64::from(posterior.wounded[index]);
        let hunting = finding[index] * pattern[index] / WHOLE + boat;
        hunting * biases.factor(cell, spread)
            + wounded * biases.factor(cell, weights.of(Knob::WoundedSpread))
    })
}

/// For each cell, in thousandths, how well a shot there fits in with the earlier ones.
///
/// `shortest` and `second` are the two shortest lengths that are still hunted.
fn pattern(
    radar: &Radar,
    weights: &Weights,
    shortest: Option<usize>,
    second: Option<usize>,
) -> [i64; Cell::COUNT] {
    let untried = radar.untried();
    let lattice_for = |length: Option<usize>| {
        length.map_or(Cells::NONE, |length| hunt::lattice_for(length, untried))
    };
    let lattice_knob = if shortest == Some(2) { Knob::Lattice2 } else { Knob::LatticeLonger };
    let misses = radar.tried - radar.hits;
    let [across, down] = Direction::ALL.map(|direction| misses.beside(direction));
    let [one_way, two_ways, three_ways] = with_neighbours_in(untried);
    let inside = radar.board.interior();
    let factor = |cells, knob| Factor { cells, thousandths: weights.of(knob) };
    let factors = [
        factor(lattice_for(shortest), lattice_knob),
        factor(lattice_for(second), Knob::SecondLattice),
        factor(one_way - two_ways, Knob::OneWayOut),
        factor(two_ways - three_ways, Knob::TwoWaysOut),
        factor((misses & radar.hits.neighbours()).neighbours(), Knob::BesideNearMiss),
        factor(across, Knob::BesideMiss),
        factor(down, Knob::BesideMiss),
        factor(across.beside(Direction::Vertical), Knob::DiagonalToMiss),
        factor(radar.hits.neighbours(), Knob::BesideHit),
        factor(
            radar.hits.beside(Direction::Horizontal).beside(Direction::Vertical),
            Knob::DiagonalToHit,
        ),
        factor(inside - inside.interior(), Knob::SecondRing),
        factor(inside.interior() - inside.interior().interior(), Knob::ThirdRing),
        Factor {
            cells: radar.board - inside,
            thousandths: fade(radar, weights.of(Knob::OpeningEdge), weights.of(Knob::Edge)),
        },
    ];
    let mut pattern = [WHOLE; Cell::COUNT];
    for Factor { cells, thousandths } in factors {
        for cell in (cells & untried).iter() {
            pattern[cell.index()] = pattern[cell.index()] * thousandths / WHOLE;
        }
    }
    pattern
}

/// The cells with at least one neighbour among `cells`, with at least two, and with at least three.
fn with_neighbours_in(cells: Cells) -> [Cells; 3] {
    let ways = Direction::ALL.map(|way| [cells.forward(way), cells.backward(way)]);
    let [mut one, mut two, mut three] = [Cells::NONE; 3];
    for &open in ways.as_flattened() {
        three |= two & open;
        two |= one & open;
        one |= open;
    }
    [one, two, three]
}

/// A weight that moves from `opening` to `later` as the board fills.
fn fade(radar: &Radar, opening: i64, later: i64) -> i64 {
    let opening_left = (OPENING_SHOTS - radar.tried.len() as i64).max(0);
    later + (opening - later) * opening_left / OPENING_SHOTS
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
    fn factor(&self, cell: Cell, spread: i64) -> i64 {
        WHOLE + self.0[cell.index()] * spread / WHOLE
    }
}
