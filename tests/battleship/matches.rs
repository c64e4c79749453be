//! The autonomous match and its files.

use std::fs;

use serde_json::Value;

use crate::command::{run, run_on};

#[test]
fn with_no_arguments_it_plays_to_a_winner_and_shows_a_seed_that_repeats_it() {
    let printed = run(&[]).text();
    let last = printed.lines().last().unwrap();
    assert!(
        last.starts_with("Player 1 wins, 18 to") || last.starts_with("Player 2 wins, 18 to"),
        "{printed}"
    );
    let seed = printed.lines().next().unwrap().strip_prefix("Seed ").unwrap();
    assert_eq!(run(&["--seed", seed]).text(), printed);
}

#[test]
fn a_seed_keeps_its_match_in_every_release() {
    insta::assert_snapshot!(
        "match",
        run(&["--seed", "7", "--rules", "classic", "--p1", "adjacent", "--win-score", "9"]).text()
    );
}

#[test]
fn a_transcript_fed_back_repeats_every_shot() {
    let wasteful = crate::mock::definition(&["fair"]);
    let cases: [(&[&str], &[&str]); 5] = [
        (&["--rules", "standard", "--win-score", "20"], &["--p1", "density"]),
        (&["--rules", "course"], &["--p2", "expert"]),
        (&["--rules", "classic"], &[]),
        (&["--win-score", "1"], &["--p1-attacks", "-"]),
        (&[], &["--p2", "mock", "--external", &wasteful]),
    ];
    for (rules, players) in cases {
        let scratch = tempfile::tempdir().unwrap();
        let folder = scratch.path().join("new/folder").display().to_string();
        let first = run_on(
            &[rules, players, &["--json", "--seed", "1", "--transcript", &folder]].concat(),
            "ATTACK=A1 B1",
        )
        .json();

        let files = ["p1-fleet", "p1-attacks", "p2-fleet", "p2-attacks"]
            .map(|name| format!("--{name}={folder}/{name}.txt"));
        let second =
            run(&[rules, &files.each_ref().map(String::as_str), &["--json", "--seed", "2"]]
                .concat())
            .json();
        assert_eq!((&second["shots"], &second["winner"]), (&first["shots"], &first["winner"]));
        assert!(
            fs::read_to_string(format!("{folder}/p1-fleet.txt"))
                .unwrap()
                .starts_with("PLACEFLEET=")
        );
    }
}

#[test]
fn the_bot_takes_over_when_the_attacks_run_out() {
    let played = run_on(&["--p1-attacks", "-", "--json", "--seed", "1"], "J10 j10\nA1");
    assert!(played.stderr.contains("<stdin>:1:5: skipped a repeated attack on J10"), "{played:?}");
    let record = played.json();
    let cells: Vec<&Value> = record["shots"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|shot| shot["by"] == 1)
        .map(|shot| &shot["at"])
        .collect();
    assert_eq!(cells[..2], ["J10", "A1"]);
    assert!(cells.len() > 16 && !cells[2..].contains(&cells[0]));
}

#[test]
fn bad_input_names_its_cause_and_prints_no_result() {
    run(&["--p2-fleet", "no-such-file"]).fails_with(&["no-such-file: cannot read it"]);
    run_on(&["--p1-fleet", "-"], "A-B1-H\nS-C1-V")
        .fails_with(&["<stdin>:2:1", "S-C1-V overlaps the aircraft carrier A-B1-H at C1"]);
    run_on(&["--p1-attacks", "-"], "K3\nB3").fails_with(&["<stdin>:1:1", "off the board"]);
    run(&["--p1", "exprt"]).fails_with(&["did you mean \"expert\"?"]);
    assert_eq!(run(&["--win-score", "21"]).code, Some(2));
    run(&["--transcript", "Cargo.toml"]).fails_with(&["cannot create the folder Cargo.toml"]);
    run(&["--watch"]).fails_with(&["needs a terminal"]);
    run(&["play"]).fails_with(&["needs a terminal"]);
}

#[test]
fn a_transcript_replaces_only_a_transcript() {
    let folder = tempfile::tempdir().unwrap();
    let args = ["--transcript", folder.path().to_str().unwrap()];
    run(&args).text();
    run(&args).text();
    let own = folder.path().join("p2-attacks.txt");
    std::fs::write(&own, "B3 # my plan\n").unwrap();
    assert_eq!(run(&args).code, Some(2));
    assert_eq!(std::fs::read_to_string(own).unwrap(), "B3 # my plan\n");
}
