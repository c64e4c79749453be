//! The stored forms are permanent, and are checked when read.

#![cfg(feature = "serde")]

use minefield_core::{Action, Cell, Game, Level, Outcome, Setup};
use serde_json::{Value, from_value, json, to_value};

/// Whole games, as the first release wrote them.
const RELEASED: &str = include_str!("../../../tests/compat/minefield-core-format-1.json");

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
        assert_eq!(game.outcome(), Some(Outcome::Crossed));
    }
}

#[test]
fn a_setup_and_its_actions_keep_their_form() {
    let game = json!([
        {"level": 8, "exit": [3, 0], "mines": [[9, 1], [2, 5]], "worms": [[4, 4]], "gate": [[1, 1], [7, 5]]},
        [{"step": "up"}, "hint", {"wait": {"secs": 1, "nanos": 5}}],
    ]);
    assert_eq!(to_value(from_value::<(Setup, Vec<Action>)>(game.clone()).unwrap()).unwrap(), game);
}

#[test]
fn impossible_values_are_refused() {
    assert!(from_value::<Cell>(json!([38, 0])).is_err());
    assert!(from_value::<Level>(json!(0)).is_err());
}
