//! Plays `basic`, `greedy` and `bribed` through [`Game::run`], for a profiler to count.
//!
//! Usage: `refereed_games FIRST_SEED DEALS GAMES_PER_DEAL`. The seats rotate between a deal's games.

use std::error::Error;
use std::io::{self, Write};

use sheriff_core::Strategy::{Basic, Bribed, Greedy};
use sheriff_core::{Edition, Game, Seed, Setup};

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Vec<u64> =
        std::env::args().skip(1).map(|word| word.parse()).collect::<Result<_, _>>()?;
    let [first_seed, deals, games_per_deal] = numbers[..] else {
        return Err("usage: refereed_games FIRST_SEED DEALS GAMES_PER_DEAL".into());
    };
    let mut bots = [Basic, Greedy, Bribed];
    let names = bots.map(|bot| bot.name());
    let mut game = Game::new(Setup::shuffled(Edition::Y2018, names, Seed::new(first_seed)))?;
    let mut points = 0;
    for deal in 0..deals {
        game.redeal(Seed::new(first_seed.wrapping_add(deal)));
        for game_of_deal in 0..games_per_deal {
            if game_of_deal > 0 {
                game.rotate();
                bots.rotate_left(1);
            }
            points += i64::from(game.run(&mut bots)?.scores()[0].get());
        }
    }
    Ok(writeln!(io::stdout(), "Seat 0 scored {points} in all.")?)
}
