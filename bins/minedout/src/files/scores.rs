//! The high scores.

use std::cmp::Reverse;
use std::io::Write;

use parlour_text::{fitted, harmless, write_json};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::storage::{DataFolder, Stored, Updated};

const FILE_NAME: &str = "scores.json";
const PLACES: usize = 10;
/// In columns.
pub(crate) const LONGEST_NAME: usize = 14;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Table {
    format: u64,
    /// Best first.
    pub(crate) scores: Vec<Entry>,
    /// A later release may add keys within a format, and they must survive this one.
    #[serde(flatten)]
    other_keys: Map<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub(crate) name: String,
    pub(crate) score: u64,
    pub(crate) level: u32,
    pub(crate) date: String,
    /// Also tells one run from another.
    pub(crate) seed: String,
    #[serde(flatten)]
    pub(crate) other_keys: Map<String, Value>,
}

impl Stored for Table {
    const FORMAT: u64 = 1;
    const NAME: &str = "the scores";
}

impl Default for Table {
    fn default() -> Self {
        Self { format: Self::FORMAT, scores: Vec::new(), other_keys: Map::new() }
    }
}

impl Table {
    /// Adds a run, or updates it if it is there already. An equal score goes below the older one.
    fn enter(&mut self, entry: Entry) {
        match self.place_of(&entry.seed) {
            Some(place) => self.scores[place] = entry,
            None => self.scores.push(entry),
        }
        self.scores.sort_by_key(|entry| Reverse(entry.score));
        self.scores.truncate(PLACES);
    }

    /// Counted from 0.
    pub(crate) fn place_of(&self, seed: &str) -> Option<usize> {
        self.scores.iter().position(|entry| entry.seed == seed)
    }

    /// A heading and a row for each score, all of one width, with this many columns for a name.
    pub(crate) fn rows(&self, name_columns: usize) -> Vec<String> {
        let cell = |text: &str, columns| fitted(&harmless(text), columns);
        let row = |place: &str, name: &str, score: &str, level: &str, date: &str, seed: &str| {
            let (date, seed, name) = (cell(date, 10), cell(seed, 20), cell(name, name_columns));
            format!("{place:>2}  {score:>9}  {level:>5}  {date}  {seed}  {name}")
        };
        let entries = (1..).zip(self.scores.iter().take(PLACES)).map(|(place, entry)| {
            row(
                &format!("{place}"),
                &entry.name,
                &entry.score.to_string(),
                &entry.level.to_string(),
                &entry.date,
                &entry.seed,
            )
        });
        [row("#", "Name", "Score", "Level", "Date", "Seed")].into_iter().chain(entries).collect()
    }
}

pub(crate) fn load(folder: &DataFolder) -> anyhow::Result<Table> {
    folder.load(FILE_NAME)
}

pub(crate) fn save(folder: &DataFolder, entry: Entry) -> anyhow::Result<Updated<Table>> {
    folder.update(FILE_NAME, |table: &mut Table| table.enter(entry))
}

/// `minedout scores`.
pub(crate) fn print(
    folder: &DataFolder,
    as_json: bool,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let table = load(folder)?;
    if as_json {
        write_json(out, &table)?;
    } else if table.scores.is_empty() {
        writeln!(out, "No scores yet. Cross a field to get one.")?;
    } else {
        // A stored name may have that many wide characters.
        table
            .rows(2 * LONGEST_NAME)
            .iter()
            .try_for_each(|row| writeln!(out, "{}", row.trim_end()))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::path::PathBuf;
    use std::{fs, thread};

    use tempfile::TempDir;

    use super::*;

    fn scratch() -> (TempDir, DataFolder, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let (data, path) = (DataFolder::at(Some(folder.path())), folder.path().join("scores.json"));
        (folder, data, path)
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

    fn scores(data: &DataFolder) -> Vec<u64> {
        load(data).unwrap().scores.iter().map(|entry| entry.score).collect()
    }

    #[test]
    fn the_ten_best_runs_are_kept_once_each() {
        let (_folder, data, _) = scratch();
        (1..=12).for_each(|run| _ = save(&data, entry(run, run)).unwrap());
        save(&data, entry(5, 50)).unwrap();
        assert_eq!(scores(&data), [50, 12, 11, 10, 9, 8, 7, 6, 4, 3]);
    }

    #[test]
    fn writers_at_the_same_time_lose_nothing() {
        let (_folder, data, _) = scratch();
        thread::scope(|scope| {
            for run in 1..=10 {
                let data = data.clone();
                scope.spawn(move || {
                    (1..=5).for_each(|level| _ = save(&data, entry(run, run * level)).unwrap())
                });
            }
        });
        assert_eq!(scores(&data), [50, 45, 40, 35, 30, 25, 20, 15, 10, 5]);
    }

    #[test]
    fn each_damaged_file_is_set_aside_whole() {
        let (folder, data, path) = scratch();
        let damaged: [&[u8]; 3] = [br#"{"format": 1, "scores": [{"name": "A"#, b"\0\0\0\0", b""];
        for (number, bytes) in (1..).zip(damaged) {
            fs::write(&path, bytes).unwrap();
            assert!(load(&data).is_err());
            assert_eq!(
                save(&data, entry(1, 7)).unwrap().1,
                Some(format!("scores.json.damaged-{number}"))
            );
            assert_eq!(scores(&data), [7]);
        }
        assert_eq!(
            [1, 2, 3].map(|number| fs::read(
                folder.path().join(format!("scores.json.damaged-{number}"))
            )
            .unwrap()),
            damaged
        );
    }

    #[test]
    fn a_newer_format_is_left_alone_and_newer_keys_are_kept() {
        let (_folder, data, path) = scratch();
        fs::write(&path, r#"{"format": 2, "runs": 5}"#).unwrap();
        assert!(save(&data, entry(1, 7)).unwrap_err().to_string().contains("format 2 is newer"));
        assert_eq!(fs::read_to_string(&path).unwrap(), r#"{"format": 2, "runs": 5}"#);

        let richer = r#"{"format": 1, "runs": 5, "scores": [{"name": "B", "score": 9, "level": 1, "date": "", "seed": "0", "hints": 3}]}"#;
        fs::write(&path, format!("\u{feff}{richer}\r\n")).unwrap();
        save(&data, entry(1, 7)).unwrap();
        let saved: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        assert_eq!(
            [&saved["runs"], &saved["scores"][0]["hints"], &saved["scores"][1]["score"]],
            [5, 3, 7]
        );
    }

    #[test]
    fn a_wide_name_does_not_shift_its_row() {
        let mut table = Table::default();
        for (run, name) in (1..).zip(["Ada", "李小龍", "a李小龍李小龍李小龍", "e\u{301}"])
        {
            table.enter(Entry { name: name.into(), ..entry(run, run) });
        }
        let widths = table.rows(LONGEST_NAME).into_iter().map(|row| parlour_text::columns(&row));
        assert_eq!(widths.collect::<Vec<_>>(), [70; 5]);
    }

    #[cfg(unix)]
    #[test]
    fn a_linked_file_stays_linked_even_when_it_is_damaged() {
        let (folder, data, path) = scratch();
        let shared = folder.path().join("shared.json");
        fs::write(&shared, "{").and_then(|()| std::os::unix::fs::symlink(&shared, &path)).unwrap();
        assert_eq!(save(&data, entry(1, 7)).unwrap().1.unwrap(), "shared.json.damaged-1");
        save(&data, entry(2, 9)).unwrap();
        assert_eq!((path.is_symlink(), scores(&data)), (true, vec![9, 7]));
    }

    /// Windows has no database of zones, and without one every date would be in UTC.
    #[cfg(windows)]
    #[test]
    fn time_zones_are_built_in() {
        let evening: jiff::Timestamp = "2026-12-26T02:00Z".parse().unwrap();
        assert_eq!(evening.in_tz("America/Lima").unwrap().date().to_string(), "2026-12-25");
    }
}
