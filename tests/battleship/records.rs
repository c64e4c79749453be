//! Records, and the second refereeing that `replay` gives them.

use serde_json::{Value, json};

use crate::command::{run, run_on};

#[test]
fn a_replay_prints_what_the_match_printed() {
    for rules in ["standard", "course", "classic"] {
        let record = run(&["--rules", rules, "--seed", "3", "--json"]).text();
        assert_eq!(
            run_on(&["replay", "-"], record).text(),
            run(&["--rules", rules, "--seed", "3"]).text()
        );
    }
}

#[test]
fn a_forged_record_is_caught_at_the_forgery() {
    let mut honest = run(&["--rules", "classic", "--seed", "3", "--json"]).json();
    honest["forfeit"] = Value::Null;
    honest["interrupted"] = Value::Null;
    let shots = honest["shots"].as_array().unwrap();
    let sinking = shots.iter().position(|shot| shot["result"] == "sunk").unwrap();
    let forgeries: [(&str, Value, &str); 14] = [
        ("/format", json!(7), "format 7 is newer"),
        ("/shots/1/by", json!(1), "shot 2 breaks the rules: it is player 2's turn"),
        ("/shots/0/result", json!("sunk"), "shot 1 breaks the rules: its result is"),
        ("/shots/2/at", json!("K1"), "shot 3 breaks the rules: \"K1\" is off the board"),
        (&format!("/shots/{sinking}/ship"), json!("Z"), "the ship that it hits is"),
        ("/shots", json!(shots[..9]), "the record ends after 9 shots"),
        ("/shots", json!([&shots[..], &shots[..1]].concat()), "the game is over"),
        ("/players/0/fleet/1", json!("B-B1-V"), "player 1's fleet breaks the rules"),
        ("/players/1/fleet", json!([]), "the fleet is missing"),
        ("/players/1/score", json!(0), "the score is wrong"),
        ("/winner", Value::Null, "the winner is wrong"),
        ("/win_score", json!(18), "from 1 to 17"),
        ("/forfeit", json!({"by": 2, "reason": "timeout"}), "player 2 owed no move"),
        ("/interrupted", json!(true), "the match had ended"),
    ];
    for (pointer, value, message) in forgeries {
        let mut forged = honest.clone();
        *forged.pointer_mut(pointer).unwrap() = value;
        run_on(&["replay", "-"], forged.to_string()).fails_with(&[message]);
    }
}

#[test]
fn a_mistake_in_a_record_is_shown_at_its_line() {
    let record = run(&["--seed", "3", "--json"]).text().replace(",\"", ",\n\"");
    let (misspelt, forged) = (record.replace("standard", "standrd"), record.replace(":18", ":21"));
    run_on(&["replay", "-"], misspelt).fails_with(&["<stdin>:2:9", "standrd"]);
    run_on(&["replay", "-"], forged).fails_with(&["<stdin>:3:13", "from 1 to 20"]);
}

#[test]
fn records_of_every_released_format_still_open() {
    for kind in ["standard", "classic", "forfeit", "utec", "salvo"] {
        let name = format!("battleship-{kind}-format-1");
        let printed = run(&["replay", &format!("tests/compat/{name}.json")]).text();
        let ending: Vec<&str> = printed.lines().skip(printed.lines().count() - 18).collect();
        insta::assert_snapshot!(name, ending.join("\n"));
    }
}

#[test]
fn a_match_that_never_began_is_replayed_even_with_watch() {
    let player = json!({"name": "a", "fleet": ["T-A1"]});
    let record = json!({
        "format": 1, "rules": "course", "players": [player, player], "shots": [],
        "winner": 2, "forfeit": {"by": 1, "reason": "crash"},
    });
    let watched = run_on(&["replay", "-", "--watch"], record.to_string());
    assert!(watched.stderr.contains("nothing to watch"), "{watched:?}");
    assert!(watched.text().contains("Player 2 wins"));
}
