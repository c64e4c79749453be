//! What each level holds, and what it is called.

use alloc::format;
use alloc::string::String;
use core::fmt;
use core::num::NonZeroU32;

use Feature::*;

use crate::bug::{Pace, SpeedCurve};

const PER_CHAPTER: usize = Level::PER_CHAPTER as usize;

/// What a level has besides its mines, its worms and its bug.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    Spreader,
    Wind,
    Gate,
    TwoCountPoint,
    Bill,
}

const FIRST_CHAPTER: [&[Feature]; PER_CHAPTER] = [
    &[],
    &[],
    &[Spreader],
    &[],
    &[Wind],
    &[Gate],
    &[TwoCountPoint],
    &[Spreader, Wind, Gate],
    &[Bill],
];

/// A point needs the field's middle for its trench, so it never meets the spreader or Bill.
const MIXTURES: [&[Feature]; PER_CHAPTER - 1] = [
    &[Spreader, Wind],
    &[TwoCountPoint, Wind],
    &[Spreader, Gate],
    &[TwoCountPoint],
    &[Gate, Wind],
    &[TwoCountPoint, Gate],
    &[Spreader, Wind, Gate],
    &[TwoCountPoint, Gate, Wind],
];
const FINALES: [&[Feature]; 3] = [&[Bill, Spreader], &[Bill, Wind], &[Bill, Spreader, Wind]];

const BUG: SpeedCurve =
    SpeedCurve { first_level: 4, slowest_ms: 3000, fastest_ms: 100, half_way: 8 };
/// The bug sets out as late as if it had this many cells to eat first.
const HEAD_START_CELLS: u64 = 12;
/// And this many more where there are two counts to combine.
const CELLS_FOR_A_TRENCH: u64 = 18;

/// The bug of a [field of your own](crate::Setup::new). Stored setups replay by it, so it never changes.
const PLAIN_BUG: SpeedCurve =
    SpeedCurve { first_level: 4, slowest_ms: 2000, fastest_ms: 400, half_way: 12 };

/// Each says what its level brings.
const FIRST_NAMES: [&str; PER_CHAPTER] = [
    "First Steps",
    "Worm Meadow",
    "The Furrow",
    "Bug Hollow",
    "Windy Ridge",
    "The Iron Gate",
    "The Trench",
    "Foul Weather",
    "Bill's Cross",
];

/// Later levels are a mood and a place. The two lists have no factor in common, so every pair comes up.
const MOODS: [&str; 11] = [
    "Bleak", "Hushed", "Crooked", "Bitter", "Lonely", "Sunken", "Hungry", "Pale", "Thorny", "Lost",
    "Wild",
];
const PLACES: [&str; PER_CHAPTER] =
    ["Pasture", "Orchard", "Acres", "Marsh", "Heights", "Heath", "Quarry", "Shore", "Cross"];

/// How far a run has come, from 1 up. It fixes what a generated field holds.
///
/// Each level has more mines or a quicker bug than the last. Nine levels make a chapter: the first
/// chapter brings in one thing at a time, and the later ones mix them.
///
/// ```
/// use minefield_core::Level;
///
/// let level = Level::new(6).unwrap();
/// assert_eq!((level.chapter(), level.name().as_str()), (1, "The Iron Gate"));
/// assert!(level.has_gate() && level.mines() > Level::FIRST.mines());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Level(NonZeroU32);

impl Level {
    /// Level 1.
    pub const FIRST: Self = Self(NonZeroU32::MIN);
    /// How many levels make a chapter.
    pub const PER_CHAPTER: u32 = 9;

    /// The level with this number, unless that is 0.
    pub fn new(number: u32) -> Option<Self> {
        NonZeroU32::new(number).map(Self)
    }

    /// Its number.
    pub const fn get(self) -> u32 {
        self.0.get()
    }

    /// The level after it. The one with the highest number follows itself.
    #[must_use]
    pub const fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// How many mines a generated field has: from 10% of the cells between the safe rows to 27%.
    // Beyond that, more mines only make the one provable way shorter.
    pub fn mines(self) -> usize {
        40 + 21 * self.get().min(6) as usize
    }

    /// How many worms it has.
    pub fn worms(self) -> usize {
        if self.get() >= 2 { 2 } else { 0 }
    }

    /// At how many points on the way two counts must be combined.
    pub fn two_count_points(self) -> usize {
        self.has(TwoCountPoint).into()
    }

    /// Whether the exit has a gate.
    pub fn has_gate(self) -> bool {
        self.has(Gate)
    }

    /// The milliseconds that the bug takes for a cell, if there is a bug. They fall on every level,
    /// from 3000 towards 100. This is for display: the rules use the exact fraction.
    pub fn bug_step_ms(self) -> Option<f64> {
        self.bug_pace().map(Pace::milliseconds)
    }

    /// Its chapter, from 1.
    pub const fn chapter(self) -> u32 {
        (self.get() - 1) / Self::PER_CHAPTER + 1
    }

    /// Where it stands in its chapter, from 0.
    pub const fn place_in_chapter(self) -> usize {
        ((self.get() - 1) % Self::PER_CHAPTER) as usize
    }

    /// Its name, which has at most 15 characters and is unlike any other in the chapter.
    pub fn name(self) -> String {
        let place = self.place_in_chapter();
        match self.chapter() {
            1 => FIRST_NAMES[place].into(),
            _ => format!("{} {}", MOODS[self.get() as usize % MOODS.len()], PLACES[place]),
        }
    }

    pub(crate) fn has(self, feature: Feature) -> bool {
        let place = self.place_in_chapter();
        let features = match (self.chapter() as usize).checked_sub(2) {
            None => FIRST_CHAPTER[place],
            // Each chapter starts one further into the list.
            Some(later) if place < MIXTURES.len() => MIXTURES[(later + place) % MIXTURES.len()],
            Some(later) => FINALES[later % FINALES.len()],
        };
        features.contains(&feature)
    }

    pub(crate) fn bug_pace(self) -> Option<Pace> {
        let for_point = if self.has(TwoCountPoint) { CELLS_FOR_A_TRENCH } else { 0 };
        Some(BUG.pace_on(self.get())?.with_head_start_of(HEAD_START_CELLS + for_point))
    }

    pub(crate) fn plain_bug_pace(self) -> Option<Pace> {
        PLAIN_BUG.pace_on(self.get())
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeSet;

    use super::*;

    #[test]
    fn twelve_chapters_repeat_no_name_and_each_fits() {
        let names: BTreeSet<String> = (1..=108).filter_map(Level::new).map(Level::name).collect();
        assert_eq!(names.len(), 108);
        assert!(names.iter().all(|name| name.len() <= 15));
    }
}
