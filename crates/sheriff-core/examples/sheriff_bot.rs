//! Pits a bot of our own against `greedy`: once move by move, then over a thousand deals.
//!
//! Run it with `cargo run -p sheriff-core --example sheriff_bot`.

use std::error::Error;
use std::io::{self, Write};

use sheriff_core::{
    Bag, Bot, Coins, Edition, Game, Good, Offer, Report, Seed, Setup, Strategy, Verdict, View,
};

/// Fills the bag with its dearest cards and tips one coin, which is all that `greedy` asks.
struct Tipper;

impl Bot for Tipper {
    fn pack(&mut self, view: &View<'_>) -> Bag {
        let mut hand: Vec<Good> = view.hand().iter().collect();
        hand.sort_by_key(|good| -good.profit());
        hand.truncate(*view.edition().bag_sizes().end());
        let tip = view.coins(view.seat()).clamp(Coins::ZERO, Coins::new(1));
        Bag::new(hand.into_iter().collect(), Good::Apple).with_bribe(tip)
    }

    fn judge(&mut self, _: &View<'_>, _: Offer) -> Verdict {
        Verdict::Pass
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut out = io::stdout();
    let mut bots: [Box<dyn Bot>; 2] = [Box::new(Tipper), Box::new(Strategy::Greedy)];
    let mut game = Game::new(Setup::shuffled(Edition::Y2018, ["tipper", "greedy"], Seed::new(7)))?;

    while let Some(seat) = game.to_move() {
        let action = bots[seat.index()].act(&game.view(seat));
        if let Report::Settled(turn) = game.play(action)? {
            let merchant = &game.players()[turn.merchant().index()];
            writeln!(out, "Round {}: {merchant} delivers {}", turn.round(), turn.delivered())?;
        }
    }

    let mut wins = 0;
    for deal in 0..1000 {
        game.redeal(Seed::new(7).derive(deal));
        let outcome = game.run(&mut bots)?;
        wins += u32::from(outcome.scores()[0] > outcome.scores()[1]);
    }
    writeln!(out, "tipper wins {wins} of 1000 games")?;
    Ok(())
}
