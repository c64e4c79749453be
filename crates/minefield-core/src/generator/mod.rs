//! Makes fields that need no guess: scatter mines, move them where the solver sticks, and certify.
//!
//! A plain level is mended until it can be crossed, and gets its worms and gate afterwards. A level
//! of a chapter is laid out first, and mended until crossing it is also brisk. The two share the
//! search, the scattering and the solver. They cannot share the mending: a plain level promises
//! two-count points on open ground, and a chapter forbids needing any there, since they make a
//! player search the whole trail.

mod layout;
mod pacing;
mod repair;
mod set_pieces;
mod survey;
mod trench;

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use layout::Layout;
use repair::repair;
use survey::Survey;

use crate::cells::Cells;
use crate::landmarks::{Landmarks, MINES_THAT_OPEN_THE_GATE, Mechanics};
use crate::{Area, Cell, Field, Level, Rng, Seed};

/// Most attempts succeed, so these do not run out in practice.
const ATTEMPTS: usize = 100;
/// A layout that does not fit is found out at once, so it does not count as an attempt.
const LAYOUTS: usize = 1000;
const ROUNDS_OF_MENDING: usize = 4;
/// What a level falls back on if they do. A test shows that it works for every kind of level.
const PROVEN_SEED: Seed = Seed::new(0);
/// How far worms are from each other and from the start.
const WORM_SPACING: usize = 10;
/// How far they are from the top and the bottom.
const WORM_MARGIN: usize = 3;
/// How far the exit is from a corner.
const EXIT_MARGIN: usize = 3;

pub(crate) fn generate(mechanics: Mechanics, level: Level, seed: Seed) -> Field {
    search(mechanics, level, seed.derive(level.get().into()))
        .or_else(|| search(mechanics, level, PROVEN_SEED))
        .expect("the proven seed gives a field")
}

fn search(mechanics: Mechanics, level: Level, seed: Seed) -> Option<Field> {
    let mut rng = Rng::new(seed);
    (0..ATTEMPTS).find_map(|_| match mechanics {
        Mechanics::Plain => attempt_plain(level, &mut rng),
        Mechanics::Chapter => attempt_in_chapter(level, &mut rng),
    })
}

fn attempt_plain(level: Level, rng: &mut Rng) -> Option<Field> {
    let exit = Cell::at(between(EXIT_MARGIN..=Cell::COLUMNS - EXIT_MARGIN - 1, rng), 0);
    let mines = scatter(level.mines(), Cells::default(), Cells::default(), rng);
    let crossable = repair(Field { mines, landmarks: Landmarks::new(level, exit) }, rng)?;
    add_worms_and_gate(crossable, rng)
}

fn attempt_in_chapter(level: Level, rng: &mut Rng) -> Option<Field> {
    let layout = (0..LAYOUTS).find_map(|_| Layout::random(level, rng))?;
    let scattered = scatter(level.mines(), layout.mines, layout.fixed, rng);
    let mut mines = trench::close_ways_round(&layout, scattered, rng)?;
    // Either mending can undo the other, until neither has anything left to do.
    for _ in 0..ROUNDS_OF_MENDING {
        let paced = pacing::pace(&layout, mines, rng)?;
        mines = trench::close_ways_round(&layout, paced, rng)?;
        if mines == paced && mines.covers_every_column() {
            let field = Field { mines, landmarks: layout.landmarks };
            return (!pacing::is_dull(&field)).then_some(field);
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

fn between(range: RangeInclusive<usize>, rng: &mut Rng) -> usize {
    range.start() + rng.below((range.end() - range.start() + 1) as u32) as usize
}

fn inner_row(rng: &mut Rng) -> usize {
    1 + rng.below(Cell::ROWS as u32 - 2) as usize
}

fn inner_cell(rng: &mut Rng) -> Cell {
    Cell::at(rng.below(Cell::COLUMNS as u32) as usize, inner_row(rng))
}

/// Puts the worms and the gate's area on ground that can be reached.
fn add_worms_and_gate(mut field: Field, rng: &mut Rng) -> Option<Field> {
    let level = field.level();
    let reached = Survey::certify(&field, level.two_count_points())?;
    let ground = || reached.iter().filter(|cell| !cell.is_in_safe_row());
    for _ in 0..level.worms() {
        let is_apart = |cell: &Cell| {
            let mut others = field.worms().iter().chain([&Cell::START]);
            others.all(|&other| cell.distance(other) >= WORM_SPACING)
        };
        let is_deep = |cell: &Cell| (WORM_MARGIN..Cell::ROWS - WORM_MARGIN).contains(&cell.row());
        let places: Vec<Cell> = ground().filter(is_apart).filter(is_deep).collect();
        let worm = *rng.choose(&places)?;
        field.landmarks.worms.push(worm);
    }
    field.landmarks.worms.sort();
    if level.has_gate() {
        let keys: Vec<Cell> =
            ground().filter(|&cell| field.mines.around(cell) == MINES_THAT_OPEN_THE_GATE).collect();
        field.landmarks.gate = Some(Area::around(*rng.choose(&keys)?, rng));
    }
    // A worm shows that its cell is safe, which can spare the player a two-count point.
    let is_still_fair = Survey::certify(&field, level.two_count_points()).is_some();
    is_still_fair.then_some(field)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fallback_works_for_every_kind_of_level() {
        let shape = |level: Level| {
            (level.mines(), level.worms(), level.two_count_points(), level.has_gate())
        };
        let levels = (1..=10).filter_map(Level::new);
        assert_eq!(Level::new(10).map(shape), Level::new(u32::MAX).map(shape));
        assert_eq!(
            levels.filter_map(|level| search(Mechanics::Plain, level, PROVEN_SEED)).count(),
            10
        );

        // Four chapters have every mixture.
        let mut levels = (1..=4 * Level::PER_CHAPTER).filter_map(Level::new);
        assert!(levels.all(|level| search(Mechanics::Chapter, level, PROVEN_SEED).is_some()));
    }
}
