//! `map`, `scores`, and the game without a terminal.

use std::fs;

use minefield_core::{Cell, Field, Level, Seed};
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
        json!(
            ["worms", "shown_mines", "cleared", "gate", "bill", "bug_step_ms", "bug_start_ms"]
                .map(|key| first.get(key).unwrap())
        ),
        json!([[], [], [], false, null, null, null])
    );
    assert_eq!([&later["gate"], &later["exit"][1]], [&json!(true), &json!(0)]);
    assert!(later["bug_start_ms"].is_u64() && later["bug_step_ms"].is_f64());
    assert_eq!(run(&["map", "--level", "0"]).code, Some(2));
}

#[test]
fn a_drawn_map_and_its_json_are_the_field_that_the_game_plays() {
    // This level has Bill and the spreader.
    let field = Field::in_chapter(Level::new(18).unwrap(), Seed::new(7));
    let map = run(&["map", "--level", "18", "--seed", "7", "--json"]).json();
    let points = |key: &str| serde_json::from_value::<Vec<[usize; 2]>>(map[key].clone()).unwrap();
    let point = |cell: Cell| [cell.column(), cell.row()];
    assert_eq!(points("mines"), Vec::from_iter(field.mines().map(point)));
    assert_eq!(map["bill"], json!(point(field.bill().unwrap())));

    let drawn = run(&["map", "--level", "18", "--seed", "7"]).text();
    let rows: Vec<&[u8]> = drawn.lines().skip(2).map(str::as_bytes).collect();
    let drawn_as = |glyphs: &[u8]| {
        let cells = Cell::all().map(point);
        Vec::from_iter(cells.filter(|&[column, row]| glyphs.contains(&rows[row][2 + 2 * column])))
    };
    assert_eq!(drawn_as(b"*M"), points("mines"));
    assert_eq!(drawn_as(b"M"), points("shown_mines"));
    assert_eq!(drawn_as(b"_"), points("cleared"));
    assert_eq!(points("cleared").len(), Cell::COLUMNS);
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
