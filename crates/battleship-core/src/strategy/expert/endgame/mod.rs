//! With few fleets left, tries every order of shots for the fewest expected misses.

#[cfg(test)]
mod tests;

use alloc::collections::BTreeMap;

use crate::cells::{Cells, LONGEST_SHIP};
use crate::chances::{OverBudget, World};
use crate::{Cell, Naming, Radar};

pub(super) const MOST_WORLDS: usize = 8;
const MOST_POSITIONS: usize = 600;

/// One bit for each world.
type WorldSet = u32;

/// `None` if there is nothing left to hit, or the search outgrows its budget.
pub(super) fn best_cells(radar: &Radar, worlds: &[World]) -> Option<Cells> {
    if worlds.is_empty() {
        return None;
    }
    let mut search = Search { radar, worlds, solved: BTreeMap::new() };
    let start = Position { possible: (1 << worlds.len()) - 1, hits: radar.hits };
    match search.best_shots(start) {
        Ok(best) if !best.cells.is_empty() => Some(best.cells),
        Ok(_) | Err(OverBudget) => None,
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Position {
    possible: WorldSet,
    hits: Cells,
}

struct BestShots {
    cells: Cells,
    /// The misses still to come after one of them, added up over the possible worlds.
    misses: usize,
}

/// The cells that are left to hit.
struct Targets {
    in_some_world: Cells,
    in_every_world: Cells,
}

/// The possible worlds, by their reply to one shot.
#[derive(Default)]
struct Replies {
    miss: WorldSet,
    /// By the ship's length if the reply tells it, and otherwise all under 0.
    hit: [WorldSet; LONGEST_SHIP + 1],
    sunk: [WorldSet; LONGEST_SHIP + 1],
}

struct Search<'a> {
    radar: &'a Radar,
    worlds: &'a [World],
    /// The misses still to come from each position that has been searched.
    solved: BTreeMap<Position, usize>,
}

impl Search<'_> {
    fn best_shots(&mut self, position: Position) -> Result<BestShots, OverBudget> {
        let Targets { in_some_world, in_every_world } = self.targets(position);
        // A sure hit scores, and what it tells is free.
        let worth_trying = if in_every_world.is_empty() { in_some_world } else { in_every_world };
        let mut best = BestShots { cells: Cells::NONE, misses: usize::MAX };
        for cell in worth_trying.iter() {
            let misses = self.misses_with_shot(position, cell, best.misses)?;
            if misses < best.misses {
                best = BestShots { cells: cell.into(), misses };
            } else if misses == best.misses {
                best.cells |= cell.into();
            }
        }
        Ok(best)
    }

    /// The misses to come if this shot is next. It stops counting once there are more than `limit`.
    fn misses_with_shot(
        &mut self,
        position: Position,
        cell: Cell,
        limit: usize,
    ) -> Result<usize, OverBudget> {
        let replies = self.replies(position, cell);
        let mut misses = replies.miss.count_ones() as usize;
        let mut follow = |possible: WorldSet, hits: Cells| {
            if possible != 0 && misses <= limit {
                misses += self.misses(Position { possible, hits })?;
            }
            Ok(())
        };
        let with_cell = position.hits | cell.into();
        for possible in replies.hit.into_iter().chain(replies.sunk) {
            follow(possible, with_cell)?;
        }
        follow(replies.miss, position.hits)?;
        Ok(misses)
    }

    /// The misses to come with the best play, added up over the possible worlds.
    fn misses(&mut self, position: Position) -> Result<usize, OverBudget> {
        let sure_score = (position.hits | self.targets(position).in_every_world).len();
        if sure_score >= self.radar.win_score {
            return Ok(0);
        }
        if let Some(&misses) = self.solved.get(&position) {
            return Ok(misses);
        }
        if self.solved.len() >= MOST_POSITIONS {
            return Err(OverBudget);
        }
        let misses = self.best_shots(position)?.misses;
        self.solved.insert(position, misses);
        Ok(misses)
    }

    fn targets(&self, position: Position) -> Targets {
        let mut targets = Targets { in_some_world: Cells::NONE, in_every_world: Cells::ALL };
        for (_, world) in self.each(position.possible) {
            let left = world.afloat - position.hits;
            targets.in_some_world |= left;
            targets.in_every_world = targets.in_every_world & left;
        }
        targets
    }

    fn replies(&self, position: Position, cell: Cell) -> Replies {
        let (mut replies, naming) = (Replies::default(), self.radar.rules.naming());
        for (bit, world) in self.each(position.possible) {
            match world.ships.iter().find(|ship| ship.contains(cell)) {
                None => replies.miss |= bit,
                Some(ship) if ship.is_within(position.hits | cell.into()) => {
                    replies.sunk[if naming == Naming::Never { 0 } else { ship.len() }] |= bit;
                }
                Some(ship) => {
                    replies.hit[if naming == Naming::Hit { ship.len() } else { 0 }] |= bit
                }
            }
        }
        replies
    }

    /// Each world of a set, with its bit.
    fn each(&self, set: WorldSet) -> impl Iterator<Item = (WorldSet, &World)> {
        let with_bits = self.worlds.iter().enumerate().map(|(place, world)| (1 << place, world));
        with_bits.filter(move |(bit, _)| set & bit != 0)
    }
}
