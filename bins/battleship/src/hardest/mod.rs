//! Searches for the one fleet against which a bot needs the most shots.
//!
//! One game says little about a fleet, so a climb from fleet to fleet would mostly follow luck.
//! Instead a population is bred, in which luck averages out, and its last members play a knockout.

mod moves;

use std::cmp::Reverse;

use battleship_core::{Fleet, Rng, Rules, Seed};

/// The games that each fleet plays in a generation.
const GAMES_PER_FLEET: u64 = 2;
/// The knockout gets one game in this many.
const KNOCKOUT_SHARE: u64 = 6;
/// The percentage of copies that get a change, in the first generation. It falls evenly to none.
const FIRST_CHANGE_RATE: u64 = 70;

/// Plays about `games` games. `shots` plays one, against a fleet and with a seed for the bot.
pub(crate) fn hardest_fleet<E>(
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
                    copy = moves::changed(&copy, &mut self.rng);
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
