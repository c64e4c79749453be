//! Draws evenly among the fleets that fit the replies, if ships may overlap off the tracked cells.

use alloc::vec::Vec;

use super::graph::{Graph, Ways};
use super::places::{Place, Places};
use crate::afloat::{Afloat, ByLength};
use crate::cells::Cells;
use crate::chances::OverBudget;
use crate::{Rng, Rules};

#[derive(Clone)]
pub(super) struct Proposal {
    pub(super) rules: Rules,
    pub(super) untried: Cells,
    /// How many untried cells hold no ship.
    pub(super) water: usize,
    /// For the ships that cover a tracked cell.
    pub(super) graph: Graph,
    /// For the others: the places that cover none.
    pub(super) free: ByLength<Vec<Place>>,
}

/// A fleet whose ships may overlap, without the boats that fit anywhere.
pub(super) struct Draft {
    ships: Vec<Cells>,
    covered: Cells,
    overlaps: Cells,
}

impl Proposal {
    /// `None` if there is nothing to draw, which proves that no fleet fits. The hits must be tracked.
    pub(super) fn new(
        places: &Places,
        tracked: Cells,
        steps_left: &mut usize,
    ) -> Result<Option<Self>, OverBudget> {
        let mut free = ByLength::<Vec<Place>>::default();
        for &place in places.all.iter().filter(|place| !place.space.meets(tracked)) {
            free[place.line.length()].push(place);
        }
        let ways_to_end = |unplaced: Afloat| {
            let mut ways = 1;
            for (length, count) in unplaced.iter() {
                for ships_left in 1..=count {
                    // Wherever the longer ships lie, they leave the water and a cell for each boat.
                    let is_boat = places.fits_anywhere(length);
                    let choices =
                        if is_boat { places.water + ships_left } else { free[length].len() };
                    ways *= choices as Ways;
                }
            }
            ways
        };
        let graph = Graph::new(places, tracked, &ways_to_end, steps_left)?;
        let Places { rules, untried, water, .. } = *places;
        Ok(graph.map(|graph| Self { rules, untried, water, graph, free }))
    }

    /// Replaces `draft` with a new one.
    pub(super) fn draw(&self, draft: &mut Draft, rng: &mut Rng) {
        draft.clear();
        let unplaced = self.graph.walk(rng, |place| draft.lay(place));
        for (length, count) in unplaced.iter() {
            for _ in 0..count {
                // Only the boats can be left over without a place.
                let Some(place) = rng.choose(&self.free[length]) else { break };
                draft.lay(place);
            }
        }
    }

    /// The ships of one fleet, each fleet as likely as the others. There must be one.
    pub(super) fn draw_until_legal(&self, rng: &mut Rng) -> Vec<Cells> {
        let mut draft = Draft::new(self.rules);
        loop {
            self.draw(&mut draft, rng);
            if draft.overlaps.is_empty() {
                return self.complete(draft, rng);
            }
        }
    }

    /// Adds the boats to a draft that has no overlap.
    fn complete(&self, draft: Draft, rng: &mut Rng) -> Vec<Cells> {
        let Draft { mut ships, covered, .. } = draft;
        let mut room = self.untried - covered;
        while ships.len() < self.rules.ships().len() {
            let boat = room.choose(rng).expect("the untried cells were counted").into();
            room = room - boat;
            ships.push(boat);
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
        self.ships.push(place.line.cells());
        self.overlaps |= self.covered & place.space;
        self.covered |= place.space;
    }
}
