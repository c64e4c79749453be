//! Moves mines until the solver gets across, by way of the level's two-count points.
//!
//! Each time that the solver sticks there is a small chance that a pair of counts leads on. So the
//! way is cleared one mine at a time, and if it gets too far without such a point, the mines are
//! scattered again. Once there is a point, the ground before it is frozen: the point stays as it
//! is, and the way on has to lead through it.

use alloc::vec::Vec;

use super::inner_cell;
use super::survey::{Stop, Survey};
use crate::cells::Cells;
use crate::{Cell, Field, Rng};

const REPAIRS: usize = 400;
/// Mines are cleared within this many rows of the front.
const DEPTH: usize = 4;

pub(super) fn repair(mut field: Field, rng: &mut Rng) -> Option<Field> {
    let mut at_last_point = Survey::new(&field, field.level().two_count_points());
    for _ in 0..REPAIRS {
        let mut survey = at_last_point.clone();
        let is_frozen = |cell| at_last_point.reached.around(cell) > 0;
        let mines = match survey.go_on(&field) {
            Stop::Across => return Some(field),
            Stop::Stuck => with_one_cleared(field.mines, &survey, is_frozen, rng)?,
            Stop::TooFar => scattered_again(field.mines, is_frozen, rng),
            Stop::Point => {
                at_last_point = survey;
                continue;
            }
        };
        if mines.covers_every_column() {
            field.mines = mines;
        }
    }
    None
}

/// Moves a mine from the front to where no count has covered. `None` if the front is walled in.
fn with_one_cleared(
    mut mines: Cells,
    survey: &Survey,
    is_frozen: impl Fn(Cell) -> bool,
    rng: &mut Rng,
) -> Option<Cells> {
    let is_in_the_way = |&mine: &Cell| {
        mine.row() <= survey.front + DEPTH && survey.reached.around(mine) > 0 && !is_frozen(mine)
    };
    let in_the_way: Vec<Cell> = mines.iter().filter(is_in_the_way).collect();
    let from = *rng.choose(&in_the_way)?;
    let to = (0..Cell::COUNT)
        .map(|_| inner_cell(rng))
        .find(|&cell| !mines.contains(cell) && survey.reached.around(cell) == 0)?;
    mines.remove(from);
    mines.insert(to);
    Some(mines)
}

fn scattered_again(mines: Cells, is_frozen: impl Fn(Cell) -> bool, rng: &mut Rng) -> Cells {
    let mut loose: Vec<Cell> =
        Cell::all().filter(|&cell| !cell.is_in_safe_row() && !is_frozen(cell)).collect();
    let count = mines.iter().filter(|&mine| !is_frozen(mine)).count();
    rng.shuffle_front(&mut loose, count);
    mines.iter().filter(|&mine| is_frozen(mine)).chain(loose.into_iter().take(count)).collect()
}
