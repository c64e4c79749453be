//! `map`, `scores`, and the game without a terminal.

use std::fs;

use serde_json::{Value, json};

use crate::command::{Finished, command, data_folder, repository, run};

fn scores(stored: Option<&[u8]>, args: &[&str]) -> Finished {
    let data = tempfile::tempdir().unwrap();
    if let Some(bytes) = stored {
        fs::create_dir(data.path().join("minedout")).unwrap();
        fs::write(data.path().join("minedout/scores.json"), bytes).unwrap();
    }
    command(&["scores"]).args(args).envs(data_folder(data.path())).output().unwrap().into()
}

#[test]
fn a_map_has_every_key_on_every_level() {
    let map = |level| run(&["map", "--level", level, "--seed", "7", "--json"]).json();
    let (first, later) = (map("1"), map("8"));
    assert_eq!(
        [&first["width"], &first["height"], &first["start"]],
        [&json!(38), &json!(18), &json!([19, 17])]
    );
    assert_eq!(
        ["worms", "gate", "bug_step_ms"].map(|key| first.get(key)),
        [Some(&json!([])), Some(&json!(false)), Some(&Value::Null)]
    );
    assert_eq!(
        [&later["gate"], &later["bug_step_ms"], &later["exit"][1]],
        [&json!(true), &json!(1600.0), &json!(0)]
    );
    let drawn = run(&["map", "--level", "8", "--seed", "7"]).text();
    let rows: Vec<&[u8]> = drawn.lines().skip(2).map(str::as_bytes).collect();
    for mine in later["mines"].as_array().unwrap() {
        assert_eq!(
            rows[mine[1].as_u64().unwrap() as usize][2 + 2 * mine[0].as_u64().unwrap() as usize],
            b'*'
        );
    }
    assert_eq!(run(&["map", "--level", "0"]).code, Some(2));
}

#[test]
fn scores_of_every_released_format_still_open() {
    let stored = fs::read(repository().join("tests/compat/minedout-scores-format-1.json")).unwrap();
    assert_eq!(
        scores(Some(&stored), &["--json"]).json(),
        serde_json::from_slice::<Value>(&stored).unwrap()
    );
    insta::assert_snapshot!("scores", scores(Some(&stored), &[]).text());
}

#[test]
fn missing_damaged_and_hostile_scores_are_told_plainly() {
    assert_eq!(scores(None, &["--json"]).json(), json!({"format": 1, "scores": []}));
    scores(Some(b"{\"format\": 1,"), &[]).fails_with(&["scores.json: the scores cannot be read"]);
    scores(Some(b"{\"format\": 2}"), &[]).fails_with(&["format 2 is newer"]);
    let hostile = json!({"format": 1, "scores": [{"name": "\x1b[2J\u{9b}", "score": 1, "level": 1, "date": "\n", "seed": "\x07"}]}).to_string();
    for args in [&[][..], &["--json"]] {
        assert!(
            !scores(Some(hostile.as_bytes()), args).text().contains(['\x1b', '\u{9b}', '\x07'])
        );
    }
}

#[test]
fn without_a_terminal_it_says_so_in_one_line() {
    let refused = run(&[]);
    assert_eq!(refused.stderr.lines().count(), 1);
    refused.fails_with(&["needs a terminal"]);
}
