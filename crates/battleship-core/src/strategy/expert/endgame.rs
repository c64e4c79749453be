//! With few fleets left, tries every order of shots for the fewest expected misses.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::cells::Cells;
use crate::chances::World;
use crate::{Cell, Radar};

pub(super) const MOST_WORLDS: usize = 8;
const MOST_POSITIONS: usize = 600;

/// One bit for each world that is still possible.
type Possible = u32;

/// `None` if the search outgrows its budget.
pub(super) fn best_cells(radar: &Radar, worlds: &[World]) -> Option<Cells> {
    worlds.first()?;
    let mut search = Search { radar, worlds, solved: BTreeMap::new() };
    search
        .best_shots((1 << worlds.len()) - 1, radar.hits)
        .map(|(_, cells)| cells)
        .filter(|cells| !cells.is_empty())
}

struct Search<'a> {
    radar: &'a Radar,
    worlds: &'a [World],
    solved: BTreeMap<(Possible, Cells), usize>,
}

impl Search<'_> {
    /// The misses still to come, added up over the possible worlds, and the shots that keep to that.
    fn best_shots(&mut self, possible: Possible, hits: Cells) -> Option<(usize, Cells)> {
        let (somewhere, everywhere) = self.occupied(possible, hits);
        // A sure hit is needed sooner or later, and what it tells is free.
        let worth_trying = if everywhere.is_empty() { somewhere } else { everywhere };
        let mut best = (usize::MAX, Cells::NONE);
        for cell in worth_trying.iter() {
            let (missed, struck) = self.split(possible, hits, cell);
            let mut misses = missed.count_ones() as usize;
            for (worlds, hits) in struck
                .into_iter()
                .map(|worlds| (worlds, hits | cell.into()))
                .chain([(missed, hits)])
            {
                if misses <= best.0 {
                    misses += self.misses(worlds, hits)?;
                }
            }
            if misses <= best.0 {
                best = (misses, if misses == best.0 { best.1 | cell.into() } else { cell.into() });
            }
        }
        Some(best)
    }

    fn misses(&mut self, possible: Possible, hits: Cells) -> Option<usize> {
        if possible == 0 || (hits | self.occupied(possible, hits).1).len() >= self.radar.win_score {
            return Some(0);
        }
        if let Some(&misses) = self.solved.get(&(possible, hits)) {
            return Some(misses);
        }
        (self.solved.len() < MOST_POSITIONS).then_some(())?;
        let (misses, _) = self.best_shots(possible, hits)?;
        self.solved.insert((possible, hits), misses);
        Some(misses)
    }

    /// The cells left to hit in some possible world, and in all of them.
    fn occupied(&self, possible: Possible, hits: Cells) -> (Cells, Cells) {
        let left = self.each(possible).map(|(_, world)| world.afloat - hits);
        left.fold((Cells::NONE, Cells::ALL), |(some, all), cells| (some | cells, all & cells))
    }

    /// The worlds in which a shot misses, and the others grouped by the reply.
    fn split(&self, possible: Possible, hits: Cells, cell: Cell) -> (Possible, Vec<Possible>) {
        let (mut missed, mut by_reply) = (0, [0; crate::cells::LONGEST_SHIP + 1]);
        for (bit, world) in self.each(possible) {
            match world.ships.iter().find(|ship| ship.contains(cell)) {
                None => missed |= bit,
                Some(ship) if !ship.is_within(hits | cell.into()) => by_reply[0] |= bit,
                Some(ship) => {
                    by_reply[if self.radar.rules.names_sunk_ships() { ship.len() } else { 1 }] |=
                        bit
                }
            }
        }
        (missed, by_reply.into_iter().filter(|&worlds| worlds != 0).collect())
    }

    fn each(&self, possible: Possible) -> impl Iterator<Item = (Possible, &World)> {
        self.worlds
            .iter()
            .enumerate()
            .map(|(place, world)| (1 << place, world))
            .filter(move |(bit, _)| possible & bit != 0)
    }
}
