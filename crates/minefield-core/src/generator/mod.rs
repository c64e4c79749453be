//! Makes fields that need no guess.
//!
//! 1. [`route`] places the worms, the [`set_pieces`], the [`trench`] and the exit on a [`layout`].
//! 2. The other mines are scattered at random.
//! 3. [`rearrange`] moves them until a model player crosses briskly by proved steps alone.
//!
//! Two counts are never needed on open ground, where a player would first search the whole trail.

mod layout;
mod rearrange;
mod route;
mod set_pieces;
mod trench;

use layout::{inner_cell, inner_row};

use crate::cells::Cells;
use crate::{Cell, Field, Level, Rng, Seed};

/// Most attempts succeed, so these do not run out in practice.
const ATTEMPTS: usize = 100;
/// A layout that does not fit is found out at once, so it does not count as an attempt.
const LAYOUTS: usize = 1000;
const ROUNDS: usize = 4;
/// What a level falls back on if every attempt fails. A test shows that it works for every kind of level.
const PROVEN_SEED: Seed = Seed::new(0);

pub(crate) fn generate(level: Level, seed: Seed) -> Field {
    search(level, seed.derive(level.get().into()))
        .or_else(|| search(level, PROVEN_SEED))
        .expect("the proven seed gives a field")
}

fn search(level: Level, seed: Seed) -> Option<Field> {
    let mut rng = Rng::new(seed);
    (0..ATTEMPTS).find_map(|_| attempt(level, &mut rng))
}

fn attempt(level: Level, rng: &mut Rng) -> Option<Field> {
    let layout = (0..LAYOUTS).find_map(|_| route::lay_out(level, rng))?;
    let scattered = scatter(level.mines(), layout.mines, layout.fixed, rng);
    let mut mines = trench::close_ways_round(&layout, scattered, rng)?;
    // Either change can undo the other, until neither has anything left to do.
    for _ in 0..ROUNDS {
        let brisk = rearrange::until_brisk(&layout, mines, rng)?;
        mines = trench::close_ways_round(&layout, brisk, rng)?;
        if mines == brisk && mines.covers_every_column() {
            let field = Field { mines, landmarks: layout.landmarks };
            return (!rearrange::is_dull(&field)).then_some(field);
        }
    }
    None
}

/// Adds to `mines`, outside `fixed`. Every column gets one, so that no straight walk crosses.
fn scatter(count: usize, mut mines: Cells, fixed: Cells, rng: &mut Rng) -> Cells {
    for column in 0..Cell::COLUMNS {
        let mut places = (0..Cell::COUNT).map(|_| Cell::at(column, inner_row(rng)));
        mines = mines | places.find(|&cell| !fixed.contains(cell)).into_iter().collect();
    }
    let mut placed = mines.len();
    while placed < count {
        let cell = inner_cell(rng);
        if !fixed.contains(cell) && mines.insert(cell) {
            placed += 1;
        }
    }
    mines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fallback_works_for_every_kind_of_level() {
        // Four chapters have every mixture.
        let mut levels = (1..=4 * Level::PER_CHAPTER).filter_map(Level::new);
        assert!(levels.all(|level| search(level, PROVEN_SEED).is_some()));
    }
}
