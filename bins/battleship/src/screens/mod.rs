//! The screens: watching a match, playing one, and noting one that is played elsewhere.

mod board;
mod notebook;
mod page;
mod play;
mod scene;
#[cfg(test)]
mod tests;
mod watch;

use battleship_core::{Cell, Size};
pub(crate) use notebook::Notebook;
use parlour_term::Arrow;
pub(crate) use play::{HUMAN, Offer, Opponent, Play, Recorder};
pub(crate) use watch::Watch;

/// The next cell that way, or the same one where the board ends.
fn moved(cell: Cell, arrow: Arrow, size: Size) -> Cell {
    let next = match arrow {
        Arrow::Up => cell.shifted(0, -1),
        Arrow::Left => cell.shifted(-1, 0),
        Arrow::Down => cell.shifted(0, 1),
        Arrow::Right => cell.shifted(1, 0),
    };
    next.filter(|&next| size.contains(next)).unwrap_or(cell)
}
