//! Records, and the second refereeing that `replay` gives them.

use serde_json::{Value, json};

use crate::command::{run, run_on};

fn deal(edition: &str) -> String {
    run(&["deal", "bribed", "basic", "greedy", "bribed", "--seed", "2", "--edition", edition])
        .text()
}

#[test]
fn a_replay_prints_what_the_game_printed() {
    for game in [deal("2018"), deal("2019")] {
        let record = run_on(&["-", "--json"], &game).text();
        assert_eq!(run_on(&["replay", "-"], &record).text(), run_on(&["-"], &game).text());
        assert_eq!(
            run_on(&["replay", "-", "--explain"], &record).text(),
            run_on(&["-", "--explain"], &game).text()
        );
        run_on(&["-"], &record).fails_with(&["sheriff replay"]);
        run_on(&["replay", "-"], &game).fails_with(&["not a record"]);
    }
}

#[test]
fn a_record_needs_only_the_keys_of_the_contract() {
    let game =
        run(&["deal", "bribed", "basic", "--edition", "2019", "--rounds", "3", "--seed", "1"])
            .text();
    let mut record = run_on(&["-", "--json"], &game).json();
    record.as_object_mut().unwrap().remove("rounds");
    record["note"] = json!("from a later release");
    assert_eq!(run_on(&["replay", "-"], record.to_string()).text(), run_on(&["-"], &game).text());
}

#[test]
fn a_forged_record_is_caught_at_the_forgery() {
    let honest = run_on(&["-", "--json"], deal("2018")).json();
    let turns = honest["turns"].as_array().unwrap();
    let forgeries: [(&str, Value, &str); 12] = [
        ("/format", json!(2), "format 2 is newer"),
        ("/turns/1/bag", json!(vec!["silk"; 5]), "turn 2 breaks the rules: the bag has more silk"),
        (
            "/turns/1/bag",
            json!(vec!["apple"; 99]),
            "turn 2 breaks the rules: a bag holds 1 to 5 cards, not 99",
        ),
        ("/turns/0/declared", json!("silk"), "turn 1 breaks the rules: silk is not a legal good"),
        ("/turns/0/bribe", json!(51), "turn 1 breaks the rules: a merchant with 50 coins"),
        ("/turns/0/bribe_taken", json!(true), "turn 1 breaks the rules: a sheriff who inspects"),
        ("/turns/4/round", json!(1), "turn 5 breaks the rules: it is round 2"),
        ("/turns/1/merchant", json!(1), "turn 2 breaks the rules: seat 1 has no bag"),
        ("/turns", json!(turns[..22]), "the record ends after 22 turns"),
        (
            "/turns",
            json!([&turns[..], &turns[..1]].concat()),
            "turn 25 breaks the rules: the game is over",
        ),
        ("/ranking/2/score", json!(999), "the ranking is wrong: place 3"),
        ("/ranking", json!([]), "the ranking leaves out"),
    ];
    for (pointer, value, message) in forgeries {
        let mut forged = honest.clone();
        *forged.pointer_mut(pointer).unwrap() = value;
        run_on(&["replay", "-"], forged.to_string()).fails_with(&[message]);
    }
}

#[test]
fn of_two_forgeries_the_earlier_is_named() {
    let mut forged = run_on(&["-", "--json"], deal("2018")).json();
    forged["turns"][0]["bag"] = json!(vec!["silk"; 5]);
    forged["turns"][9]["bag"] = json!(vec!["silk"; 50]);
    run_on(&["replay", "-"], forged.to_string()).fails_with(&["turn 1 breaks the rules"]);
}

#[test]
fn a_name_in_a_record_stays_text() {
    let record =
        run_on(&["-", "--json"], deal("2018")).text().replace("greedy", r"gr\u001b[2J\ndy");
    let printed = run_on(&["replay", "-", "--explain"], record).text();
    assert!(printed.contains(r"GR\u{1b}[2J\nDY: ") && !printed.contains('\x1b'), "{printed}");
}

#[test]
fn records_of_every_released_format_still_open() {
    for name in ["sheriff-2018-format-1", "sheriff-2019-format-1"] {
        insta::assert_snapshot!(
            name,
            run(&["replay", &format!("tests/compat/{name}.json")]).text()
        );
    }
}

#[test]
fn a_record_larger_than_any_input_is_replayed() {
    let game =
        format!(r#"{{"players": ["basic", "greedy"], "deck": [{}]}}"#, "3,".repeat(1_700_000));
    let record = run_on(&["-", "--json"], game).text();
    assert!(record.len() > 16 << 20);
    assert!(run_on(&["replay", "-"], record).text().contains("BASIC: "));
}
