//! What holds at every table and every move.

use std::collections::HashSet;

use sheriff_core::{Bot, Edition, Game, Player, Rng, Seat, Seed, Session, Setup, Strategy};

use super::{AWKWARD_NAMES, Table};
use crate::screens::words;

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
    let mut table = Table::dealt(setup, &names);
    table.play_until("Round 5 of 5").play_until("new game").shows("You have won");
}

#[test]
fn no_two_players_look_alike() {
    for (edition, size) in every_table() {
        let table = Table::new(edition, &AWKWARD_NAMES[6 - (size - 1)..], 1);
        let view = table.view();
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
            let mut tables = [game, &imagined].map(|game| Table::of(session_at(game)));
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

/// A session that has got as far as this game, on its deck.
fn session_at(game: &Game) -> Session {
    let setup = Setup::new(game.edition(), game.players(), game.deck());
    let mut session = Session::new(setup, [Player::Caller; 3], Seed::new(0)).unwrap();
    for action in game.actions() {
        session.play(action).unwrap();
    }
    session
}
