//! Pits a bot of our own against `adjacent`: once shot by shot, then over a thousand games.
//!
//! Run it with `cargo run -p battleship-core --example battleship_bot`.

use std::error::Error;
use std::io::{self, Write};

use battleship_core::{
    Action, Bot, Cell, Fleet, Game, Reply, Rng, Rules, Seat, Seed, Setup, Strategy, View,
};

/// Always shoots at the cell most likely to hold a ship.
struct Gambler(Rng);

impl Bot for Gambler {
    fn place(&mut self, rules: Rules) -> Fleet {
        Fleet::random(rules, &mut self.0)
    }

    fn aim(&mut self, view: &View<'_>) -> Cell {
        let chances = view.chances();
        let chance = |&cell: &Cell| chances.as_ref().map(|chances| chances.per_mille(cell));
        view.untried().max_by_key(chance).unwrap_or(Cell::A1)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut out = io::stdout();
    let seed = Seed::new(7);
    let mut bots: [Box<dyn Bot>; 2] = [
        Box::new(Gambler(Rng::new(seed.derive(0)))),
        Box::new(Strategy::Adjacent.bot(seed.derive(1))),
    ];
    let new_game = |bots: &mut [Box<dyn Bot>; 2]| {
        Game::new(Setup::new(bots.each_mut().map(|bot| bot.place(Rules::Classic))))
    };

    let mut game = new_game(&mut bots)?;
    while let Some(seat) = game.to_move() {
        let cell = bots[seat.index()].aim(&game.view(seat));
        if let Reply::Sunk(Some(kind)) = game.play(Action::Shoot(cell))?.reply() {
            writeln!(out, "Player {seat} sinks the {kind} at {cell}")?;
        }
    }

    let mut wins = 0;
    for _ in 0..1000 {
        let outcome = new_game(&mut bots)?.run(&mut bots);
        wins += u32::from(outcome.winner() == Some(Seat::First));
    }
    writeln!(out, "gambler wins {wins} of 1000 games")?;
    Ok(())
}
