//! The stored forms are permanent, and are checked when read.

#![cfg(feature = "serde")]

use serde_json::{from_value, json, to_value};
use sheriff_core::{Action, Setup};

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
