//! The stored forms are permanent, and are checked when read.

#![cfg(feature = "serde")]

use battleship_core::{Action, Fleet, Game, Rules, Setup};
use serde_json::{Value, from_value, json, to_value};

fn fleet(starts: &[&str]) -> Value {
    let kinds = ["carrier", "battleship", "cruiser", "classic_submarine", "destroyer"];
    let ships = kinds
        .iter()
        .zip(starts)
        .map(|(kind, start)| json!({"kind": kind, "start": start, "direction": "horizontal"}));
    json!({"rules": "classic", "ships": ships.collect::<Vec<_>>()})
}

/// Whole games, as the first release wrote them.
const RELEASED: &str = include_str!("../../../tests/compat/battleship-core-format-1.json");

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
    let fleet = fleet(&["A1", "A2", "A3", "A4", "I10"]);
    let game = json!([{"fleets": [fleet, fleet], "win_score": 9}, [{"shoot": "B3"}, "shoot_wide"]]);
    assert_eq!(to_value(from_value::<(Setup, Vec<Action>)>(game.clone()).unwrap()).unwrap(), game);
}

#[test]
fn impossible_fleets_are_refused() {
    for (starts, cause) in [
        (&["A1", "B1"][..], "overlaps"),
        (&["J1"], "off the board"),
        (&["L1"], "column"),
        (&["A1"], "incomplete"),
    ] {
        assert!(from_value::<Fleet>(fleet(starts)).unwrap_err().to_string().contains(cause));
    }
}

/// The compiler cannot tell that a variant is missing from `Rules::ALL`, but serde lists them all.
#[test]
fn every_rule_set_is_in_the_list_and_is_stored_under_its_name() {
    let names: Vec<String> = Rules::ALL.iter().map(|rules| format!("`{rules}`")).collect();
    let refusal = from_value::<Rules>(json!("?")).unwrap_err().to_string();
    assert_eq!(
        refusal,
        format!("unknown variant `?`, expected one of {}, `custom`", names.join(", "))
    );
}
