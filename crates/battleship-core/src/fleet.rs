//! Whole fleets, and drawing one at random.

use alloc::vec::Vec;

use crate::cells::Cells;
use crate::room::Room;
use crate::sampler::crowded_fleet;
use crate::{
    Cell, Direction, FleetError, Layout, Naming, Reply, Rng, Rules, Ship, ShipKind, Shot, Size,
};

/// They take about as long as the search that follows them.
const MOST_TRIES: usize = 5000;

/// A whole, legal fleet. Get one from a [`Layout`] or at [random](Self::random).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Fleet {
    rules: Rules,
    ships: Vec<Ship>,
    #[cfg_attr(feature = "serde", serde(skip))]
    footprint: Cells,
}

impl Fleet {
    /// One of all the legal fleets, each as likely as the others. The same random numbers give the
    /// same fleet in every release.
    ///
    /// Neither holds on a board so crowded that thousands of tries give no legal fleet. There a
    /// search finds one in a few milliseconds, with chances that are only close to even.
    pub fn random(rules: Rules, rng: &mut Rng) -> Self {
        let mut ships = Vec::with_capacity(rules.ships().len());
        let try_to_place = if rules.lets_ships_touch() { try_anywhere } else { try_apart };
        // A preset's fleet always comes soon, and what its seeds give is promised.
        let tries = if rules.is_preset() { usize::MAX } else { MOST_TRIES };
        // Redrawing only the ship that fails would favour fleets that leave it few places.
        for _ in 0..tries {
            if let Some(footprint) = try_to_place(&rules, &mut ships, rng) {
                return Self { rules, ships, footprint };
            }
            ships.clear();
        }
        Self::of(rules, crowded_fleet(rules, rng))
    }

    /// The fleet with these ships, each written as in `A-B1-H`.
    ///
    /// ```
    /// use battleship_core::{Fleet, Rules};
    ///
    /// let fleet = Fleet::parse(Rules::Utec, "A-A1-H B-A2-H S-A3-H T-A4".split(' '))?;
    /// assert_eq!(fleet.ships()[3].to_string(), "T-A4-H");
    /// # Ok::<(), battleship_core::FleetError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Layout::parse`], or if a ship is missing.
    pub fn parse(
        rules: Rules,
        ships: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Self, FleetError> {
        let layout = Layout::parse(rules, ships)?;
        layout.fleet().ok_or(FleetError::Incomplete(layout))
    }

    pub(crate) fn of(rules: Rules, ships: Vec<Ship>) -> Self {
        let footprint = ships.iter().fold(Cells::NONE, |cells, ship| cells | ship.footprint());
        Self { rules, ships, footprint }
    }

    /// The rules that it was placed under.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The ships, in the order of placing.
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    pub(crate) fn footprint(&self) -> Cells {
        self.footprint
    }

    /// The ship that covers a cell.
    #[inline]
    pub fn ship_at(&self, cell: Cell) -> Option<Ship> {
        if !self.footprint.contains(cell) {
            return None;
        }
        self.ships.iter().copied().find(|ship| ship.footprint().contains(cell))
    }

    /// A shot with its reply, after shots at the cells already `tried`.
    #[inline]
    pub(crate) fn answer(&self, at: Cell, tried: Cells) -> Shot {
        // Most shots find water, so this is asked last.
        let is_answered = |_: &Ship| !tried.contains(at) || self.rules.repeats_hits();
        let Some(ship) = self.ship_at(at).filter(is_answered) else {
            return Shot::new(at, Reply::Miss);
        };
        if ship.footprint().is_within(tried | at.into()) {
            return Shot::new(
                at,
                Reply::Sunk(self.rules.names_sunk_ships().then_some(ship.kind())),
            );
        }
        let named = (self.rules.naming() == Naming::Hit).then_some(ship.kind());
        Shot { ship: named, ..Shot::new(at, Reply::Hit) }
    }
}

/// Puts each ship anywhere, and fails if two overlap. Otherwise gives the cells that they cover.
fn try_anywhere(rules: &Rules, ships: &mut Vec<Ship>, rng: &mut Rng) -> Option<Cells> {
    let mut footprint = Cells::NONE;
    for &kind in rules.ships() {
        let ship = random_ship(kind, rules.size(), rng);
        if footprint.meets(ship.footprint()) {
            return None;
        }
        footprint |= ship.footprint();
        ships.push(ship);
    }
    Some(footprint)
}

/// The like for ships that may not touch, of which thousands of blind tries would fail.
///
/// Each ship draws a number below a bound on its free places, and fails if no place has that number.
/// The bound does not depend on where the earlier ships lie, so no fleet is favoured.
fn try_apart(rules: &Rules, ships: &mut Vec<Ship>, rng: &mut Rng) -> Option<Cells> {
    let mut footprint = Cells::NONE;
    // With the space to its right and below it, a ship is two cells wide, on a board one cell larger.
    let mut area_left = (rules.size().columns() + 1) * (rules.size().rows() + 1);
    for &kind in rules.ships() {
        let room = Room::on(rules.size().board() - footprint.with_surroundings(), kind.length());
        let directions = if kind.length() == 1 { 1 } else { 2 };
        let bound = directions * most_open_cells(area_left);
        debug_assert!(room.len() <= bound);
        let number = rng.below(bound as u32) as usize;
        if number >= room.len() {
            return None;
        }
        let (start, direction) = room.nth(number);
        let ship = Ship::new(kind, start, direction)?;
        footprint |= ship.footprint();
        area_left -= 2 * (kind.length() + 1);
        ships.push(ship);
    }
    Some(footprint)
}

/// How many cells fit in an area, together with the space to their right and below them. A square
/// needs the least such space, so they are at most (√area − 1)².
fn most_open_cells(area: usize) -> usize {
    area + 1 - (4 * area).isqrt()
}

/// Numbers the places of a ship, the horizontal ones first, and draws one number.
fn random_ship(kind: ShipKind, size: Size, rng: &mut Rng) -> Ship {
    let starts_in = |side: usize| (side + 1).saturating_sub(kind.length());
    let (per_row, per_column) = (starts_in(size.columns()), starts_in(size.rows()));
    let across = size.rows() * per_row;
    let down = if kind.length() == 1 { 0 } else { size.columns() * per_column };
    let place = rng.below((across + down) as u32) as usize;
    let (column, row, direction) = match place.checked_sub(across) {
        None => (place % per_row, place / per_row, Direction::Horizontal),
        Some(place) => (place / per_column, place % per_column, Direction::Vertical),
    };
    Ship::new(kind, Cell::at(row * Cell::STRIDE + column), direction).expect("it was given room")
}
