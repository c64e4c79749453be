//! Each level's colours, from the fixed part of the 256, which no theme changes.

use minefield_core::Level;

use crate::chapters::{chapter_of, place_of};

/// Only the land takes these. Counts, mines and the cast look the same on every level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Palette {
    pub(super) ground: u8,
    /// What grows on the ground.
    pub(super) grass: u8,
    /// Ground that is shown to be safe.
    pub(super) verge: u8,
    /// The fence, and the level's name.
    pub(super) accent: u8,
}

const PALETTES: [Palette; Level::PER_CHAPTER as usize] = [
    Palette { ground: 22, grass: 34, verge: 28, accent: 114 }, // lawn
    Palette { ground: 23, grass: 37, verge: 30, accent: 116 }, // water meadow
    Palette { ground: 94, grass: 172, verge: 136, accent: 222 }, // ploughland
    Palette { ground: 53, grass: 133, verge: 96, accent: 182 }, // dusk
    Palette { ground: 24, grass: 74, verge: 31, accent: 153 }, // sky
    Palette { ground: 238, grass: 245, verge: 242, accent: 252 }, // iron
    Palette { ground: 58, grass: 142, verge: 100, accent: 186 }, // khaki
    Palette { ground: 17, grass: 62, verge: 60, accent: 147 }, // storm
    Palette { ground: 95, grass: 174, verge: 138, accent: 224 }, // dawn
];

impl Palette {
    pub(super) const FIRST: Self = PALETTES[0];

    /// Each chapter starts one further into the list.
    pub(super) fn of(level: Level) -> Self {
        PALETTES[(place_of(level) + chapter_of(level) as usize - 1) % PALETTES.len()]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_two_levels_of_a_chapter_share_their_ground() {
        for first in [1, 10, 19, 9_000_001] {
            let levels = (first..first + Level::PER_CHAPTER).filter_map(Level::new);
            let grounds: HashSet<u8> = levels.map(|level| Palette::of(level).ground).collect();
            assert_eq!(grounds.len(), PALETTES.len());
        }
    }
}
