//! The options that change a rule set, in each command that takes them.

use serde_json::{Value, json};

use crate::command::{Finished, run, run_on};

const PHONE: &str = "--size 8x8 --ships 4,3,3,2 --touch no";
const EVERYTHING: &str = "--rules sea --size 11x6 --ships 7,3,3,1 --names hit --salvo";

fn battleship(line: &str) -> Finished {
    run(&Vec::from_iter(line.split(' ')))
}

#[test]
fn a_record_holds_its_rules_and_replays_without_options() {
    for options in [PHONE, EVERYTHING, "--again yes", "--rules classic --names never"] {
        let record = battleship(&format!("--seed 3 --json {options}")).text();
        let printed = battleship(&format!("--seed 3 {options}")).text();
        assert_eq!(run_on(&["replay", "-"], record).text(), printed);
    }
}

#[test]
fn options_that_restate_a_preset_give_its_match() {
    let restated = "--size 10x10 --ships 5,4,3,3,2 --touch yes --again no --names sunk";
    let preset = "--rules classic --seed 3 --json";
    assert_eq!(battleship(&format!("{preset} {restated}")).text(), battleship(preset).text());
}

#[test]
fn a_forged_salvo_is_caught() {
    let honest = battleship(&format!("--seed 3 --json {EVERYTHING}")).json();
    let shots = honest["shots"].as_array().unwrap();
    let forgeries: [(&str, Value, &str); 5] = [
        ("/shots/3/by", json!(2), "shot 4 breaks the rules: it is player 1's turn"),
        ("/shots/1/at", json!("A7"), "rows start at 1 and end at 6"),
        ("/shots", json!(shots[..6]), "the last salvo has too few shots"),
        ("/rules/custom/size", json!("6x6"), "a ship of 7 cells does not fit"),
        ("/rules/custom/again", json!(true), "the turn always passes"),
    ];
    for (pointer, value, message) in forgeries {
        let mut forged = honest.clone();
        *forged.pointer_mut(pointer).unwrap() = value;
        run_on(&["replay", "-"], forged.to_string()).fails_with(&[message]);
    }
}

#[test]
fn a_transcript_repeats_its_match() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    let words = |line: &str| Vec::from_iter(line.split(' ').map(|word| word.replace("DIR", path)));
    let shots = |line: &str| {
        let words = words(&format!("--json {EVERYTHING} {line}"));
        run(&Vec::from_iter(words.iter().map(String::as_str))).json()["shots"].take()
    };
    let files = "--p1-fleet DIR/p1-fleet.txt --p2-fleet DIR/p2-fleet.txt \
        --p1-attacks DIR/p1-attacks.txt --p2-attacks DIR/p2-attacks.txt";
    assert_eq!(shots("--seed 1 --transcript DIR"), shots(&format!("--seed 2 {files}")));
}

#[test]
fn a_series_says_which_rules_it_played() {
    for command in ["solo density", "tournament expert admiral", "league random adjacent density"] {
        let report = battleship(&format!("{command} --games 20 --seed 1 --json {PHONE}")).json();
        assert_eq!(report["rules"]["custom"]["ships"], json!([4, 3, 3, 2]));
    }
    let solo = battleship("solo random --games 50 --seed 1 --json --size 4x4 --ships 2").json();
    assert_eq!(solo["max"], 16);
}

#[test]
fn advice_has_the_cells_of_the_board_and_a_whole_salvo() {
    let line = "advise - --json --size 4x5 --ships 3,2 --names hit --salvo";
    let words = Vec::from_iter(line.split(' '));
    let advice = run_on(&words, "A1 hit cruiser\nB1 hit destroyer\nB2 miss\n").json();
    assert_eq!(advice["chances"].as_object().unwrap().len(), 17);
    assert_eq!(advice["salvo"], json!(["C1", "A2"]));
    run_on(&words, "E1 miss").fails_with(&["<stdin>:1:1", "columns run from A to D"]);
}

#[test]
fn impossible_options_are_refused_with_the_cause() {
    for (options, cause) in [
        ("--size 12x8", "from 4 to 11"),
        ("--size big", "columns by rows"),
        ("--ships 4,x", "with commas"),
        ("--size 4x4", "it has 20 cells"),
        ("--rules sea --size 6x6", "unless ships may touch"),
        ("--salvo --again yes", "the turn always passes"),
        ("--rules utec --size 8x8", "take no options"),
        ("referee match --size 8x8", "--size"),
        ("join match --seat first --salvo", "--salvo"),
    ] {
        let refused = battleship(options);
        assert_eq!(refused.code, Some(2), "{options}");
        assert!(refused.stderr.contains(cause), "{options}: {}", refused.stderr);
    }
}
