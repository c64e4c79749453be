//! Makes fields that need no guess: scatter mines, and move one wherever the solver sticks.

mod repair;
mod survey;

use alloc::vec::Vec;

use repair::repair;
use survey::Survey;

use crate::cells::Cells;
use crate::field::{Landmarks, MINES_THAT_OPEN_THE_GATE};
use crate::{Area, Cell, Field, Level, Rng, Seed};

/// Most attempts succeed, so these do not run out in practice.
const ATTEMPTS: usize = 100;
/// What a level falls back on if they do. A test shows that it works for every kind of level.
const PROVEN_SEED: Seed = Seed::new(0);
/// How far worms are from each other and from the start.
const WORM_SPACING: usize = 10;
/// How far they are from the top and the bottom.
const WORM_MARGIN: usize = 3;
/// How far the exit is from a corner.
const EXIT_MARGIN: usize = 3;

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
    let exit_columns = Cell::COLUMNS - 2 * EXIT_MARGIN;
    let exit = Cell::at(EXIT_MARGIN + rng.below(exit_columns as u32) as usize, 0);
    let scattered = Field {
        mines: scatter(level.mines(), rng),
        landmarks: Landmarks { level, exit, worms: Vec::new(), gate: None },
    };
    let crossable = repair(scattered, rng)?;
    add_worms_and_gate(crossable, rng)
}

/// Every column gets a mine, so that no straight walk crosses.
fn scatter(count: usize, rng: &mut Rng) -> Cells {
    let mut mines: Cells =
        (0..Cell::COLUMNS).map(|column| Cell::at(column, inner_row(rng))).collect();
    let mut placed = Cell::COLUMNS;
    while placed < count {
        if mines.insert(inner_cell(rng)) {
            placed += 1;
        }
    }
    mines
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
    let reached = Survey::certify(&field)?;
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
    let is_still_fair = Survey::certify(&field).is_some();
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
        assert_eq!(levels.filter_map(|level| search(level, PROVEN_SEED)).count(), 10);
    }
}
