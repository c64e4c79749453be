//! The numbers that `examples/tune_admiral` finds, in thousandths. It prints the files in `tuned/`.

use crate::Rules;

pub(super) const WHOLE: i64 = 1000;
/// Longer ships share the weights of this length.
pub(super) const LENGTHS: usize = 5;
/// Gaps of 0, 1 and 2 cells between a ship and an edge, and all wider ones.
pub(super) const GAPS: usize = 4;
pub(super) const FEATURES: usize = Feature::Hemmed as usize + 1;

/// What can be said of an untried cell, and makes it a better or a worse place to search.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "tuning"), allow(unreachable_pub))]
pub enum Feature {
    /// It is on the lattice of the shortest ship that is still hunted, whose length is 2.
    Lattice2,
    /// The same for a greater length.
    LatticeLonger,
    /// It is on the lattice of the next longer ship.
    SecondLattice,
    /// It has only one untried neighbour.
    OneWayOut,
    /// It has only two.
    TwoWaysOut,
    /// Of the eight cells around it, four or more are untried.
    HalfOpen,
    /// Six or more are.
    Open,
    /// It shares a side with a miss. This counts once across and once down.
    BesideMiss,
    /// It shares a corner with a miss.
    DiagonalToMiss,
    /// It shares a side with a hit.
    BesideHit,
    /// It shares a corner with a hit.
    DiagonalToHit,
    /// It is beside a miss that lies beside a hit. A hider can foresee those misses.
    BesideNearMiss,
    /// It is on an edge.
    Edge,
    /// It is one step from an edge.
    SecondRing,
    /// It is two steps from an edge.
    ThirdRing,
    /// It is on an edge. This one fades as the board fills.
    OpeningEdge,
    /// It is one step from an edge. This one fades too.
    OpeningSecondRing,
    /// It is on an edge, and so are most hits.
    EdgeLikeHits,
    /// On a chessboard, it has the colour that has been tried less. A lattice passes over boats
    /// that all lie on one colour.
    FreshColour,
    /// It has the colour of most of the boats that have been found.
    ColourOfBoats,
    /// Of the eight cells around it, edges and known ships take up three or more.
    Sheltered,
    /// They take up five or more.
    Hemmed,
}

/// How the admiral plays under one kind of rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "tuning"), allow(unreachable_pub))]
pub struct Weights {
    /// By length, then the gap at a ship's side, then that at its end: a factor on the place's weight.
    pub places: [[[i32; GAPS]; GAPS]; LENGTHS],
    /// By length: the factor for each contact between an untouched ship and a known one.
    pub contacts: [i32; LENGTHS],
    /// The same for a wounded ship.
    pub wounded_contact: i32,
    /// By length: the worth of finding a ship.
    pub finding: [i32; LENGTHS],
    /// The factor on that for the shortest ship that is longer than one cell, often the last found.
    pub shortest: i32,
    /// The worth of hitting a wounded ship again.
    pub wounded: i32,
    /// The worth of the square root of that chance. It has the admiral try an unlikely reading of the
    /// hits, which is what a clump of ships relies on being left.
    pub doubt: i32,
    /// By [`Feature`]: the bonus for finding a ship of two cells or more there.
    pub ship_bonuses: [i32; FEATURES],
    /// The same for a one-cell boat.
    pub boat_bonuses: [i32; FEATURES],
}

static CLASSIC: Weights = include!("tuned/classic.rs");
static STANDARD: Weights = include!("tuned/standard.rs");
static SEA: Weights = include!("tuned/sea.rs");

impl Weights {
    /// The weights of the preset that is searched most like these rules.
    pub(super) fn tuned(rules: Rules) -> &'static Self {
        if !rules.lets_ships_touch() {
            &SEA
        } else if rules.ships().iter().any(|kind| kind.length() == 1) {
            &STANDARD
        } else {
            &CLASSIC
        }
    }
}

/// Where the tables keep the weights of ships of this length.
#[inline]
pub(super) fn row(length: usize) -> usize {
    length.clamp(1, LENGTHS) - 1
}
