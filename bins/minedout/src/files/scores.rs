//! The high scores.

mod file;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::io::Write;

pub(crate) use file::ScoreFile;
use parlour_cli::write_json;
use parlour_text::{fitted, harmless};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

const FORMAT: u64 = 1;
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

impl Default for Table {
    fn default() -> Self {
        Self { format: FORMAT, scores: Vec::new(), other_keys: Map::new() }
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

pub(crate) fn print(file: &ScoreFile, as_json: bool, out: &mut impl Write) -> anyhow::Result<()> {
    let table = file.load()?;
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
