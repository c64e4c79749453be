//! The rule sets that have names.

use super::{Kinds, Naming, Rules, Turn};
use crate::{ShipKind, Size};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub(super) enum Preset {
    Standard,
    Course,
    Classic,
    Sea,
    Utec,
}

const FOUR_KINDS: Kinds = Kinds::new(&[
    ShipKind::AircraftCarrier,
    ShipKind::Battlecruiser,
    ShipKind::Submarine,
    ShipKind::TorpedoBoat,
]);

const TEN_SHIPS: Kinds = {
    let [four, three, two, one, ..] = FOUR_KINDS.slots;
    Kinds::new(&[four, three, three, two, two, two, one, one, one, one])
};

const FIVE_SHIPS: Kinds = Kinds::new(&[
    ShipKind::Carrier,
    ShipKind::Battleship,
    ShipKind::Cruiser,
    ShipKind::ClassicSubmarine,
    ShipKind::Destroyer,
]);

#[expect(non_upper_case_globals, reason = "they are used and matched like an enum's variants")]
impl Rules {
    /// Ten ships on 20 cells, one shot a turn, and 18 points win. A sinking does not say which ship sank.
    pub const Standard: Self = Self {
        preset: Preset::Standard,
        size: Size::TEN_BY_TEN,
        ships: TEN_SHIPS,
        kinds: FOUR_KINDS,
        win_score: 18,
        lets_ships_touch: true,
        naming: Naming::Never,
        turn: Turn::OneShot,
        grants_last_shot: false,
        repeats_hits: false,
    };

    /// The same ships, but a hit shoots again and all 20 cells must be hit. If the first player
    /// finishes, the second has one last shot, and draws if that finishes too.
    pub const Course: Self = Self {
        preset: Preset::Course,
        win_score: 20,
        turn: Turn::UntilAMiss,
        grants_last_shot: true,
        ..Self::Standard
    };

    /// Five ships on 17 cells, one shot a turn, and all must be hit. A sinking names the kind of ship.
    pub const Classic: Self = Self {
        preset: Preset::Classic,
        ships: FIVE_SHIPS,
        kinds: FIVE_SHIPS,
        win_score: 17,
        naming: Naming::Sunk,
        ..Self::Standard
    };

    /// The paper game. The ten ships may not touch, even at a corner. A hit shoots again, and the
    /// first to hit all 20 cells wins.
    pub const Sea: Self = Self {
        preset: Preset::Sea,
        win_score: 20,
        lets_ships_touch: false,
        turn: Turn::UntilAMiss,
        ..Self::Standard
    };

    /// What the UTEC course's server plays: four ships on 10 cells, and no turns. A second shot at a
    /// ship's cell is answered as a hit again, but scores nothing. It takes no options.
    pub const Utec: Self = Self {
        preset: Preset::Utec,
        ships: FOUR_KINDS,
        win_score: 10,
        turn: Turn::None,
        repeats_hits: true,
        ..Self::Standard
    };
}

impl Rules {
    /// Every preset.
    pub const ALL: &'static [Self] =
        &[Self::Standard, Self::Course, Self::Classic, Self::Sea, Self::Utec];

    /// The preset with this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rules| rules.name().eq_ignore_ascii_case(name))
    }

    /// The name of the preset that these rules are, or were made from.
    pub const fn name(&self) -> &'static str {
        match self.preset {
            Preset::Standard => "standard",
            Preset::Course => "course",
            Preset::Classic => "classic",
            Preset::Sea => "sea",
            Preset::Utec => "utec",
        }
    }

    /// That preset.
    #[must_use]
    pub const fn preset(&self) -> Self {
        self.preset.rules()
    }

    /// Whether no option has changed it.
    pub fn is_preset(&self) -> bool {
        *self == self.preset()
    }
}

impl Preset {
    pub(super) const fn rules(self) -> Rules {
        Rules::ALL[self as usize]
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::Standard
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_preset_agrees_with_itself() {
        for &rules in Rules::ALL {
            let mut kinds = rules.ships().to_vec();
            kinds.dedup();
            assert_eq!(rules.kinds(), kinds);
            assert!(kinds.is_sorted_by(|one, next| one.length() >= next.length()), "{rules}");
            assert!(kinds.iter().all(|&kind| rules.kind(kind.letter()) == Some(kind)), "{rules}");
            assert!((1..=rules.fleet_cells()).contains(&rules.win_score()), "{rules}");
            assert_eq!(Rules::from_name(rules.name()), Some(rules));
            assert!(rules.is_preset());
        }
    }
}
