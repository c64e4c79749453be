//! Small random changes to a fleet.

use battleship_core::{Cell, Direction, Fleet, Layout, Rng, Ship};

#[derive(Clone, Copy)]
enum Move {
    /// One ship goes anywhere.
    Jump,
    /// One ship shifts by a cell or turns.
    Step,
    /// One ship goes next to another, which lets clumps form.
    Join,
    /// Two ships change places.
    Swap,
    /// The whole fleet shifts by a cell, which keeps a clump together.
    Drift,
}

/// Most attempts to join end in an overlap, and clumps are the likeliest weakness of a good bot.
const MOVES: [Move; 9] = {
    use Move::{Drift, Join, Jump, Step, Swap};
    [Jump, Step, Swap, Drift, Join, Join, Join, Join, Join]
};

/// Another legal fleet, one move away.
pub(super) fn changed(fleet: &Fleet, rng: &mut Rng) -> Fleet {
    loop {
        if let Some(changed) = attempt(fleet, rng).filter(|changed| changed != fleet) {
            return changed;
        }
    }
}

/// `None` if a ship would leave the board or overlap another.
fn attempt(fleet: &Fleet, rng: &mut Rng) -> Option<Fleet> {
    let mut ships = fleet.ships().to_vec();
    let [one, other] = [(); 2].map(|()| rng.below(ships.len() as u32) as usize);
    let (ship, other_ship) = (ships[one], ships[other]);
    let direction = *rng.choose(&[Direction::Horizontal, Direction::Vertical])?;
    let starting_at = |start| Ship::new(ship.kind(), start, direction);
    match rng.choose(&MOVES)? {
        Move::Jump => {
            ships[one] = starting_at(Cell::all().nth(rng.below(Cell::COUNT as u32) as usize)?)?;
        }
        Move::Step => ships[one] = starting_at(shifted(ship.start(), offset(rng))?)?,
        Move::Join => ships[one] = place_beside(ship, other_ship, rng)?,
        Move::Swap => {
            ships[one] = Ship::new(ship.kind(), other_ship.start(), other_ship.direction())?;
            ships[other] = Ship::new(other_ship.kind(), ship.start(), ship.direction())?;
        }
        Move::Drift => {
            let offset = offset(rng);
            for ship in &mut ships {
                *ship = Ship::new(ship.kind(), shifted(ship.start(), offset)?, ship.direction())?;
            }
        }
    }
    let mut layout = Layout::new(fleet.rules());
    ships.into_iter().try_for_each(|ship| layout.place(ship)).ok()?;
    layout.fleet()
}

/// A new place for `ship`, with one of its cells next to one of the other's.
fn place_beside(ship: Ship, other: Ship, rng: &mut Rng) -> Option<Ship> {
    let touched = other.cells().nth(rng.below(other.kind().length() as u32) as usize)?;
    let touching = shifted(touched, *rng.choose(&[[1, 0], [-1, 0], [0, 1], [0, -1]])?)?;
    let cells_before = rng.below(ship.kind().length() as u32) as isize;
    let (direction, to_start) = *rng.choose(&[
        (Direction::Horizontal, [-cells_before, 0]),
        (Direction::Vertical, [0, -cells_before]),
    ])?;
    Ship::new(ship.kind(), shifted(touching, to_start)?, direction)
}

/// Up to one column and one row, either way.
fn offset(rng: &mut Rng) -> [isize; 2] {
    [(); 2].map(|()| rng.below(3) as isize - 1)
}

fn shifted(cell: Cell, [columns, rows]: [isize; 2]) -> Option<Cell> {
    Cell::new(cell.column().checked_add_signed(columns)?, cell.row().checked_add_signed(rows)?)
}
