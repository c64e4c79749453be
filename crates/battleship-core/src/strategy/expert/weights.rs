//! The numbers that `examples/tune.rs` finds, in thousandths.

use crate::Rules;

pub(super) const WHOLE: i64 = 1000;
pub(super) const KNOBS: usize = Knob::OpeningLattice as usize + 1;

/// What each weight stands for. The first seven are worths, and the rest bonuses.
#[derive(Clone, Copy)]
pub(super) enum Knob {
    /// Hitting a wounded ship again.
    Wounded,
    /// Finding an untouched ship, by length.
    Length1,
    Length2,
    Length3,
    Length4,
    Length5,
    /// Finding the shortest ship that is longer than one cell: it is usually the last to be found.
    Shortest,
    /// Keeping to the lattice of that ship, if its length is 2.
    Lattice2,
    /// The same, if it is longer.
    LatticeLonger,
    /// Keeping to the lattice of the next longer ship as well.
    SecondLattice,
    /// A cell that is a better target than its neighbours.
    Isolation,
    /// Each diagonal neighbour that has been tried.
    Diagonal,
    /// A cell on the edge, and one step from it.
    Edge,
    NearEdge,
    /// The opening, which fades as the board fills: those two again, and every second diagonal of the lattice.
    OpeningEdge,
    OpeningNearEdge,
    OpeningLattice,
}

/// A value for each [`Knob`], in order.
pub(super) struct Weights(pub(super) [i32; KNOBS]);

const STANDARD: Weights = Weights([
    1103, 1056, 1004, 948, 1154, 1089, 624, 390, 147, 111, -46, 62, 44, 153, 150, 25, 116,
]);
const CLASSIC: Weights =
    Weights([825, 991, 1737, 1092, 741, 672, 1192, 193, 133, 49, 73, 10, -104, -41, 99, -116, 260]);
const SEA: Weights = Weights([
    1331, 1154, 633, 1056, 885, 1162, -31, 317, 302, 25, -48, 68, 345, -225, 248, 106, 128,
]);

impl Weights {
    pub(super) fn tuned(rules: Rules) -> &'static Self {
        match rules.ships().last() {
            Some(shortest) if shortest.length() > 1 => &CLASSIC,
            _ if rules.lets_ships_touch() => &STANDARD,
            _ => &SEA,
        }
    }

    pub(super) fn of(&self, knob: Knob) -> i64 {
        self.0[knob as usize].into()
    }

    pub(super) fn of_length(&self, length: usize) -> i64 {
        self.of([Knob::Length1, Knob::Length2, Knob::Length3, Knob::Length4, Knob::Length5]
            [length.min(5) - 1])
    }
}
