//! The screens: watching a match, playing one, and noting one that is played elsewhere.

mod board;
mod notebook;
mod play;
mod scene;
#[cfg(test)]
mod tests;
mod watch;

use battleship_core::Cell;
pub(crate) use notebook::Notebook;
use parlour_term::Arrow;
pub(crate) use play::{Offer, Opponent, Play, Recorder};
pub(crate) use watch::Watch;

/// The next cell that way, unless the board ends.
fn neighbour(cell: Cell, arrow: Arrow) -> Option<Cell> {
    match arrow {
        Arrow::Up => cell.shifted(0, -1),
        Arrow::Left => cell.shifted(-1, 0),
        Arrow::Down => cell.shifted(0, 1),
        Arrow::Right => cell.shifted(1, 0),
    }
    .filter(|&next| battleship_core::Size::TEN_BY_TEN.contains(next))
}
