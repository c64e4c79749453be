//! What holds at every table and every move.

use std::collections::HashSet;

use sheriff_core::{Action, Bot, Coins, Edition, Game, Rng, Seat, Seed, Setup, Strategy, Verdict};

use super::{AWKWARD_NAMES, Table};
use crate::screens::scores::Sums;
use crate::screens::{forecast, words};

fn every_table() -> impl Iterator<Item = (Edition, usize)> {
    Edition::ALL.iter().flat_map(|&edition| edition.players().map(move |size| (edition, size)))
}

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

/// A page that is too wide or too tall fails an assertion as it is drawn.
#[test]
fn any_keys_play_a_legal_game_that_fits_every_table() {
    let keys: Vec<char> = "\n\n\n\n 1234567890<>^^^v~opre?".chars().collect();
    for (edition, size) in every_table() {
        let mut rng = Rng::new(Seed::new(size as u64));
        let mut table = Table::new(edition, &AWKWARD_NAMES[..size - 1], size as u64);
        loop {
            let picture = table.picture();
            assert!(picture.chars().all(|c| c == '\n' || c == '龍' || (' '..='~').contains(&c)));
            if picture.contains("new game") {
                break;
            }
            let key = rng.choose(&keys).unwrap().to_string();
            table.type_in(&key).wait(rng.below(400).into());
        }
        table.shows(" of 1 game");
    }
}

#[test]
fn the_longest_game_fits() {
    let names = ["bribed", "you", "greedy", "greedy", "basic", "royal", "a-very-long-name"];
    let setup = Setup::shuffled(Edition::Y2019, names, Seed::new(1)).with_rounds(5);
    let mut table = Table::at(Game::new(setup).unwrap(), Seat::new(1).unwrap());
    table.play_until("Round 5 of 5").play_until("new game").shows("You have won");
}

#[test]
fn no_two_players_look_alike() {
    for (edition, size) in every_table() {
        let table = Table::new(edition, &AWKWARD_NAMES[6 - (size - 1)..], 1);
        let view = table.game.view(table.person);
        let names: HashSet<String> = view.seats().map(|seat| words::name(&view, seat)).collect();
        assert_eq!(names.len(), size, "{names:?}");
    }
}

#[test]
fn redrawing_what_is_hidden_changes_no_screen_and_no_tip() {
    let (person, mut rng) = (Seat::new(1).unwrap(), Rng::new(Seed::new(1)));
    for &edition in Edition::ALL {
        let mut tips = 0;
        at_each_move(edition, 5, |game, _| {
            let imagined = game.view(person).sample(&mut rng);
            assert_ne!(imagined.deck(), game.deck());
            let mut tables = [game.clone(), imagined].map(|game| Table::at(game, person));
            for key in "\ntvtt>^".chars() {
                let [real, imagined] = tables.each_mut().map(|table| {
                    assert!(table.press(key).is_continue());
                    table.picture()
                });
                assert_eq!(real, imagined);
                tips += usize::from(real.contains("The wizard would"));
            }
        });
        assert!(tips > 0);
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
                let forecast = forecast::of(&view, bag, verdict).unwrap();
                let later = after_verdict(game.clone(), Action::Pack(bag), seat, verdict);
                let untitled = |game: &Game| -> Coins {
                    let score = game.score(seat);
                    score.coins() + Sums::of(edition, &score).profit()
                };
                assert_eq!(later.turns().last(), Some(&forecast.turn));
                assert_eq!(
                    untitled(&later) - untitled(game),
                    forecast.worth - forecast.turn.payment()
                );
            }
            assert_eq!(forecast::keeps_unpacked_cards(&view), edition == Edition::Y2018);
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
            assert_eq!(Sums::of(edition, &score).parts().into_iter().sum::<Coins>(), score.total());
        });
    }
}
