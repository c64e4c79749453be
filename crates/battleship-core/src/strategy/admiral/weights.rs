//! The numbers that `examples/tune_admiral` finds, in thousandths.
//!
//! A run closes the gaps that its hider finds, and may open others. So move only halfway from the
//! present weights to a run's result, and check them with `battleship solo admiral --hardest`.
//!
//! The three spreads are not tuned. They guard against fleets that the tuner's hider cannot
//! describe, so it would shrink them. Those of `standard` are about as wide as an average of 59.5
//! shots against random fleets allows, and wider ones made no clear difference under `classic`.

use crate::Rules;

/// A longer ship has the weights of this length.
pub(super) const LONGEST_SHIP: usize = 5;
pub(super) const WHOLE: i64 = 1000;
pub(super) const KNOBS: usize = Knob::WoundedSpread as usize + 1;
pub(super) const SHIP_KNOBS: usize = ShipKnob::Contact as usize + 1;

/// The factors that each length of ship has for itself.
#[derive(Clone, Copy)]
pub(super) enum ShipKnob {
    /// Finding it.
    Worth,
    /// A place whose side lies on an edge, or one step from it.
    SideOnEdge,
    SideNearEdge,
    /// The same for its end.
    EndOnEdge,
    EndNearEdge,
    /// Each hit beside a place.
    Contact,
}

/// The factors that all ships share.
#[derive(Clone, Copy)]
pub(super) enum Knob {
    /// Hitting a wounded ship again.
    Wounded,
    /// Finding the shortest ship that is longer than one cell: it is usually the last to be found.
    Shortest,
    /// A place in a corner.
    Corner,
    /// Each hit on another ship beside the place of a wounded one.
    WoundedContact,
    /// A one-cell boat with edges or hits on two sides or more, where few longer ships would fit.
    BoatInNook,
    /// Keeping to the lattice of the shortest ship, if its length is 2.
    Lattice2,
    /// The same, if it is longer.
    LatticeLonger,
    /// Keeping to the lattice of the next longer ship as well.
    SecondLattice,
    /// Searching a cell that has only one or two untried neighbours, where a short ship can hide.
    OneWayOut,
    TwoWaysOut,
    /// Searching next to earlier shots.
    BesideMiss,
    DiagonalToMiss,
    BesideHit,
    DiagonalToHit,
    /// Searching beside a miss that lies beside a hit. A hider can foresee those misses.
    BesideNearMiss,
    /// Searching on an edge: at the first shot, and once the opening is over.
    OpeningEdge,
    Edge,
    /// Searching one step from an edge, and two.
    SecondRing,
    ThirdRing,
    /// How far the biases bend the search, at those two times, and the shots at a wounded ship.
    OpeningSpread,
    Spread,
    WoundedSpread,
}

#[derive(Clone, Debug)]
pub(super) struct Weights {
    /// A value for each [`ShipKnob`], for each length from 1 up.
    pub(super) ships: [[i32; SHIP_KNOBS]; LONGEST_SHIP],
    /// A value for each [`Knob`].
    pub(super) shared: [i32; KNOBS],
}

const STANDARD: Weights = Weights {
    ships: [
        [1119, 1031, 1004, 1000, 1000, 921],
        [1155, 1281, 995, 1379, 940, 1142],
        [943, 1131, 961, 1509, 893, 1214],
        [1281, 1282, 1018, 1689, 890, 1137],
        [1000, 1000, 1000, 1000, 1000, 1000],
    ],
    shared: [
        1366, 1369, 987, 786, 1174, 1579, 1095, 1012, 935, 924, 959, 1161, 902, 1085, 1016, 1037,
        974, 1047, 1021, 430, 580, 200,
    ],
};
const CLASSIC: Weights = Weights {
    ships: [
        [1000, 1000, 1000, 1000, 1000, 1000],
        [1636, 1374, 904, 1440, 956, 1307],
        [1683, 1334, 1108, 1352, 925, 1155],
        [863, 1192, 832, 1804, 795, 1240],
        [495, 1563, 1022, 1876, 1134, 1277],
    ],
    shared: [
        1210, 1551, 1033, 1010, 978, 1663, 1427, 1164, 1339, 1098, 918, 1128, 885, 1009, 1041, 894,
        991, 1028, 982, 280, 280, 220,
    ],
};

impl Weights {
    pub(super) fn tuned(rules: Rules) -> Self {
        if rules.lengths().contains(&1) { STANDARD } else { CLASSIC }
    }

    #[inline]
    pub(super) fn of(&self, knob: Knob) -> i64 {
        self.shared[knob as usize].into()
    }

    #[inline]
    pub(super) fn of_ship(&self, length: usize, knob: ShipKnob) -> i64 {
        self.ships[length.min(LONGEST_SHIP) - 1][knob as usize].into()
    }
}
