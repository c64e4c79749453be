//! Placing a fleet ship by ship, and the rules on where a ship may lie.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::notation::{self, Mistake};
use crate::{Cell, Direction, Fleet, Rules, Ship, ShipKind, Size};

/// A fleet that is being placed, ship by ship.
///
/// ```
/// use battleship_core::{Cell, Direction, Layout, Rules, Ship};
///
/// let mut layout = Layout::new(Rules::Classic);
/// for (row, &kind) in Rules::Classic.ships().iter().enumerate() {
///     let start = Cell::new(0, row).unwrap();
///     layout.place(Ship::new(kind, start, Direction::Horizontal).unwrap())?;
/// }
/// assert!(layout.fleet().is_some());
/// # Ok::<(), battleship_core::PlacementError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    rules: Rules,
    ships: Vec<Ship>,
}

/// Why a ship cannot join a [`Layout`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlacementError {
    /// The fleet has all its ships of this kind, or has none under these rules.
    #[error("there is one {0} too many")]
    Extra(ShipKind),
    /// The ship does not lie wholly on a board of this size.
    #[error("the {} {} runs off the board, which ends at {}", .0.kind(), .0, .1.last_cell())]
    OffTheBoard(Ship, Size),
    /// The ship shares a cell with one already placed.
    #[error("the {} {ship} overlaps the {} {placed} at {at}", ship.kind(), placed.kind())]
    Overlap {
        /// The new ship.
        ship: Ship,
        /// The one that was there.
        placed: Ship,
        /// The first cell that they share.
        at: Cell,
    },
    /// Two ships touch, under rules that keep them apart.
    #[error("the {} {ship} touches the {} {placed}", ship.kind(), placed.kind())]
    Touching {
        /// The ship that was refused.
        ship: Ship,
        /// The one that was there first.
        placed: Ship,
    },
}

/// Why a list of ships in the [notation] is not a fleet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FleetError {
    /// One of them is not a ship.
    #[error(transparent)]
    Notation(#[from] Mistake),
    /// One of them cannot join the earlier ones.
    #[error(transparent)]
    Placement(#[from] PlacementError),
    /// There are too few.
    #[error("the fleet is missing {}", .0.describe_lacking())]
    Incomplete(Layout),
}

impl Layout {
    /// An empty board.
    pub fn new(rules: Rules) -> Self {
        Self { rules, ships: Vec::new() }
    }

    /// A board with these ships, each written as in `A-B1-H`.
    ///
    /// # Errors
    ///
    /// At the first that is no ship, or cannot be [placed](Self::place).
    pub fn parse(
        rules: Rules,
        ships: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Self, FleetError> {
        let mut layout = Self::new(rules);
        for text in ships {
            layout.place(notation::ship(text.as_ref(), rules)?)?;
        }
        Ok(layout)
    }

    /// The rules that it is placed under.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Adds a ship.
    ///
    /// # Errors
    ///
    /// If the fleet has no room for its kind, or it leaves the board, overlaps another, or touches one where the rules
    /// forbid that. The layout is then unchanged.
    pub fn place(&mut self, ship: Ship) -> Result<(), PlacementError> {
        self.check(ship)?;
        self.ships.push(ship);
        Ok(())
    }

    /// Whether a ship could be added.
    ///
    /// # Errors
    ///
    /// Those of [`place`](Self::place).
    pub fn check(&self, ship: Ship) -> Result<(), PlacementError> {
        if self.lacking(ship.kind()) == 0 {
            return Err(PlacementError::Extra(ship.kind()));
        }
        if !self.rules.size().holds(ship) {
            return Err(PlacementError::OffTheBoard(ship, self.rules.size()));
        }
        for &other in &self.ships {
            if let Some(cell) = (ship.footprint() & other.footprint()).first() {
                return Err(PlacementError::Overlap { ship, placed: other, at: cell });
            }
        }
        let kept_clear = self.rules.kept_clear_by(ship.footprint());
        if let Some(&placed) = self.ships.iter().find(|other| other.footprint().meets(kept_clear)) {
            return Err(PlacementError::Touching { ship, placed });
        }
        Ok(())
    }

    /// Takes back the ship that was placed last.
    pub fn undo(&mut self) -> Option<Ship> {
        self.ships.pop()
    }

    /// Takes back the ship that covers a cell.
    pub fn remove_at(&mut self, cell: Cell) -> Option<Ship> {
        let index = self.ships.iter().position(|ship| ship.covers(cell))?;
        Some(self.ships.remove(index))
    }

    /// The ships so far, in the order of placing.
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    /// How many ships of a kind are still to be placed.
    pub fn lacking(&self, kind: ShipKind) -> usize {
        let allowed = self.rules.ships().iter().filter(|&&other| other == kind).count();
        allowed - self.ships.iter().filter(|ship| ship.kind() == kind).count()
    }

    /// The longest kind that is still to be placed, or `None` once the fleet is whole.
    pub fn next_kind(&self) -> Option<ShipKind> {
        self.rules.kinds().iter().copied().find(|&kind| self.lacking(kind) > 0)
    }

    /// The legal place for a ship that starts nearest to a cell, turned only if it has to be.
    /// `None` if there is no room for it anywhere.
    pub fn nearest_place(&self, kind: ShipKind, near: Cell, direction: Direction) -> Option<Ship> {
        let distance = |ship: &Ship| {
            ship.start().column().abs_diff(near.column()) + ship.start().row().abs_diff(near.row())
        };
        [direction, direction.turned()].into_iter().find_map(|direction| {
            let ships =
                self.rules.size().cells().filter_map(|start| Ship::new(kind, start, direction));
            ships.filter(|&ship| self.check(ship).is_ok()).min_by_key(distance)
        })
    }

    /// The ships still to be placed, as in `1 aircraft carrier (A) and 2 submarines (S)`.
    pub fn describe_lacking(&self) -> String {
        let describe = |&kind: &ShipKind| match self.lacking(kind) {
            0 => None,
            1 => Some(format!("1 {kind} ({})", kind.letter())),
            count => Some(format!("{count} {kind}s ({})", kind.letter())),
        };
        notation::listed(self.rules.kinds().iter().filter_map(describe).collect())
    }

    /// Whether every ship is placed.
    pub fn is_whole(&self) -> bool {
        self.ships.len() == self.rules.ships().len()
    }

    /// The fleet, once every ship is placed.
    pub fn fleet(&self) -> Option<Fleet> {
        self.is_whole().then(|| Fleet::of(self.rules, self.ships.clone()))
    }
}

impl From<&Fleet> for Layout {
    fn from(fleet: &Fleet) -> Self {
        Self { rules: fleet.rules(), ships: fleet.ships().to_vec() }
    }
}
