use core::fmt;

use crate::ShipKind::{self, *};

/// A rule set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Rules {
    /// Ten ships on 20 cells, one shot a turn, and 18 points win. A sinking does not say which ship sank.
    #[default]
    Standard,
    /// The same ships, but a hit shoots again and all 20 cells must be hit. If the first player
    /// finishes, the second has one last shot, and draws if that finishes too.
    Course,
    /// Five ships on 17 cells, one shot a turn, and all must be hit. A sinking names the kind of ship.
    Classic,
}

impl Rules {
    /// Every rule set.
    pub const ALL: &'static [Self] = &[Self::Standard, Self::Course, Self::Classic];

    /// The name in lower case, as in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Course => "course",
            Self::Classic => "classic",
        }
    }

    /// The rule set with this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rules| rules.name().eq_ignore_ascii_case(name))
    }

    /// The kind of each ship in a fleet, longest first.
    #[inline]
    pub const fn ships(self) -> &'static [ShipKind] {
        match self {
            Self::Standard | Self::Course => &[
                AircraftCarrier,
                Battlecruiser,
                Battlecruiser,
                Submarine,
                Submarine,
                Submarine,
                TorpedoBoat,
                TorpedoBoat,
                TorpedoBoat,
                TorpedoBoat,
            ],
            Self::Classic => &[Carrier, Battleship, Cruiser, ClassicSubmarine, Destroyer],
        }
    }

    /// Each kind in a fleet once, longest first.
    pub const fn kinds(self) -> &'static [ShipKind] {
        match self {
            Self::Standard | Self::Course => {
                &[AircraftCarrier, Battlecruiser, Submarine, TorpedoBoat]
            }
            Self::Classic => self.ships(),
        }
    }

    /// The kind that a letter stands for, in either case.
    pub fn kind(self, letter: char) -> Option<ShipKind> {
        self.kinds().iter().copied().find(|kind| kind.letter().eq_ignore_ascii_case(&letter))
    }

    /// How many cells a fleet covers, which is the highest possible score.
    pub fn fleet_cells(self) -> usize {
        self.ships().iter().map(|kind| kind.length()).sum()
    }

    /// The points that finish a game, unless [`Setup::with_win_score`](crate::Setup::with_win_score) says otherwise.
    pub fn win_score(self) -> usize {
        match self {
            Self::Standard => 18,
            Self::Course | Self::Classic => self.fleet_cells(),
        }
    }

    /// How many shots each player has. When both have used them, the game is drawn.
    pub const fn shot_limit(self) -> usize {
        100
    }

    pub(crate) const fn hit_shoots_again(self) -> bool {
        matches!(self, Self::Course)
    }

    pub(crate) const fn grants_last_shot(self) -> bool {
        matches!(self, Self::Course)
    }

    pub(crate) const fn names_sunk_ships(self) -> bool {
        matches!(self, Self::Classic)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
