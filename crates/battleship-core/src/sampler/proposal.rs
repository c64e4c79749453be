//! Draws evenly among the fleets that fit the replies, if ships may overlap off the tracked cells.

use alloc::vec::Vec;

use super::graph::{Graph, Ways};
use super::places::{Place, Places, Unplaced};
use crate::cells::Cells;
use crate::{Direction, Rng, Rules, Ship};

#[derive(Clone)]
pub(super) struct Proposal {
    pub(super) rules: Rules,
    pub(super) untried: Cells,
    /// How many untried cells hold no ship.
    pub(super) water: usize,
    /// For the ships that cover a tracked cell.
    pub(super) graph: Graph,
    /// For the others: by kind, the places that cover none.
    pub(super) free: Vec<Vec<Place>>,
}

/// A fleet whose ships may overlap, without the boats that fit anywhere.
pub(super) struct Draft {
    ships: Vec<Ship>,
    covered: Cells,
    overlaps: Cells,
}

impl Proposal {
    /// `None` if there is nothing to draw, which proves that no fleet fits. The hits must be tracked.
    pub(super) fn new(places: &Places, tracked: Cells) -> Option<Self> {
        let mut free = alloc::vec![Vec::new(); places.rules.kinds().len()];
        for &place in places.all.iter().filter(|place| !place.cells.meets(tracked)) {
            free[place.kind].push(place);
        }
        let ways_to_end = |unplaced: Unplaced| {
            let mut ways = 1;
            for (index, kind) in places.rules.kinds().iter().enumerate() {
                for ships_left in 1..=unplaced.count(index) {
                    // Wherever the longer ships lie, they leave the water and a cell for each boat.
                    let is_boat = places.rules.fits_anywhere(*kind);
                    let choices =
                        if is_boat { places.water + ships_left } else { free[index].len() };
                    ways *= choices as Ways;
                }
            }
            ways
        };
        let graph = Graph::new(places, tracked, &ways_to_end)?;
        Some(Self {
            rules: places.rules,
            untried: places.untried,
            water: places.water,
            graph,
            free,
        })
    }

    /// Replaces `draft` with a new one.
    pub(super) fn draw(&self, draft: &mut Draft, rng: &mut Rng) {
        draft.clear();
        let unplaced = self.graph.walk(rng, |place| draft.lay(place));
        for (kind, places) in self.free.iter().enumerate() {
            for _ in 0..unplaced.count(kind) {
                // Only the boats can be left over without a place.
                let Some(place) = rng.choose(places) else { break };
                draft.lay(place);
            }
        }
    }

    /// The ships of one fleet, each fleet as likely as the others. There must be one.
    pub(super) fn draw_until_legal(&self, rng: &mut Rng) -> Vec<Ship> {
        let mut draft = Draft::new(self.rules);
        loop {
            self.draw(&mut draft, rng);
            if draft.overlaps.is_empty() {
                return self.complete(draft, rng);
            }
        }
    }

    /// Adds the boats to a draft that has no overlap.
    fn complete(&self, draft: Draft, rng: &mut Rng) -> Vec<Ship> {
        let Draft { mut ships, covered, .. } = draft;
        let mut room = self.untried - covered;
        // Boats come last in a fleet, and no other ship is missing.
        for &boat in &self.rules.ships()[ships.len()..] {
            let cell = room.choose(rng).expect("the untried cells were counted");
            room = room - cell.into();
            ships.extend(Ship::new(boat, cell, Direction::Horizontal));
        }
        ships
    }
}

impl Draft {
    pub(super) fn new(rules: Rules) -> Self {
        let ships = Vec::with_capacity(rules.ships().len());
        Self { ships, covered: Cells::NONE, overlaps: Cells::NONE }
    }

    /// The cells under more than one ship.
    pub(super) fn overlaps(&self) -> Cells {
        self.overlaps
    }

    fn clear(&mut self) {
        self.ships.clear();
        (self.covered, self.overlaps) = (Cells::NONE, Cells::NONE);
    }

    #[inline]
    fn lay(&mut self, place: &Place) {
        self.ships.push(place.ship);
        self.overlaps |= self.covered & place.cells;
        self.covered |= place.cells;
    }
}
