use std::path::PathBuf;
use std::{fs, thread};

use tempfile::TempDir;

use super::*;
use crate::storage::DataFolder;

fn scratch() -> (TempDir, ScoreFile, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let (file, path) = (
        ScoreFile::in_folder(DataFolder::at(Some(folder.path()))),
        folder.path().join("scores.json"),
    );
    (folder, file, path)
}

fn entry(run: u64, score: u64) -> Entry {
    Entry {
        name: "Ada".into(),
        score,
        level: 2,
        date: "2026-12-25".into(),
        seed: run.to_string(),
        ..Entry::default()
    }
}

fn scores(file: &ScoreFile) -> Vec<u64> {
    file.load().unwrap().scores.iter().map(|entry| entry.score).collect()
}

#[test]
fn the_ten_best_runs_are_kept_once_each() {
    let (_folder, file, _) = scratch();
    (1..=12).for_each(|run| _ = file.save(entry(run, run)).unwrap());
    file.save(entry(5, 50)).unwrap();
    assert_eq!(scores(&file), [50, 12, 11, 10, 9, 8, 7, 6, 4, 3]);
}

#[test]
fn writers_at_the_same_time_lose_nothing() {
    let (_folder, file, _) = scratch();
    thread::scope(|scope| {
        for run in 1..=10 {
            let file = &file;
            scope.spawn(move || {
                (1..=5).for_each(|level| _ = file.save(entry(run, run * level)).unwrap())
            });
        }
    });
    assert_eq!(scores(&file), [50, 45, 40, 35, 30, 25, 20, 15, 10, 5]);
}

#[test]
fn each_damaged_file_is_set_aside_whole() {
    let (folder, file, path) = scratch();
    let damaged: [&[u8]; 3] = [br#"{"format": 1, "scores": [{"name": "A"#, b"\0\0\0\0", b""];
    for (number, bytes) in (1..).zip(damaged) {
        fs::write(&path, bytes).unwrap();
        assert!(file.load().is_err());
        assert_eq!(
            file.save(entry(1, 7)).unwrap().1,
            Some(format!("scores.json.damaged-{number}"))
        );
        assert_eq!(scores(&file), [7]);
    }
    assert_eq!(
        [1, 2, 3]
            .map(|number| fs::read(folder.path().join(format!("scores.json.damaged-{number}")))
                .unwrap()),
        damaged
    );
}

#[test]
fn a_newer_format_is_left_alone_and_newer_keys_are_kept() {
    let (_folder, file, path) = scratch();
    fs::write(&path, r#"{"format": 2, "runs": 5}"#).unwrap();
    assert!(file.save(entry(1, 7)).unwrap_err().to_string().contains("format 2 is newer"));
    assert_eq!(fs::read_to_string(&path).unwrap(), r#"{"format": 2, "runs": 5}"#);

    let richer = r#"{"format": 1, "runs": 5, "scores": [{"name": "B", "score": 9, "level": 1, "date": "", "seed": "0", "hints": 3}]}"#;
    fs::write(&path, format!("\u{feff}{richer}\r\n")).unwrap();
    file.save(entry(1, 7)).unwrap();
    let saved: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    assert_eq!(
        [&saved["runs"], &saved["scores"][0]["hints"], &saved["scores"][1]["score"]],
        [5, 3, 7]
    );
}

#[test]
fn a_wide_name_does_not_shift_its_row() {
    let mut table = Table::default();
    for (run, name) in (1..).zip(["Ada", "李小龍", "a李小龍李小龍李小龍", "e\u{301}"]) {
        table.enter(Entry { name: name.into(), ..entry(run, run) });
    }
    let widths = table.rows(LONGEST_NAME).into_iter().map(|row| parlour_text::columns(&row));
    assert_eq!(widths.collect::<Vec<_>>(), [70; 5]);
}

#[cfg(unix)]
#[test]
fn a_linked_file_stays_linked_even_when_it_is_damaged() {
    let (folder, file, path) = scratch();
    let shared = folder.path().join("shared.json");
    fs::write(&shared, "{").and_then(|()| std::os::unix::fs::symlink(&shared, &path)).unwrap();
    assert_eq!(file.save(entry(1, 7)).unwrap().1.unwrap(), "shared.json.damaged-1");
    file.save(entry(2, 9)).unwrap();
    assert_eq!((path.is_symlink(), scores(&file)), (true, vec![9, 7]));
}

/// Windows has no database of zones, and without one every date would be in UTC.
#[cfg(windows)]
#[test]
fn time_zones_are_built_in() {
    let evening: jiff::Timestamp = "2026-12-26T02:00Z".parse().unwrap();
    assert_eq!(evening.in_tz("America/Lima").unwrap().date().to_string(), "2026-12-25");
}
