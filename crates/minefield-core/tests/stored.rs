//! The stored forms are permanent, and are checked when read.

#![cfg(feature = "serde")]

use minefield_core::{Action, Cell, Level, Setup};
use serde_json::{from_value, json, to_value};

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
