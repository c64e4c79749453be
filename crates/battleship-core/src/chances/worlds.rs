//! Every fleet that fits the replies, when there are few.

use alloc::vec::Vec;

use super::{Afloat, Posterior};
use crate::Radar;
use crate::cells::Cells;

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
    let orderings: usize = whole.iter().flat_map(|(_, count)| 1..=count).product();
    if posterior.fleets > (2 * most * orderings) as u128 {
        return None;
    }
    let mut search = Search {
        radar,
        ships: Vec::new(),
        found: Vec::new(),
        most,
        steps_left: most * STEPS_PER_WORLD,
    };
    search.extend(Cells::NONE, whole)?;
    Some(search.found)
}

struct Search<'a> {
    radar: &'a Radar,
    ships: Vec<Cells>,
    found: Vec<World>,
    most: usize,
    steps_left: usize,
}

impl Search<'_> {
    /// Places the sunk ships, then the wounded, then the untouched. `None` once over budget.
    fn extend(&mut self, taken: Cells, afloat: Afloat) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        let (radar, untried) = (self.radar, self.radar.untried());
        let mut options: Vec<Cells> = Vec::new();
        if let Some(sinking) = radar.sinkings.get(self.ships.len()) {
            options.extend(afloat.iter().flat_map(|(length, _)| sinking.wrecks(length)));
        } else if let Some(hit) = (radar.hits - taken).first() {
            let lines = afloat.iter().flat_map(|(length, _)| {
                (untried | radar.plain_hits).lines_touching(hit.into(), length)
            });
            options.extend(lines.map(|(line, _)| line).filter(|line| line.meets(untried)));
        } else if let Some((length, _)) = afloat.iter().last() {
            // Untouched ships of one length come in rising order, so that no fleet is found twice.
            let twin = self
                .ships
                .last()
                .filter(|ship| ship.len() == length && ship.is_within(untried))
                .copied();
            options.extend(
                untried
                    .lines_touching(untried, length)
                    .map(|(line, _)| line)
                    .filter(|&line| Some(line) > twin),
            );
        } else {
            self.found.push(World {
                afloat: taken & untried,
                ships: self.ships[radar.sinkings.len()..].to_vec(),
            });
            return (self.found.len() <= self.most).then_some(());
        }
        for ship in options.into_iter().filter(|ship| !ship.meets(taken)) {
            self.ships.push(ship);
            self.extend(taken | ship, afloat.without(ship.len()))?;
            self.ships.pop();
        }
        Some(())
    }
}
