//! A ship's outline, which tells it from one that it touches.

use battleship_core::{Cell, Direction, Ship};

/// What stands to the left and right of the mark on one of its cells.
pub(super) fn sides(ship: Ship, cell: Cell) -> [char; 2] {
    let (is_first, is_last) = (cell == ship.start(), ship.cells().last() == Some(cell));
    match (ship.direction(), is_first, is_last) {
        (_, true, true) => ['<', '>'],
        (Direction::Horizontal, true, _) => ['<', '='],
        (Direction::Horizontal, _, true) => ['=', '>'],
        (Direction::Horizontal, ..) => ['=', '='],
        (Direction::Vertical, true, _) => ['/', '\\'],
        (Direction::Vertical, _, true) => ['\\', '/'],
        (Direction::Vertical, ..) => ['|', '|'],
    }
}

pub(super) fn covers(ship: Ship, cell: Cell) -> bool {
    ship.cells().any(|part| part == cell)
}

/// Whether a cell is on the ship or next to it, if only at a corner.
pub(super) fn is_near(ship: Ship, cell: Cell) -> bool {
    ship.cells().any(|part| matches!(gaps(part, cell), (0..=1, 0..=1)))
}

/// How many columns and rows lie from one cell to the other.
pub(super) fn gaps(one: Cell, other: Cell) -> (usize, usize) {
    (one.column().abs_diff(other.column()), one.row().abs_diff(other.row()))
}
