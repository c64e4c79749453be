//! The sums that a front end shows agree with the referee.

use sheriff_core::{Action, Bot, Coins, Edition, Game, Rng, Seat, Seed, Setup, Strategy, Verdict};

/// Calls `look` before each move of a game between scripts.
fn at_each_move(edition: Edition, seed: u64, mut look: impl FnMut(&Game, Seat)) {
    let scripts = [Strategy::Greedy, Strategy::Bribed, Strategy::Basic];
    let names = scripts.map(|script| script.name());
    let mut game = Game::new(Setup::shuffled(edition, names, Seed::new(seed))).unwrap();
    while let Some(seat) = game.to_move() {
        look(&game, seat);
        game.play({ scripts[seat.index()] }.act(&game.view(seat))).unwrap();
    }
}

#[test]
fn a_forecast_comes_true() {
    let mut rng = Rng::new(Seed::new(1));
    for &edition in Edition::ALL {
        at_each_move(edition, 2, |game, seat| {
            let view = game.view(seat);
            let actions: Vec<Action> = view.legal_actions().collect();
            let Some(&Action::Pack(bag)) = rng.choose(&actions) else { return };
            let bag = bag.with_bribe(*view.legal_bribes().end());
            for verdict in [Verdict::Pass, Verdict::Inspect] {
                let forecast = view.forecast(bag, verdict).unwrap();
                let later = after_verdict(game.clone(), Action::Pack(bag), seat, verdict);
                let untitled = |game: &Game| -> Coins {
                    let score = game.score(seat);
                    score.coins() + score.legal_profit() + score.contraband_profit()
                };
                assert_eq!(later.turns().last(), Some(&forecast));
                assert_eq!(
                    untitled(&later) - untitled(game),
                    forecast.worth() - forecast.payment()
                );
            }
        });
    }
}

/// The real game, once the merchant's bag has met this verdict.
fn after_verdict(mut game: Game, bag: Action, merchant: Seat, verdict: Verdict) -> Game {
    game.play(bag).unwrap();
    while game.play(Action::Judge(merchant, verdict)).is_err() {
        let view = game.view(game.to_move().unwrap());
        game.play(Strategy::Greedy.act(&view)).unwrap();
    }
    game
}

#[test]
fn the_parts_of_a_score_add_up_to_it() {
    for &edition in Edition::ALL {
        at_each_move(edition, 3, |game, seat| {
            let score = game.score(seat);
            let profit = score.legal_profit() + score.contraband_profit();
            assert_eq!(score.coins() + profit + score.bonuses(), score.total());
        });
    }
}
