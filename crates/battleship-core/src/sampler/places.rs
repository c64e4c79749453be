//! Where each ship can lie, taken alone.

use alloc::vec::Vec;

use super::names::Names;
use crate::afloat::Afloat;
use crate::cells::Cells;
use crate::room::Line;
use crate::{Cell, Direction, Radar, Rules};

/// A ship that agrees with the reply at each of its cells.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) line: Line,
    /// Two ships can be in one fleet unless these meet.
    pub(super) space: Cells,
}

/// A fleet fits the replies exactly if its ships are among these, do not overlap, and cover the hits.
#[derive(Clone)]
pub(super) struct Places {
    pub(super) rules: Rules,
    pub(super) hits: Cells,
    /// The hits that sank a ship.
    pub(super) sinkings: Cells,
    pub(super) untried: Cells,
    /// How many untried cells are water, which is the same for every fleet.
    pub(super) water: usize,
    /// Boats afloat are left out if they [fit anywhere](Self::fits_anywhere).
    pub(super) all: Vec<Place>,
}

impl Places {
    /// `None` if there are too many hits or too many misses for any fleet.
    pub(super) fn of(radar: &Radar) -> Option<Self> {
        let (rules, hits, untried) = (radar.rules, radar.hits, radar.untried());
        let cells_not_hit = rules.fleet_cells().checked_sub(radar.score)?;
        let water = untried.len().checked_sub(cells_not_hit)?;
        let sinkings = hits - radar.plain_hits;
        let mut places = Self { rules, hits, sinkings, untried, water, all: Vec::new() };
        let names = Names::of(radar);
        for (length, _) in Afloat::whole(rules).iter() {
            // A sunk ship lies on the cell that sank it and on earlier hits.
            for sinking in &radar.sinkings {
                places.add(sinking.at.into(), sinking.within, length, &names);
            }
            // A ship afloat has an untried cell, and none of its hits sank anything.
            if !places.fits_anywhere(length) {
                places.add(untried, untried | radar.plain_hits, length, &names);
            }
        }
        Some(places)
    }

    /// Adds the ships that cover some of `touched` and lie wholly on `within`.
    fn add(&mut self, touched: Cells, within: Cells, length: usize, names: &Names) {
        for direction in Direction::ALL {
            for start in within.starts_touching(touched, direction, length).iter() {
                let line = Line::new(start, direction, length);
                let own = line.cells();
                if !self.rules.kept_clear_by(own).meets(self.hits - own) && names.allow(own) {
                    self.all.push(Place { line, space: self.rules.own_space(own) });
                }
            }
        }
    }

    /// Whether any free cell will do for a ship of this length, wherever the others lie.
    #[inline]
    pub(super) fn fits_anywhere(&self, length: usize) -> bool {
        length == 1 && self.rules.lets_ships_touch()
    }

    /// For a proof about the fleets that have a ship on this cell, and one that passes the test.
    pub(super) fn with_ship_on(&self, cell: Cell, passes: impl Fn(Cells) -> bool) -> Self {
        let is_kept = |place: &&Place| match place.line.cells() {
            ship if ship.contains(cell) => passes(ship),
            ship => !self.rules.kept_clear_by(ship).contains(cell),
        };
        let all = self.all.iter().filter(is_kept).copied().collect();
        Self { hits: self.hits | cell.into(), all, ..*self }
    }
}
