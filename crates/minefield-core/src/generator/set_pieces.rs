//! The parts of a field that have a shape. Each gives `None` if it does not fit.

use alloc::vec::Vec;

use super::layout::{Layout, Stop, between};
use crate::cells::Cells;
use crate::{Area, Cell, Direction, Rng};

/// The spreader drops a mine on one in this many of the cells beside its row.
const DROP_RARITY: u32 = 5;
/// The length of each of Bill's corridors.
const CORRIDOR: isize = 3;

/// Clears a row, with visible mines on both sides of it.
pub(super) fn spreader(layout: &mut Layout, rng: &mut Rng) -> Option<()> {
    let row_of = |row| (0..Cell::COLUMNS).map(move |column| Cell::at(column, row));
    // Far enough from both safe rows that it changes none of their counts.
    let rows =
        (3..Cell::ROWS - 3).filter(|&row| row_of(row).all(|cell| !layout.fixed.contains(cell)));
    let row = *rng.choose(&rows.collect::<Vec<_>>())?;
    layout.landmarks.spreader_row = Some(row);
    row_of(row).try_for_each(|cell| layout.clear(cell))?;
    for cell in row_of(row - 1).chain(row_of(row + 1)) {
        let is_in_the_way = layout.fixed.contains(cell)
            || layout.stops.iter().any(|stop| stop.cell().distance(cell) <= 1);
        if rng.below(DROP_RARITY) == 0 && !is_in_the_way {
            layout.show_mine(cell)?;
        }
    }
    Some(())
}

/// Marks an area, and hides in it a cell with mines on three sides.
pub(super) fn gate(layout: &mut Layout, centre: Cell, rng: &mut Rng) -> Option<()> {
    let area = Area::new(centre.offset(-2, -1)?, centre.offset(2, 1)?);
    let key = *rng.choose(&area.cells().collect::<Vec<_>>())?;
    let sides: Vec<Cell> = key.neighbours().collect();
    // The way in faces the middle, which is where a player looks first.
    let inwards =
        sides.iter().filter(|side| key == centre || side.distance(centre) < key.distance(centre));
    let way_in = *rng.choose(&inwards.copied().collect::<Vec<_>>())?;
    layout.landmarks.gate = Some(area);
    layout.stops.push(Stop::Key(key));
    layout.keep_free(key)?;
    sides.into_iter().try_for_each(|side| {
        if side == way_in { layout.keep_free(side) } else { layout.hide_mine(side) }
    })
}

/// Bill, between four walled corridors, of which three hide a mine.
pub(super) fn cross(layout: &mut Layout, bill: Cell, rng: &mut Rng) -> Option<()> {
    let ways = Direction::ALL.map(Direction::offset);
    let along =
        |(right, down): (isize, isize), depth: isize| bill.offset(right * depth, down * depth);
    let last = layout.stops.last()?.cell();
    // Not one on the far side, which would be a long way round for no new thought.
    let faces_player = |&way: &(isize, isize)| {
        along(way, 1).is_some_and(|cell| cell.distance(last) < bill.distance(last))
    };
    let safe_way = *rng.choose(&ways.into_iter().filter(faces_player).collect::<Vec<_>>())?;

    let mut walls = Cells::default();
    for way @ (right, down) in ways {
        let mined_depth = (way != safe_way).then(|| between(1..=CORRIDOR as usize, rng) as isize);
        for depth in 1..=CORRIDOR {
            let cell = along(way, depth)?;
            if mined_depth == Some(depth) {
                layout.hide_mine(cell)?
            } else {
                layout.keep_free(cell)?
            }
            walls.insert(cell.offset(down, right)?);
            walls.insert(cell.offset(-down, -right)?);
        }
    }
    walls.iter().try_for_each(|wall| layout.show_mine(wall))?;
    let mouth = along(safe_way, CORRIDOR + 1)?;
    layout.keep_free(mouth)?;
    layout.keep_free(bill)?;
    layout.landmarks.bill = Some(bill);
    layout.stops.extend([mouth, bill].map(Stop::Visit));
    Some(())
}
