//! What each level of a chapter holds.

use crate::Level;
use crate::bug::{Pace, Quickening};

/// What a level has besides its mines, its worms and its bug.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    Spreader,
    Wind,
    Gate,
    TwoCountPoint,
    Bill,
}

use Feature::*;

const FIRST_CHAPTER: [&[Feature]; Level::PER_CHAPTER as usize] = [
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
const MIXTURES: [&[Feature]; Level::PER_CHAPTER as usize - 1] = [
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

const BUG: Quickening =
    Quickening { first_level: 4, slowest_ms: 3000, fastest_ms: 100, half_way: 8 };
/// The bug sets out as late as if it had this many cells to eat first.
const HEAD_START_CELLS: u64 = 12;
/// And this many more where there are two counts to combine.
const CELLS_FOR_A_POINT: u64 = 18;

pub(crate) fn features(level: Level) -> &'static [Feature] {
    let before = level.get() - 1;
    let (chapter, place) = (before / Level::PER_CHAPTER, (before % Level::PER_CHAPTER) as usize);
    match (chapter as usize).checked_sub(1) {
        None => FIRST_CHAPTER[place],
        // Each chapter starts one further into the list.
        Some(later) if place < MIXTURES.len() => MIXTURES[(later + place) % MIXTURES.len()],
        Some(later) => FINALES[later % FINALES.len()],
    }
}

pub(crate) fn bug_pace(level: Level) -> Option<Pace> {
    let pace = BUG.pace_on(level)?;
    let for_point = if features(level).contains(&TwoCountPoint) { CELLS_FOR_A_POINT } else { 0 };
    Some(pace.with_head_start_of(HEAD_START_CELLS + for_point))
}
