//! Placing a fleet ship by ship, and the rules on where a ship may lie.

use alloc::vec::Vec;

use crate::{Cell, Fleet, Rules, Ship, ShipKind};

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

impl Layout {
    /// An empty board.
    pub fn new(rules: Rules) -> Self {
        Self { rules, ships: Vec::new() }
    }

    /// Adds a ship.
    ///
    /// # Errors
    ///
    /// If the fleet has no room for its kind, or it overlaps another, or touches one where the rules
    /// forbid that. The layout is then unchanged.
    pub fn place(&mut self, ship: Ship) -> Result<(), PlacementError> {
        if self.lacking(ship.kind()) == 0 {
            return Err(PlacementError::Extra(ship.kind()));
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
        self.ships.push(ship);
        Ok(())
    }

    /// Takes back the ship that was placed last.
    pub fn undo(&mut self) -> Option<Ship> {
        self.ships.pop()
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

    /// The fleet, once every ship is placed.
    pub fn fleet(&self) -> Option<Fleet> {
        (self.ships.len() == self.rules.ships().len())
            .then(|| Fleet::of(self.rules, self.ships.clone()))
    }
}
