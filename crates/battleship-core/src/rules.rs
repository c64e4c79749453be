//! The rule sets. Each is a row of values, which [`Game`](crate::Game) and [`Layout`](crate::Layout) apply.

use core::fmt;

use crate::ShipKind::{self, *};
use crate::cells::Cells;
use crate::{Cell, Direction, SetupError, Ship};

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
    /// The paper game. The ten ships may not touch, even at a corner. A hit shoots again, and the
    /// first to hit all 20 cells wins.
    Sea,
    /// What the UTEC course's server plays: four ships on 10 cells, and no turns. A second shot at a
    /// ship's cell is answered as a hit again, but scores nothing.
    Utec,
}

/// All that one rule set decides. No field has a default, so a new rule set must answer each.
struct RuleBook {
    name: &'static str,
    /// Longest first.
    ships: &'static [ShipKind],
    /// The same, with each kind once.
    kinds: &'static [ShipKind],
    win_score: usize,
    shot_limit: usize,
    hit_shoots_again: bool,
    /// If the first player finishes, the second has one more shot to draw.
    grants_last_shot: bool,
    names_sunk_ships: bool,
    lets_ships_touch: bool,
    has_turns: bool,
    repeats_hits: bool,
}

const TEN_SHIPS: &[ShipKind] = &[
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
];

const STANDARD: RuleBook = RuleBook {
    name: "standard",
    ships: TEN_SHIPS,
    kinds: &[AircraftCarrier, Battlecruiser, Submarine, TorpedoBoat],
    win_score: 18,
    shot_limit: 100,
    hit_shoots_again: false,
    grants_last_shot: false,
    names_sunk_ships: false,
    lets_ships_touch: true,
    has_turns: true,
    repeats_hits: false,
};

const COURSE: RuleBook = RuleBook {
    name: "course",
    ships: TEN_SHIPS,
    kinds: &[AircraftCarrier, Battlecruiser, Submarine, TorpedoBoat],
    win_score: 20,
    shot_limit: 100,
    hit_shoots_again: true,
    grants_last_shot: true,
    names_sunk_ships: false,
    lets_ships_touch: true,
    has_turns: true,
    repeats_hits: false,
};

const CLASSIC: RuleBook = RuleBook {
    name: "classic",
    ships: &[Carrier, Battleship, Cruiser, ClassicSubmarine, Destroyer],
    kinds: &[Carrier, Battleship, Cruiser, ClassicSubmarine, Destroyer],
    win_score: 17,
    shot_limit: 100,
    hit_shoots_again: false,
    grants_last_shot: false,
    names_sunk_ships: true,
    lets_ships_touch: true,
    has_turns: true,
    repeats_hits: false,
};

const SEA: RuleBook = RuleBook {
    name: "sea",
    ships: TEN_SHIPS,
    kinds: &[AircraftCarrier, Battlecruiser, Submarine, TorpedoBoat],
    win_score: 20,
    shot_limit: 100,
    hit_shoots_again: true,
    grants_last_shot: false,
    names_sunk_ships: false,
    lets_ships_touch: false,
    has_turns: true,
    repeats_hits: false,
};

const UTEC: RuleBook = RuleBook {
    name: "utec",
    ships: &[AircraftCarrier, Battlecruiser, Submarine, TorpedoBoat],
    kinds: &[AircraftCarrier, Battlecruiser, Submarine, TorpedoBoat],
    win_score: 10,
    // The server has no limit. This one ends a match between two clients that only repeat themselves.
    shot_limit: 2000,
    hit_shoots_again: false,
    grants_last_shot: false,
    names_sunk_ships: false,
    lets_ships_touch: true,
    has_turns: false,
    repeats_hits: true,
};

impl Rules {
    /// Every rule set.
    pub const ALL: &'static [Self] =
        &[Self::Standard, Self::Course, Self::Classic, Self::Sea, Self::Utec];

    #[inline]
    const fn book(self) -> &'static RuleBook {
        match self {
            Self::Standard => &STANDARD,
            Self::Course => &COURSE,
            Self::Classic => &CLASSIC,
            Self::Sea => &SEA,
            Self::Utec => &UTEC,
        }
    }

    /// The name in lower case, as in files.
    pub const fn name(self) -> &'static str {
        self.book().name
    }

    /// The rule set with this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rules| rules.name().eq_ignore_ascii_case(name))
    }

    /// The kind of each ship in a fleet, longest first.
    #[inline]
    pub const fn ships(self) -> &'static [ShipKind] {
        self.book().ships
    }

    /// Each kind in a fleet once, longest first.
    pub const fn kinds(self) -> &'static [ShipKind] {
        self.book().kinds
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
        self.book().win_score
    }

    pub(crate) fn check_win_score(self, points: usize) -> Result<usize, SetupError> {
        let is_reachable = (1..=self.fleet_cells()).contains(&points);
        if is_reachable { Ok(points) } else { Err(SetupError::WinScore(points, self)) }
    }

    /// How many shots each player has. When both have used them, the game is drawn.
    pub const fn shot_limit(self) -> usize {
        self.book().shot_limit
    }

    /// Whether a player must wait for their turn. If not, see [`Game::play_for`](crate::Game::play_for).
    pub const fn has_turns(self) -> bool {
        self.book().has_turns
    }

    pub(crate) const fn repeats_hits(self) -> bool {
        self.book().repeats_hits
    }

    pub(crate) const fn hit_shoots_again(self) -> bool {
        self.book().hit_shoots_again
    }

    pub(crate) const fn grants_last_shot(self) -> bool {
        self.book().grants_last_shot
    }

    /// Whether the reply to a sinking says which kind of ship it was.
    pub const fn names_sunk_ships(self) -> bool {
        self.book().names_sunk_ships
    }

    /// Whether ships may lie next to each other, at a side or a corner.
    #[inline]
    pub const fn lets_ships_touch(self) -> bool {
        self.book().lets_ships_touch
    }

    /// Whether a ship keeps other ships off a cell that is not its own.
    pub fn keeps_clear(self, ship: Ship, cell: Cell) -> bool {
        (self.kept_clear_by(ship.footprint()) - ship.footprint()).contains(cell)
    }

    /// Where no other ship can be, if ships lie on `cells`.
    #[inline]
    pub(crate) fn kept_clear_by(self, cells: Cells) -> Cells {
        if self.lets_ships_touch() { cells } else { cells.with_surroundings() }
    }

    /// The part of that which is a ship's own: two ships fit together unless their own spaces meet.
    ///
    /// Where they may not touch, each owns the space to its right and below it.
    #[inline]
    pub(crate) fn own_space(self, ship: Cells) -> Cells {
        let widen = |cells: Cells, direction| cells | cells.forward(direction);
        if self.lets_ships_touch() { ship } else { Direction::ALL.into_iter().fold(ship, widen) }
    }

    /// Whether any free cell will do for this kind, wherever the other ships lie.
    #[inline]
    pub(crate) const fn fits_anywhere(self, kind: ShipKind) -> bool {
        kind.length() == 1 && self.lets_ships_touch()
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cells::LONGEST_SHIP;

    #[test]
    fn each_rule_book_agrees_with_itself() {
        for &rules in Rules::ALL {
            let mut kinds = rules.ships().to_vec();
            kinds.dedup();
            assert_eq!(rules.kinds(), kinds);
            assert!(kinds.is_sorted_by(|one, next| one.length() >= next.length()), "{rules}");
            assert!(kinds.iter().all(|&kind| rules.kind(kind.letter()) == Some(kind)), "{rules}");
            assert!((1..=rules.fleet_cells()).contains(&rules.win_score()), "{rules}");
            assert_eq!(Rules::from_name(rules.name()), Some(rules));
        }
    }

    #[test]
    fn each_fleet_fits_the_words_that_the_bots_count_in() {
        for &rules in Rules::ALL {
            assert!(rules.ships().iter().all(|kind| kind.length() <= LONGEST_SHIP), "{rules}");
            assert!(rules.ships().len() < 16, "a count of ships has four bits: {rules}");
            assert!(rules.fleet_cells() < 32, "`Explanations` has a bit for each hit: {rules}");
        }
    }
}
