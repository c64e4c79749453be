//! What the names in the replies say about a ship's place.
//!
//! Every search knows a ship by its length alone. That loses nothing, because kinds share a length
//! only if each is a single ship. Such a ship must lie on all the cells that bear its name, and the
//! ships without a name can swap theirs freely.

use alloc::vec::Vec;

use crate::cells::Cells;
use crate::{Direction, Radar, Reply, Rng, Rules, Ship, ShipKind};

#[derive(Clone, Default)]
pub(crate) struct Names(Vec<Name>);

#[derive(Clone, Copy)]
struct Name {
    kind: ShipKind,
    /// How many ships of the fleet have it.
    ships: usize,
    cells: Cells,
}

impl Names {
    pub(super) fn of(radar: &Radar) -> Self {
        let sunk = radar.sinkings.iter().filter_map(|sinking| match radar.reply_at(sinking.at) {
            Some(Reply::Sunk(Some(kind))) => Some((sinking.at, kind)),
            _ => None,
        });
        let mut names: Vec<Name> = Vec::new();
        for (cell, kind) in radar.named_hits.iter().copied().chain(sunk) {
            if let Some(name) = names.iter_mut().find(|name| name.kind == kind) {
                name.cells |= cell.into();
            } else {
                let ships = radar.rules.ships().iter().filter(|&&ship| ship == kind).count();
                names.push(Name { kind, ships, cells: cell.into() });
            }
        }
        Self(names)
    }

    /// None unless a hit was named: for true replies, the length of each sinking then says it all.
    #[inline]
    pub(crate) fn beyond_lengths(radar: &Radar) -> Self {
        if radar.named_hits.is_empty() { Self::default() } else { Self::of(radar) }
    }

    /// Whether one ship can lie on just these cells.
    #[inline]
    pub(crate) fn allow(&self, ship: Cells) -> bool {
        let mut names = self.0.iter().filter(|name| name.cells.meets(ship));
        let Some(name) = names.next() else { return true };
        let is_whole = name.ships > 1 || (name.ships == 1 && name.cells.is_within(ship));
        is_whole && name.kind.length() == ship.len() && names.next().is_none()
    }

    fn on(&self, ship: Cells) -> Option<ShipKind> {
        self.0.iter().find(|name| name.cells.meets(ship)).map(|name| name.kind)
    }

    /// The kinds that a ship on these cells can have.
    pub(super) fn kinds_for(&self, ship: Cells, rules: Rules) -> Vec<ShipKind> {
        let is_taken = |kind| self.0.iter().any(|name| name.kind == kind && name.ships == 1);
        let is_free = |&kind: &ShipKind| kind.length() == ship.len() && !is_taken(kind);
        match self.on(ship) {
            Some(kind) => alloc::vec![kind],
            None => rules.kinds().iter().copied().filter(is_free).collect(),
        }
    }

    /// Gives the ships of a whole fleet their kinds, at random where no reply tells. They come in
    /// the order of [`Rules::ships`], and those of one kind by their first cell.
    pub(super) fn christen(&self, mut fleet: Vec<Cells>, rules: Rules, rng: &mut Rng) -> Vec<Ship> {
        rng.shuffle(&mut fleet);
        let mut ships = Vec::with_capacity(fleet.len());
        for &kind in rules.ships() {
            let named = fleet.iter().position(|&ship| self.on(ship) == Some(kind));
            let is_free = |&ship: &Cells| ship.len() == kind.length() && self.on(ship).is_none();
            let place = named.or_else(|| fleet.iter().position(is_free));
            ships.push(ship_on(fleet.remove(place.expect("the fleet is whole")), kind));
        }
        for alike in ships.chunk_by_mut(|one, other| one.kind() == other.kind()) {
            alike.sort_unstable_by_key(|ship| ship.start());
        }
        ships
    }
}

/// A one-cell boat is horizontal.
pub(super) fn ship_on(cells: Cells, kind: ShipKind) -> Ship {
    let is_upright = cells.meets(cells.forward(Direction::Vertical));
    let direction = if is_upright { Direction::Vertical } else { Direction::Horizontal };
    cells.first().and_then(|start| Ship::new(kind, start, direction)).expect("it is a line")
}
