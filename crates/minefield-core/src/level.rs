use core::fmt;
use core::num::NonZeroU32;

use crate::bug::{Pace, Quickening};

const BUG: Quickening =
    Quickening { first_level: 4, slowest_ms: 2000, fastest_ms: 400, half_way: 12 };

/// How far a run has come, from 1 up. It fixes what a field holds, and nothing about it ever gets easier.
///
/// Its mines and worms are those of any generated field. Its two-count points, gate and bug are those
/// of a [`Setup`](crate::Setup): for a level of a chapter, ask the [`Field`](crate::Field).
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

    /// At how many points on the way, at least, two counts must be combined.
    pub fn two_count_points(self) -> usize {
        match self.get() {
            ..7 => 0,
            7..10 => 1,
            10.. => 2,
        }
    }

    /// Whether the exit has a gate.
    pub fn has_gate(self) -> bool {
        self.get() >= 8
    }

    /// The milliseconds that the bug takes for a cell, if there is a bug. They fall on every level,
    /// from 2000 towards 400. This is for display: the rules use the exact fraction.
    pub fn bug_step_ms(self) -> Option<f64> {
        self.bug_pace().map(Pace::milliseconds)
    }

    pub(crate) fn bug_pace(self) -> Option<Pace> {
        BUG.pace_on(self)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
