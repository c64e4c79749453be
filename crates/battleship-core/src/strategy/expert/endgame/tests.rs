//! The search against an exhaustive one that shares no code with it and takes no short cut.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use super::{MOST_WORLDS, Position, Search, best_cells};
use crate::chances::enumeration::{fitting_fleets, late_position};
use crate::chances::{Posterior, worlds};
use crate::{Cell, Fleet, Radar, Reply, Rules};

/// The exhaustive search takes about twice as long with each further cell that may hold a ship.
const MOST_OPEN_CELLS: usize = 10;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Knowledge {
    /// The fleets that fit every reply so far, by number.
    fleets: Vec<usize>,
    hits: BTreeSet<Cell>,
}

struct Exhaustive {
    fleets: Vec<Fleet>,
    rules: Rules,
    win_score: usize,
    solved: BTreeMap<Knowledge, usize>,
}

impl Exhaustive {
    fn open_cells(&self, known: &Knowledge) -> BTreeSet<Cell> {
        let ships = known.fleets.iter().flat_map(|&fleet| self.fleets[fleet].ships());
        ships.flat_map(|ship| ship.cells()).filter(|cell| !known.hits.contains(cell)).collect()
    }

    fn reply(&self, fleet: usize, hits: &BTreeSet<Cell>, at: Cell) -> Reply {
        match self.fleets[fleet].ship_at(at) {
            None => Reply::Miss,
            Some(ship) if ship.cells().any(|cell| cell != at && !hits.contains(&cell)) => {
                Reply::Hit
            }
            Some(ship) => Reply::Sunk(self.rules.names_sunk_ships().then_some(ship.kind())),
        }
    }

    /// The shots needed to win with the best play, added up over the fleets.
    fn shots(&mut self, known: Knowledge) -> usize {
        if known.hits.len() >= self.win_score {
            return 0;
        }
        if let Some(&shots) = self.solved.get(&known) {
            return shots;
        }
        let cells = self.open_cells(&known).into_iter();
        let shots = cells.map(|cell| self.shots_starting_at(cell, &known)).min().unwrap();
        self.solved.insert(known, shots);
        shots
    }

    fn shots_starting_at(&mut self, cell: Cell, known: &Knowledge) -> usize {
        let mut by_reply: BTreeMap<Reply, Vec<usize>> = BTreeMap::new();
        for &fleet in &known.fleets {
            by_reply.entry(self.reply(fleet, &known.hits, cell)).or_default().push(fleet);
        }
        let mut shots = known.fleets.len();
        for (reply, fleets) in by_reply {
            let mut hits = known.hits.clone();
            if reply != Reply::Miss {
                hits.insert(cell);
            }
            shots += self.shots(Knowledge { fleets, hits });
        }
        shots
    }
}

/// Checks the search's shots, and says whether the position had a worse shot to avoid.
fn check(radar: &Radar) -> bool {
    let posterior = Posterior::of(radar).unwrap();
    let Some(worlds) = worlds(radar, &posterior, MOST_WORLDS) else { return false };
    let fleets = fitting_fleets(radar);
    let known =
        Knowledge { fleets: (0..fleets.len()).collect(), hits: radar.hits.iter().collect() };
    let mut exhaustive = Exhaustive {
        fleets,
        rules: radar.rules,
        win_score: radar.win_score,
        solved: BTreeMap::new(),
    };
    let open_cells = exhaustive.open_cells(&known);
    if known.hits.len() >= radar.win_score || open_cells.len() > MOST_OPEN_CELLS {
        return false;
    }

    let fewest = exhaustive.shots(known.clone());
    let fleets = known.fleets.len();
    let fewest_misses = fewest - fleets * (radar.win_score - known.hits.len());
    let mut search = Search { radar, worlds: &worlds, solved: BTreeMap::new() };
    let start = Position { possible: (1 << worlds.len()) - 1, hits: radar.hits };
    // The means must agree. Only the fleets tell a cruiser from a submarine, so there can be more of them.
    assert_eq!(search.misses(start).unwrap() * fleets, fewest_misses * worlds.len(), "{radar:?}");

    let chosen = best_cells(radar, &worlds).expect("so small a search fits the budget");
    for cell in chosen.iter() {
        assert_eq!(exhaustive.shots_starting_at(cell, &known), fewest, "{cell} in {radar:?}");
    }
    open_cells.into_iter().any(|cell| exhaustive.shots_starting_at(cell, &known) > fewest)
}

/// The same position once the cells that hold a ship in every fleet have been shot at, as far as
/// the first fleet tells. Sure hits are always best, so the real choices come after them.
fn after_sure_hits(mut radar: Radar) -> Radar {
    let fleets = fitting_fleets(&radar);
    for cell in radar.untried().iter() {
        if fleets.iter().all(|fleet| fleet.ship_at(cell).is_some()) {
            radar.land(&fleets[0], cell);
        }
    }
    radar
}

#[test]
fn every_shot_that_the_search_offers_needs_the_fewest_shots_on_average() {
    for (rules, untried) in [(Rules::Classic, 35), (Rules::Standard, 14), (Rules::Course, 8)] {
        let mut real_choices = 0;
        for seed in 0..300 {
            let radar = late_position(rules, untried, seed);
            real_choices += usize::from(check(&radar));
            real_choices += usize::from(check(&after_sure_hits(radar)));
        }
        assert!(real_choices >= 30, "only {real_choices} positions tested {rules} rules");
    }
}
