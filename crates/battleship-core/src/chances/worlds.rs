//! Every fleet that fits the replies, when there are few.

use alloc::vec::Vec;

use super::{OverBudget, Posterior};
use crate::afloat::Afloat;
use crate::cells::Cells;
use crate::sampler::{Names, may_hold_a_ship};
use crate::{Cell, Radar, Reply};

/// Dead ends allowed for each fleet asked for.
const STEPS_PER_WORLD: usize = 40;

/// What is left to hit of one fleet.
#[derive(Clone, Debug)]
pub(crate) struct World {
    pub(crate) afloat: Cells,
    /// Each ship afloat, whole.
    pub(crate) ships: Vec<Cells>,
}

/// All the fleets that fit, each as likely as the others, unless there are more than `most`.
pub(crate) fn worlds(radar: &Radar, posterior: &Posterior, most: usize) -> Option<Vec<World>> {
    let whole = Afloat::whole(radar.rules);
    // The estimate tells ships of equal length apart, and may be too high.
    let orderings: u128 = whole.iter().flat_map(|(_, count)| 1..=count as u128).product();
    if posterior.fleets > 2 * most as u128 * orderings {
        return None;
    }
    let mut search = Search::new(radar, most, most * STEPS_PER_WORLD);
    match search.extend(Cells::NONE, whole) {
        Ok(()) => Some(search.found),
        Err(OverBudget) => None,
    }
}

/// Whether some fleet that fits the replies has a ship on this untried cell. On a board too crowded
/// to tell in a few milliseconds, the answer is yes.
pub(crate) fn can_hold_a_ship(cell: Cell, radar: &Radar) -> bool {
    /// The search mostly finds a fleet at its first try. The sampler is slower, but sees further.
    const STEPS: usize = 200;
    let mut is_ruled_out = true;
    for reply in [Reply::Hit, Reply::Sunk(None)] {
        let mut radar = radar.clone();
        radar.record(cell, reply);
        let mut search = Search::new(&radar, 1, STEPS);
        is_ruled_out &= search.extend(Cells::NONE, Afloat::whole(radar.rules)).is_ok();
        if !search.found.is_empty() {
            return true;
        }
    }
    !is_ruled_out && may_hold_a_ship(cell, radar)
}

struct Search<'a> {
    radar: &'a Radar,
    names: Names,
    ships: Vec<Cells>,
    found: Vec<World>,
    most: usize,
    steps_left: usize,
}

impl<'a> Search<'a> {
    fn new(radar: &'a Radar, most: usize, steps: usize) -> Self {
        let names = Names::beyond_lengths(radar);
        Self { radar, names, ships: Vec::new(), found: Vec::new(), most, steps_left: steps }
    }

    /// Finds every way to add the ships `afloat` to those that already cover `taken`.
    fn extend(&mut self, taken: Cells, afloat: Afloat) -> Result<(), OverBudget> {
        if self.steps_left == 0 {
            return Err(OverBudget);
        }
        self.steps_left -= 1;
        let Some(places) = self.places_for_next_ship(taken, afloat) else {
            return self.keep_fleet(taken);
        };
        let Radar { rules, hits, .. } = *self.radar;
        let has_room = |&ship: &Cells| !rules.kept_clear_by(ship).meets(taken | (hits - ship));
        for ship in places.into_iter().filter(has_room) {
            if !self.names.allow(ship) {
                continue;
            }
            self.ships.push(ship);
            self.extend(taken | ship, afloat.without(ship.len()))?;
            self.ships.pop();
        }
        Ok(())
    }

    /// The sunk ships come first, then the wounded, then the untouched. `None` once the fleet is whole.
    fn places_for_next_ship(&self, taken: Cells, afloat: Afloat) -> Option<Vec<Cells>> {
        let (radar, untried) = (self.radar, self.radar.untried());
        let mut places = Vec::new();
        if let Some(sinking) = radar.sinkings.get(self.ships.len()) {
            for (length, _) in afloat.iter() {
                places.extend(sinking.wrecks(length));
            }
        } else if let Some(hit) = (radar.hits - taken).first() {
            for (length, _) in afloat.iter() {
                let lines = (untried | radar.plain_hits).lines_touching(hit.into(), length);
                places.extend(lines.map(|(line, _)| line).filter(|line| line.meets(untried)));
            }
        } else {
            let (length, _) = afloat.iter().last()?;
            // Untouched ships of one length come in rising order, so that no fleet is found twice.
            let previous = match self.ships.last() {
                Some(&ship) if ship.len() == length && ship.is_within(untried) => ship,
                _ => Cells::NONE,
            };
            let lines = untried.lines_touching(untried, length);
            places.extend(lines.map(|(line, _)| line).filter(|&line| line > previous));
        }
        Some(places)
    }

    fn keep_fleet(&mut self, taken: Cells) -> Result<(), OverBudget> {
        if self.found.len() == self.most {
            return Err(OverBudget);
        }
        self.found.push(World {
            afloat: taken & self.radar.untried(),
            ships: self.ships[self.radar.sinkings.len()..].to_vec(),
        });
        Ok(())
    }
}
