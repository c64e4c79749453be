//! What the hider notices about a fleet. Turning or mirroring the board changes none of it.

use battleship_core::{Cell, Direction, Fleet, Ship, Size};

/// Gaps of this many cells or more count as open water.
const OPEN_WATER: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Trait {
    /// A ship, with the gaps between the edges and its side and end.
    Place { length: usize, side: usize, end: usize },
    /// A short ship, with how many of the cells beside it are off the board or hold a ship of two cells or more.
    Sheltered { length: usize, walls: usize },
    /// How many more one-cell boats lie on one colour of a chessboard than on the other, and how many
    /// more cells of the other ships lie on that colour.
    Colours { boats: i32, ships: i32 },
    /// How many pairs of ships touch.
    Clump { pairs: usize },
    /// Two ships, the shorter first.
    Pair { lengths: [usize; 2], relation: Relation },
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Relation {
    Alongside,
    /// The columns and rows between their nearest cells, the fewer first.
    Apart([usize; 2]),
}

pub(crate) fn traits(fleet: &Fleet) -> Vec<Trait> {
    let mut traits = Vec::new();
    for (index, &ship) in fleet.ships().iter().enumerate() {
        traits.push(place(ship, fleet.rules().size()));
        traits.extend(shelter(ship, fleet));
        for &other in &fleet.ships()[..index] {
            let lengths = sorted([ship, other].map(|ship| ship.kind().length()));
            traits.extend(relation(ship, other).map(|relation| Trait::Pair { lengths, relation }));
        }
    }
    traits.push(colours(fleet));
    let is_touching = |noticed: &&Trait| {
        matches!(
            noticed,
            Trait::Pair { relation: Relation::Alongside | Relation::Apart([0, 1]), .. }
        )
    };
    traits.push(Trait::Clump { pairs: traits.iter().filter(is_touching).count() });
    traits
}

fn place(ship: Ship, size: Size) -> Trait {
    let [columns, rows] = spans(ship);
    let gap = |[first, last]: [usize; 2], side: usize| first.min(side - 1 - last).min(OPEN_WATER);
    let (rows, columns) = (gap(rows, size.rows()), gap(columns, size.columns()));
    let length = ship.kind().length();
    let [side, end] = match ship.direction() {
        _ if length == 1 => sorted([rows, columns]),
        Direction::Horizontal => [rows, columns],
        Direction::Vertical => [columns, rows],
    };
    Trait::Place { length, side, end }
}

/// `None` for a long ship.
fn shelter(ship: Ship, fleet: &Fleet) -> Option<Trait> {
    let length = ship.kind().length();
    let is_wall = |cell: Cell, [columns, rows]: [isize; 2]| {
        let column = cell.column().wrapping_add_signed(columns);
        let beside = Cell::new(column, cell.row().wrapping_add_signed(rows));
        beside.filter(|&beside| fleet.rules().size().contains(beside)).is_none_or(|beside| {
            fleet.ship_at(beside).is_some_and(|other| other != ship && other.kind().length() > 1)
        })
    };
    let steps = [[1, 0], [-1, 0], [0, 1], [0, -1]];
    let walls_of = |cell| steps.iter().filter(|&&step| is_wall(cell, step)).count();
    (length <= 3).then(|| Trait::Sheltered { length, walls: ship.cells().map(walls_of).sum() })
}

/// `None` for ships that are far apart.
fn relation(one: Ship, other: Ship) -> Option<Relation> {
    let (one, other) = (spans(one), spans(other));
    let later_start = |axis: usize| one[axis][0].max(other[axis][0]);
    let earlier_end = |axis: usize| one[axis][1].min(other[axis][1]);
    let apart = sorted([0, 1].map(|axis| later_start(axis).saturating_sub(earlier_end(axis))));
    let shares_two_lines = (0..2).any(|axis| later_start(axis) < earlier_end(axis));
    if apart == [0, 1] && shares_two_lines {
        return Some(Relation::Alongside);
    }
    (apart[0] + apart[1] <= OPEN_WATER).then_some(Relation::Apart(apart))
}

/// The first and last column, and the first and last row.
fn spans(ship: Ship) -> [[usize; 2]; 2] {
    let (first, last) = (ship.start(), ship.cells().last().expect("a ship has a cell"));
    [[first.column(), last.column()], [first.row(), last.row()]]
}

fn colours(fleet: &Fleet) -> Trait {
    let colour = |cell: Cell| if (cell.column() + cell.row()).is_multiple_of(2) { 1 } else { -1 };
    let [boats, ships]: [i32; 2] = [true, false].map(|is_boat| {
        let chosen = fleet.ships().iter().filter(|ship| (ship.kind().length() == 1) == is_boat);
        chosen.flat_map(|ship| ship.cells()).map(colour).sum()
    });
    Trait::Colours { boats: boats.abs(), ships: ships * boats.signum() }
}

fn sorted([one, other]: [usize; 2]) -> [usize; 2] {
    [one.min(other), one.max(other)]
}
