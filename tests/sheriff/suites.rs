//! `sheriff suite`, judged by what its games do to a solution with planted mistakes.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::command::{Finished, run};
use crate::mock;

const SHARED: &str = "refill-from-sheriff extras-no-title extras-no-profit bribe-not-returned \
    whole-bag-seized bribe-not-returned/lost whole-bag-seized/fined";
const KNOWN_2018: &str = "zero-no-title tie-one-king no-queen-after-tie greedy-game-rounds \
    tie-by-id zero-no-title/queen tie-one-king/others-nothing tie-one-king/queens-share \
    tie-one-king/others-queens greedy-game-rounds/from-zero \
    refill-from-sheriff/next refill-from-sheriff/and-deal refill-from-sheriff/next-and-deal";
/// The course's own games let these pass, or the assignment leaves them open.
const SILENT_2018: &str = "ranking-tie no-debt greedy-one-illegal bribed-short-of-ten \
    no-debt/merchants no-debt/floor bag-of-six bag-of-six/bribed-too greedy-overfills";
const KNOWN_2019: &str = "zero-takes-title tie-shared-title greedy-own-bags greedy-odd-rounds \
    tie-lower-id poor-sheriff-inspects poor-sheriff-takes-bribe bribed-seat-order \
    bribed-ignores-far-bribes bribed-five-coins bribed-spends-last-coin bribed-only-contraband \
    ranking-tie greedy-one-illegal";
const SILENT_2019: &str = "no-debt basic-risks-fine no-debt/floor bag-of-ten greedy-overfills \
    sheriff-counts-once poor-greedy-refuses-bribe bribed-seat-order/neighbours";

/// The grader has never heard of these.
const UNKNOWN: &str = "barrel-worth-eight pepper-brings-bread fine-for-whole-bag \
    tie-ignores-profit first-contraband greedy-stops-short three-for-five \
    no-neighbour-round-the-corner bribed-inspects-all chicken-queen-one-more extras-once \
    greedy-smuggles-in-hand-order lone-rival-searched-twice running-count-wins-ties \
    ranking-by-coins ranking-by-name";
const UNKNOWN_2018: &str = "chicken-wins-ties bribed-needs-eleven bribed-splurges-at-nine \
    bribed-needs-six bribed-bribes-at-four bribed-packs-six tied-titles-split \
    bribed-smuggles-in-hand-order bribed-needs-ten-for-two";
const UNKNOWN_2019: &str = "basic-needs-five bribed-stops-at-first-refusal sheriff-needs-seventeen";

pub(crate) fn text_of(path: &Path) -> &str {
    path.to_str().unwrap()
}

pub(crate) fn suite(options: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    suite_in(folder.path(), options).text();
    folder
}

fn suite_in(folder: &Path, options: &str) -> Finished {
    run(&[vec!["suite", text_of(folder)], options.split_whitespace().collect()].concat())
}

pub(crate) fn grade_student(folder: &Path, options: &[&str], arguments: &[&str]) -> Finished {
    let student = mock::example("student");
    run(&[&["grade", text_of(folder)], options, &["--", text_of(&student)], arguments].concat())
}

/// Whether every test passes, and which mistakes are named.
pub(crate) fn verdict(folder: &Path, mistakes: &str) -> (bool, Value) {
    let graded = grade_student(folder, &["--json", "--shrink-runs", "0"], &[mistakes, "{in}"]);
    let report: Value = serde_json::from_str(&graded.stdout).unwrap();
    let has_passed = report["passed"] == report["total"];
    assert_eq!(graded.code, Some(if has_passed { 0 } else { 1 }));
    (has_passed, report["mistakes"].clone())
}

fn each<'a>(lists: &[&'a str]) -> impl Iterator<Item = &'a str> {
    lists.iter().flat_map(|list| list.split_whitespace())
}

fn check(folder: &Path, named: &[&str], only_caught: &[&str], let_pass: &[&str]) {
    for mistake in each(named) {
        let id = mistake.split('/').next();
        assert_eq!(verdict(folder, mistake), (false, json!([id])), "{mistake}");
    }
    for mistake in each(only_caught) {
        assert_eq!(verdict(folder, mistake), (false, json!([])), "{mistake}");
    }
    for mistake in each(let_pass) {
        assert_eq!(verdict(folder, mistake), (true, json!([])), "{mistake}");
    }
}

fn check_pairs(folder: &Path, pairs: &[[&str; 2]]) {
    for pair in pairs {
        assert_eq!(verdict(folder, &pair.join(",")), (false, json!(pair)));
    }
}

#[test]
fn a_strict_2018_suite_names_the_known_mistakes_and_catches_others() {
    let folder = suite("--strict --seed 18");
    check(folder.path(), &[SHARED, KNOWN_2018, SILENT_2018], &[UNKNOWN, UNKNOWN_2018], &["none"]);
    let pairs = [
        ["zero-no-title", "tie-one-king"],
        ["refill-from-sheriff", "ranking-tie"],
        ["greedy-game-rounds", "greedy-one-illegal"],
        ["no-debt", "bribed-short-of-ten"],
    ];
    check_pairs(folder.path(), &pairs);
    let too_much = ["tie-by-id,extras-once", "tie-by-id,bag-of-six,no-debt"];
    check(folder.path(), &[], &too_much, &[]);
}

#[test]
fn a_strict_2019_suite_names_the_known_mistakes_and_catches_others() {
    let folder = suite("--strict --seed 19 --edition 2019");
    check(folder.path(), &[SHARED, KNOWN_2019, SILENT_2019], &[UNKNOWN, UNKNOWN_2019], &["none"]);
    let pairs = [
        ["greedy-own-bags", "bribed-five-coins"],
        ["bribed-spends-last-coin", "bribed-only-contraband"],
    ];
    check_pairs(folder.path(), &pairs);
}

#[test]
fn without_strict_a_silent_point_fails_nobody() {
    for (edition, known, silent) in
        [(2018, KNOWN_2018, SILENT_2018), (2019, KNOWN_2019, SILENT_2019)]
    {
        let folder = suite(&format!("--seed 3 --edition {edition}"));
        let all_at_once = silent.replace(' ', ",");
        check(folder.path(), &[SHARED, known], &[], &[silent, &all_at_once]);
    }
}

fn contents(folder: &Path) -> BTreeMap<String, String> {
    let entry = |entry: std::io::Result<fs::DirEntry>| {
        let entry = entry.unwrap();
        (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())
    };
    fs::read_dir(folder).unwrap().map(entry).collect()
}

#[test]
fn the_files_are_the_courses_kind_and_the_index_can_make_them_again() {
    let folder = suite("--count 12");
    let files = contents(folder.path());
    assert_eq!(files.len(), 25);
    for number in 0..12 {
        let input = &files[&format!("test{number}.in")];
        let (deck, players) = input.split_once('\n').unwrap();
        let deck: Vec<u8> = serde_json::from_str(deck).unwrap();
        let copies =
            [0, 1, 2, 3, 10, 11, 12].map(|id| deck.iter().filter(|&&card| card == id).count());
        assert_eq!(copies, [50, 40, 40, 26, 20, 20, 20]);
        let players: Vec<String> = serde_json::from_str(&players.replace('\'', "\"")).unwrap();
        assert!(players.iter().all(|name| ["basic", "greedy", "bribed"].contains(&&**name)));
        let heading = format!("test{number}: {}\n  has ", players.join(", "));
        assert!(files["index.txt"].contains(&heading), "{heading}");
    }
    let recipe = files["index.txt"].lines().next().unwrap();
    assert_eq!(contents(suite(recipe.strip_prefix("sheriff suite DIR").unwrap()).path()), files);
}

#[test]
fn only_a_strict_suite_adds_to_the_course_and_its_index_says_what() {
    let index = |options| contents(suite(options).path()).remove("index.txt").unwrap();
    let (usual, strict) = (index("--seed 5"), index("--seed 5 --strict"));
    let most_seats = |index: &str| {
        let tables = index.lines().filter(|line| line.starts_with("test"));
        tables.map(|line| line.split(',').count()).max()
    };
    assert_eq!((most_seats(&usual), most_seats(&strict)), (Some(3), Some(4)));
    assert!(strict.contains("  adds ") && !usual.contains("  adds "));
}

#[test]
fn a_suite_too_small_for_every_mistake_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let written = suite_in(&folder.path().join("new/tests"), "--count 1 --strict --seed 1");
    assert_eq!(written.code, Some(0));
    let (_, uncaught) = written.stderr.split_once("no game catches ").unwrap();
    let first = uncaught.split([',', ' ', '\n']).next().unwrap();
    assert!(verdict(&folder.path().join("new/tests"), first).0, "{first}");
}

#[test]
fn nothing_is_overwritten_or_added_beside_a_file_in_the_way() {
    for name in ["test39.ref", "index.txt"] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), "mine").unwrap();
        suite_in(folder.path(), "").fails_with(&[name, "in the way"]);
        assert_eq!(contents(folder.path()), [(name.to_owned(), "mine".to_owned())].into());
    }
}
