//! Where each ship can lie, taken alone.

use alloc::vec::Vec;

use crate::cells::Cells;
use crate::{Direction, Radar, Reply, Rules, Ship, ShipKind};

/// A ship that agrees with the reply at each of its cells.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) ship: Ship,
    /// An index into [`Rules::kinds`].
    pub(super) kind: usize,
    /// Two ships can be in one fleet unless these meet.
    pub(super) cells: Cells,
}

/// A fleet fits the replies exactly if its ships are among these, do not overlap, and cover the hits.
#[derive(Clone)]
pub(super) struct Places {
    pub(super) rules: Rules,
    pub(super) hits: Cells,
    pub(super) untried: Cells,
    /// How many untried cells are water, which is the same for every fleet.
    pub(super) water: usize,
    /// By kind. Boats afloat are left out if they [fit anywhere](Rules::fits_anywhere).
    pub(super) all: Vec<Place>,
}

impl Places {
    /// `None` if there are too many hits or too many misses for any fleet.
    pub(super) fn of(radar: &Radar) -> Option<Self> {
        let (rules, hits, untried) = (radar.rules, radar.hits, radar.untried());
        let cells_not_hit = rules.fleet_cells().checked_sub(radar.score)?;
        let water = untried.len().checked_sub(cells_not_hit)?;
        let mut all = Vec::new();
        for (index, &kind) in rules.kinds().iter().enumerate() {
            let mut add = |ship: Ship| {
                let own = ship.footprint();
                let is_misnamed = |&(at, named): &(_, _)| own.contains(at) && named != kind;
                if !rules.kept_clear_by(own).meets(hits - own)
                    && !radar.named_hits.iter().any(is_misnamed)
                {
                    all.push(Place { ship, kind: index, cells: rules.own_space(own) });
                }
            };
            sunk(radar, kind).for_each(&mut add);
            if !rules.fits_anywhere(kind) {
                afloat(radar, kind).for_each(&mut add);
            }
        }
        Some(Self { rules, hits, untried, water, all })
    }
}

/// A ship afloat has an untried cell, and none of its hits sank anything.
fn afloat(radar: &Radar, kind: ShipKind) -> impl Iterator<Item = Ship> {
    let untried = radar.untried();
    ships_over(untried, untried | radar.plain_hits, kind)
}

/// A sunk ship lies on the cell that sank it and on earlier hits, and is of the kind named, if any was.
fn sunk(radar: &Radar, kind: ShipKind) -> impl Iterator<Item = Ship> {
    let may_be_this_kind = move |at| match radar.reply_at(at) {
        Some(Reply::Sunk(Some(named))) => named == kind,
        _ => true,
    };
    let sinkings = radar.sinkings.iter().filter(move |sinking| may_be_this_kind(sinking.at));
    sinkings.flat_map(move |sinking| ships_over(sinking.at.into(), sinking.within, kind))
}

/// Every ship of a kind that covers some of `touched` and lies wholly on `within`.
fn ships_over(touched: Cells, within: Cells, kind: ShipKind) -> impl Iterator<Item = Ship> {
    Direction::ALL.into_iter().flat_map(move |direction| {
        let starts = within.starts_touching(touched, direction, kind.length());
        starts.iter().filter_map(move |start| Ship::new(kind, start, direction))
    })
}

/// How many ships of each kind have no place yet. A kind is an index into [`Rules::kinds`], and
/// has four bits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Unplaced(u64);

impl Unplaced {
    pub(super) fn whole(rules: Rules) -> Self {
        let ships_of = |kind| rules.ships().iter().filter(|&ship| ship == kind).count() as u64;
        let kinds = rules.kinds().iter().enumerate();
        Self(kinds.map(|(index, kind)| ships_of(kind) << (4 * index)).sum())
    }

    #[inline]
    pub(super) fn count(self, kind: usize) -> usize {
        (self.0 >> (4 * kind) & 0xF) as usize
    }

    /// There must be a ship of this kind.
    #[inline]
    pub(super) fn without(self, kind: usize) -> Self {
        Self(self.0 - (1 << (4 * kind)))
    }

    /// How many cells these ships cover.
    pub(super) fn cells(self, rules: Rules) -> usize {
        let kinds = rules.kinds().iter().enumerate();
        kinds.map(|(index, kind)| self.count(index) * kind.length()).sum()
    }
}
