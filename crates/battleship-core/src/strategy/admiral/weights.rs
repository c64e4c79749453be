//! The numbers that `examples/tune_admiral` finds, in thousandths.

use crate::Rules;
use crate::cells::LONGEST_SHIP;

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
    /// How far the leanings bend the search, at those two times, and the shots at a wounded ship.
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
        [1135, 1018, 1050, 1000, 1000, 1040],
        [1183, 1350, 980, 1600, 1055, 1300],
        [1018, 1050, 960, 1539, 900, 1206],
        [1400, 1230, 1068, 1754, 860, 1101],
        [1000, 1000, 1000, 1000, 1000, 1000],
    ],
    shared: [
        1195, 1506, 1003, 800, 1200, 1029, 950, 1000, 1000, 1005, 1130, 920, 1080, 980, 993, 1035,
        1030, 1000, 420, 400, 200,
    ],
};
const CLASSIC: Weights = Weights {
    ships: [
        [1000, 1000, 1000, 1000, 1000, 1000],
        [1660, 1380, 920, 1480, 975, 1330],
        [1691, 1280, 1032, 1434, 1054, 1260],
        [921, 1254, 858, 1900, 780, 1223],
        [513, 1550, 950, 1961, 1034, 1221],
    ],
    shared: [
        1137, 1652, 969, 1241, 1648, 1358, 1028, 1356, 1130, 977, 1128, 873, 1074, 1004, 929, 1013,
        1000, 1000, 270, 240, 252,
    ],
};

impl Weights {
    pub(super) fn tuned(rules: Rules) -> Self {
        match rules {
            Rules::Standard | Rules::Course => STANDARD,
            Rules::Classic => CLASSIC,
        }
    }

    #[inline]
    pub(super) fn of(&self, knob: Knob) -> i64 {
        self.shared[knob as usize].into()
    }

    #[inline]
    pub(super) fn of_ship(&self, length: usize, knob: ShipKnob) -> i64 {
        self.ships[length - 1][knob as usize].into()
    }
}
