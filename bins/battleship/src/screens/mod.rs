//! The screens: watching a match, playing one, and noting one that is played elsewhere.

mod board;
mod chances;
mod hull;
mod notebook;
mod play;
mod scene;
#[cfg(test)]
mod tests;
mod watch;

use battleship_core::Cell;
pub(crate) use notebook::Notebook;
use parlour_term::Arrow;
pub(crate) use play::{Offer, Play};
pub(crate) use watch::Watch;

/// The next cell that way, unless the board ends.
fn neighbour(cell: Cell, arrow: Arrow) -> Option<Cell> {
    let (column, row) = (cell.column(), cell.row());
    match arrow {
        Arrow::Up => Cell::new(column, row.checked_sub(1)?),
        Arrow::Left => Cell::new(column.checked_sub(1)?, row),
        Arrow::Down => Cell::new(column, row + 1),
        Arrow::Right => Cell::new(column + 1, row),
    }
}
