//! The stored forms are permanent, and are checked when read.

#![cfg(feature = "serde")]

use serde_json::{Value, from_value, json, to_value};
use sheriff_core::{Action, Game, Setup};

/// Whole games, as the first release wrote them.
const RELEASED: &str = include_str!("../../../tests/compat/sheriff-core-format-1.json");

#[test]
fn the_games_of_the_release_keep_their_form_and_their_result() {
    for stored in serde_json::from_str::<Vec<Value>>(RELEASED).unwrap() {
        let setup: Setup = from_value(stored["setup"].clone()).unwrap();
        let actions: Vec<Action> = from_value(stored["actions"].clone()).unwrap();
        assert_eq!(to_value(&setup).unwrap(), stored["setup"]);
        assert_eq!(to_value(&actions).unwrap(), stored["actions"]);

        let mut game = Game::new(setup).unwrap();
        for action in actions {
            game.play(action).unwrap();
        }
        assert_eq!(json!(game.outcome().unwrap().scores()), stored["scores"]);
    }
}

#[test]
fn a_setup_and_its_actions_keep_their_form() {
    let game = json!([
        {"edition": 2019, "players": ["a", "b"], "rounds": 2, "deal": {"shuffled": "7"}},
        {"edition": 2018, "players": ["a", "b"], "rounds": null, "deal": {"stacked": ["silk"]}},
        [{"pack": {"cards": ["silk", "apple"], "declared": "apple", "bribe": 1}}, {"judge": [1, "pass_refusing_bribe"]}],
    ]);
    assert_eq!(
        to_value(from_value::<(Setup, Setup, Vec<Action>)>(game.clone()).unwrap()).unwrap(),
        game
    );
}

#[test]
fn impossible_values_are_refused() {
    for action in [
        json!({"judge": [7, "pass"]}),
        json!({"pack": {"cards": vec!["silk"; 16], "declared": "apple", "bribe": 0}}),
    ] {
        assert!(from_value::<Action>(action).is_err());
    }
}
