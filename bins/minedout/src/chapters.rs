//! What the levels are called.

use minefield_core::Level;

const PER_CHAPTER: usize = Level::PER_CHAPTER as usize;

/// Each says what its level brings.
const FIRST_CHAPTER: [&str; PER_CHAPTER] = [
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

/// Where a level stands in its chapter, from 0.
pub(crate) fn place_of(level: Level) -> usize {
    ((level.get() - 1) % Level::PER_CHAPTER) as usize
}

/// From 1.
pub(crate) fn chapter_of(level: Level) -> u32 {
    (level.get() - 1) / Level::PER_CHAPTER + 1
}

/// At most 15 characters, and unlike any other in the chapter.
pub(crate) fn name_of(level: Level) -> String {
    let place = place_of(level);
    match chapter_of(level) {
        1 => FIRST_CHAPTER[place].to_owned(),
        _ => format!("{} {}", MOODS[level.get() as usize % MOODS.len()], PLACES[place]),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn twelve_chapters_repeat_no_name_and_each_fits() {
        let names: HashSet<String> = (1..=108).filter_map(Level::new).map(name_of).collect();
        assert_eq!(names.len(), 108);
        assert!(names.iter().all(|name| name.len() <= 15));
    }
}
