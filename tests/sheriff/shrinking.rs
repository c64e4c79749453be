//! The smallest failing games of `sheriff grade`, for a solution with planted mistakes.

use std::fs;
use std::path::Path;

use serde_json::Value;

#[cfg(unix)]
use crate::command::run;
use crate::grading::folder_of;
#[cfg(unix)]
use crate::suites::text_of;
use crate::suites::{grade_student, suite};

fn smallest(folder: &Path, options: &[&str], mistakes: &str) -> Vec<Value> {
    let graded = grade_student(folder, &[&["--json"], options].concat(), &[mistakes, "{in}"]);
    let report: Value = serde_json::from_str(&graded.stdout).unwrap();
    report["smallest"].as_array().unwrap().clone()
}

fn input(game: &Value) -> &str {
    game["input"].as_str().unwrap()
}

fn deck(game: &Value) -> Vec<u32> {
    let numbers = input(game).split(|c: char| !c.is_ascii_digit()).flat_map(str::parse);
    numbers.skip(if input(game).contains('[') { 0 } else { 3 }).collect()
}

fn fails(game: &Value, mistakes: &str) -> bool {
    let folder = folder_of(&[("small", input(game))]);
    let reference = fs::read_to_string(folder.path().join("small.ref")).unwrap();
    assert_eq!(game["expected"], Value::from_iter(reference.lines()));
    grade_student(folder.path(), &["--shrink-runs", "0"], &[mistakes]).code == Some(1)
}

fn check_each_shrinks(folder: &Path, mistakes: &str) {
    for mistake in mistakes.split_whitespace() {
        let games = smallest(folder, &[], mistake);
        assert!(!games.is_empty(), "{mistake}");
        for game in &games {
            let cards = deck(game).into_iter().filter(|&card| card != 0).count();
            assert!(cards <= 12, "{mistake} needs {cards} cards");
            assert!(fails(game, mistake) && !fails(game, "none"), "{mistake}");
        }
    }
}

#[test]
fn a_mistake_of_2018_shrinks_to_a_few_cards() {
    let mistakes = "tie-by-id barrel-worth-eight tied-titles-split bribed-needs-eleven";
    check_each_shrinks(suite("--strict --seed 4").path(), mistakes);
}

#[test]
fn a_mistake_of_2019_shrinks_to_a_few_cards() {
    let mistakes = "bribed-seat-order basic-needs-five three-for-five sheriff-needs-seventeen";
    check_each_shrinks(suite("--edition 2019 --seed 4").path(), mistakes);
}

#[test]
fn each_of_three_mistakes_gets_a_game_within_the_suites_bounds() {
    let mistakes = ["barrel-worth-eight", "pepper-brings-bread", "tie-by-id"];
    let games = smallest(suite("--seed 2").path(), &[], &mistakes.join(","));
    for mistake in mistakes {
        assert!(games.iter().any(|game| fails(game, mistake)), "{mistake}");
    }
    for game in &games {
        assert_eq!(deck(game).len(), 216);
        assert!((2..=3).contains(&(input(game).matches('\'').count() / 2)), "{}", input(game));
    }
}

#[test]
fn the_report_says_what_the_failure_needs() {
    let graded = grade_student(suite("--seed 2").path(), &[], &["barrel-worth-eight"]);
    let (_, smallest) = graded.stdout.split_once("Smallest failing game 1 of 1").unwrap();
    insta::assert_snapshot!(smallest.split_once("Its input").unwrap().0);
}

#[cfg(unix)]
#[test]
fn a_crash_shrinks_within_the_count_of_runs() {
    let (folder, student) = (suite("--seed 2"), crate::mock::example("student"));
    let log = folder.path().join("runs");
    // It crashes on any deck that has silk.
    let script = r#"echo >> "$2"; if grep -qw 10 "$0"; then exit 3; fi; exec "$1" none "$0""#;
    let options = ["grade", text_of(folder.path()), "--json", "--shrink-runs", "150", "--"];
    let command = ["sh", "-c", script, "{in}", text_of(&student), text_of(&log)];
    let report: Value = serde_json::from_str(&run(&[options, command].concat()).stdout).unwrap();
    let game = &report["smallest"][0];
    assert_eq!(game["result"], "crash");
    assert_eq!(Vec::from_iter(deck(game).into_iter().filter(|&card| card != 0)), [10]);
    assert!(fs::read_to_string(log).unwrap().len() <= 40 + 150);
}
