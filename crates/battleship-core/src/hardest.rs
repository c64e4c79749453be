//! Searches for the one fleet against which a bot needs the most shots.
//!
//! One game says little about a fleet, so a climb from fleet to fleet would mostly follow luck.
//! Instead a population is bred, in which luck averages out, and its last members play a knockout.

use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::{Cell, Direction, Fleet, Layout, Rng, Rules, Seed, Ship};

/// The games that each fleet plays in a generation.
const GAMES_PER_FLEET: u64 = 2;
/// The knockout gets one game in this many.
const KNOCKOUT_SHARE: u64 = 6;
/// The percentage of copies that get a change, in the first generation. It falls evenly to none.
const FIRST_CHANGE_RATE: u64 = 70;
/// How many changes are tried on one fleet before it is given up.
const MOST_ATTEMPTS: usize = 1000;

/// The fleet that a shooter is slowest to sink, as far as a search of about `games` games can tell.
///
/// `shots` plays one game, against a fleet and with a seed for the shooter, and counts the shots.
/// Measure the fleet again on other seeds, or the luck of the search is in the result.
///
/// ```
/// use battleship_core::{Bot, Rules, Seed, Strategy, hardest_fleet, solo};
/// use std::convert::Infallible;
///
/// let Ok(fleet) = hardest_fleet(Rules::Classic, 300, Seed::new(1), |fleet, seed| {
///     let mut bot = Strategy::Density.bot(seed);
///     solo(fleet, |view| Ok::<_, Infallible>(bot.aim(view)))
/// });
/// assert_eq!(fleet.rules(), Rules::Classic);
/// ```
///
/// # Errors
///
/// The first error from `shots`.
pub fn hardest_fleet<E>(
    rules: Rules,
    games: u64,
    seed: Seed,
    shots: impl FnMut(&Fleet, Seed) -> Result<usize, E>,
) -> Result<Fleet, E> {
    let mut search = Search { rng: Rng::new(seed), shots };
    let knockout_games = games / KNOCKOUT_SHARE;
    let survivors = search.breed(rules, games - knockout_games)?;
    search.knock_out(survivors, knockout_games)
}

struct Search<Shots> {
    rng: Rng,
    shots: Shots,
}

impl<E, Shots: FnMut(&Fleet, Seed) -> Result<usize, E>> Search<Shots> {
    /// In each generation, the easier half gives way to copies of the harder half.
    fn breed(&mut self, rules: Rules, games: u64) -> Result<Vec<Fleet>, E> {
        // More games buy both a larger population and more generations.
        let survivors = (games.isqrt() / 3).max(1);
        let generations = games / (2 * survivors * GAMES_PER_FLEET);
        let mut fleets: Vec<Fleet> =
            (0..survivors).map(|_| Fleet::random(rules, &mut self.rng)).collect();
        for generation in 0..generations {
            let change_rate = FIRST_CHANGE_RATE * (generations - generation) / generations;
            for mut copy in fleets.clone() {
                if u64::from(self.rng.below(100)) < change_rate {
                    copy = changed(&copy, &mut self.rng);
                }
                fleets.push(copy);
            }
            fleets = self.harder_half(fleets, GAMES_PER_FLEET)?;
        }
        Ok(fleets)
    }

    /// Every round gets the same share of the games, so the last fleets are measured best.
    fn knock_out(&mut self, mut fleets: Vec<Fleet>, games: u64) -> Result<Fleet, E> {
        let rounds = u64::from(fleets.len().next_power_of_two().ilog2());
        while fleets.len() > 1 {
            let games_each = (games / rounds / fleets.len() as u64).max(1);
            fleets = self.harder_half(fleets, games_each)?;
        }
        Ok(fleets.remove(0))
    }

    fn harder_half(&mut self, fleets: Vec<Fleet>, games_each: u64) -> Result<Vec<Fleet>, E> {
        let mut rated = Vec::new();
        for fleet in fleets {
            let mut total = 0;
            for _ in 0..games_each {
                total += (self.shots)(&fleet, Seed::new(self.rng.next_u64()))? as u64;
            }
            rated.push((total, fleet));
        }
        rated.sort_by_key(|&(total, _)| Reverse(total));
        rated.truncate(rated.len().div_ceil(2));
        Ok(rated.into_iter().map(|(_, fleet)| fleet).collect())
    }
}

/// A small random change to a fleet.
#[derive(Clone, Copy)]
enum Change {
    /// One ship goes anywhere.
    Jump,
    /// One ship shifts by a cell or turns.
    Step,
    /// One ship goes next to another, which lets clumps form.
    Join,
    /// Two ships change places.
    Swap,
    /// The whole fleet shifts by a cell, which keeps a clump together.
    Drift,
}

/// Most attempts to join end in an overlap, and clumps are the likeliest weakness of a good bot.
const CHANGES: [Change; 9] = {
    use Change::{Drift, Join, Jump, Step, Swap};
    [Jump, Step, Swap, Drift, Join, Join, Join, Join, Join]
};

/// Another legal fleet, one change away. On a board that is too crowded for that, any legal fleet.
fn changed(fleet: &Fleet, rng: &mut Rng) -> Fleet {
    (0..MOST_ATTEMPTS)
        .find_map(|_| attempt(fleet, rng).filter(|changed| changed != fleet))
        .unwrap_or_else(|| Fleet::random(fleet.rules(), rng))
}

/// `None` if a ship would leave the board or overlap another.
fn attempt(fleet: &Fleet, rng: &mut Rng) -> Option<Fleet> {
    let (mut ships, size) = (fleet.ships().to_vec(), fleet.rules().size());
    let [one, other] = [(); 2].map(|()| rng.below(ships.len() as u32) as usize);
    let (ship, other_ship) = (ships[one], ships[other]);
    let direction = *rng.choose(&Direction::ALL)?;
    let starting_at = |start| Ship::new(ship.kind(), start, direction);
    match rng.choose(&CHANGES)? {
        Change::Jump => {
            ships[one] =
                starting_at(size.cells().nth(rng.below(size.cell_count() as u32) as usize)?)?;
        }
        Change::Step => ships[one] = starting_at(shifted(ship.start(), offset(rng))?)?,
        Change::Join => ships[one] = place_beside(ship, other_ship, rng)?,
        Change::Swap => {
            ships[one] = Ship::new(ship.kind(), other_ship.start(), other_ship.direction())?;
            ships[other] = Ship::new(other_ship.kind(), ship.start(), ship.direction())?;
        }
        Change::Drift => {
            let offset = offset(rng);
            for ship in &mut ships {
                *ship = Ship::new(ship.kind(), shifted(ship.start(), offset)?, ship.direction())?;
            }
        }
    }
    let mut layout = Layout::new(fleet.rules());
    ships.into_iter().try_for_each(|ship| layout.place(ship)).ok()?;
    layout.fleet()
}

/// A new place for `ship`, with one of its cells next to one of the other's.
fn place_beside(ship: Ship, other: Ship, rng: &mut Rng) -> Option<Ship> {
    let touched = other.cells().nth(rng.below(other.kind().length() as u32) as usize)?;
    let touching = shifted(touched, *rng.choose(&[[1, 0], [-1, 0], [0, 1], [0, -1]])?)?;
    let cells_before = rng.below(ship.kind().length() as u32) as isize;
    let (direction, to_start) = *rng.choose(&[
        (Direction::Horizontal, [-cells_before, 0]),
        (Direction::Vertical, [0, -cells_before]),
    ])?;
    Ship::new(ship.kind(), shifted(touching, to_start)?, direction)
}

/// Up to one column and one row, either way.
fn offset(rng: &mut Rng) -> [isize; 2] {
    [(); 2].map(|()| rng.below(3) as isize - 1)
}

fn shifted(cell: Cell, [columns, rows]: [isize; 2]) -> Option<Cell> {
    cell.shifted(columns, rows)
}
