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
/// How far worms are from each other and from the start, and the exit from a corner.
const WORM_SPACING: usize = 10;
const EXIT_MARGIN: usize = 3;

pub(crate) fn generate(level: Level, seed: Seed) -> Field {
    search(level, seed.derive(level.get().into()))
        .or_else(|| search(level, PROVEN_SEED))
        .expect("the proven seed gives a field")
}

fn search(level: Level, seed: Seed) -> Option<Field> {
    let mut rng = Rng::new(seed);
    (0..ATTEMPTS).find_map(|_| {
        let exit =
            Cell::at(EXIT_MARGIN + rng.below((Cell::COLUMNS - 2 * EXIT_MARGIN) as u32) as usize, 0);
        let field = Field {
            mines: scatter(level.mines(), &mut rng),
            landmarks: Landmarks { level, exit, worms: Vec::new(), gate: None },
        };
        furnish(repair(field, &mut rng)?, &mut rng)
    })
}

/// Every column gets a mine, so that no straight walk crosses.
fn scatter(count: usize, rng: &mut Rng) -> Cells {
    let mut mines: Cells =
        (0..Cell::COLUMNS).map(|column| Cell::at(column, inner_row(rng))).collect();
    let mut placed = Cell::COLUMNS;
    while placed < count {
        placed += usize::from(mines.insert(inner_cell(rng)));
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
fn furnish(mut field: Field, rng: &mut Rng) -> Option<Field> {
    let (level, reached) = (field.level(), Survey::certify(&field)?);
    let ground = || reached.iter().filter(|cell| !cell.is_in_safe_row());
    for _ in 0..level.worms() {
        let is_apart = |cell: &Cell| {
            field
                .worms()
                .iter()
                .chain([&Cell::START])
                .all(|other| cell.distance(*other) >= WORM_SPACING)
        };
        let is_deep = |cell: &Cell| (3..Cell::ROWS - 3).contains(&cell.row());
        let worm = *rng.choose(&ground().filter(is_apart).filter(is_deep).collect::<Vec<_>>())?;
        field.landmarks.worms.push(worm);
    }
    field.landmarks.worms.sort();
    if level.has_gate() {
        let keys: Vec<Cell> =
            ground().filter(|&cell| field.mines.around(cell) == MINES_THAT_OPEN_THE_GATE).collect();
        field.landmarks.gate = Some(Area::around(*rng.choose(&keys)?, rng));
    }
    // A worm shows that its cell is safe, which can spare the player a two-count point.
    Survey::certify(&field).map(|_| field)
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
