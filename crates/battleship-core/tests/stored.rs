//! The stored forms are permanent, and are checked when read.

#![cfg(feature = "serde")]

use battleship_core::{Action, Fleet, Rules, Setup};
use serde_json::{Value, from_value, json, to_value};

fn fleet(starts: &[&str]) -> Value {
    let kinds = ["carrier", "battleship", "cruiser", "classic_submarine", "destroyer"];
    let ships = kinds
        .iter()
        .zip(starts)
        .map(|(kind, start)| json!({"kind": kind, "start": start, "direction": "horizontal"}));
    json!({"rules": "classic", "ships": ships.collect::<Vec<_>>()})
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
        (&["K1"], "columns"),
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
    assert_eq!(refusal, format!("unknown variant `?`, expected one of {}", names.join(", ")));
}
