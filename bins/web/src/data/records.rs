//! Reads a file of records as the commands do, without being told which game it is of.

use std::collections::BTreeMap;

use parlour_text::{Diagnostic, Excerpt, Source, game_number};
use serde::de::IgnoredAny;

pub(crate) const LARGEST_FILE_MIB: u64 = 16;

/// A record that the rules bear out.
#[derive(Clone, Debug)]
pub(crate) enum Replay {
    Sheriff(Box<sheriff_core::Game>),
    Battleship(Box<battleship_core::Session>),
}

#[derive(Debug, PartialEq)]
pub(crate) struct RecordFile {
    pub(crate) name: String,
    pub(crate) text: String,
}

impl RecordFile {
    /// One record, or a line for each game of a series.
    pub(crate) fn games(&self) -> Vec<&str> {
        let lines =
            Vec::from_iter(self.text.split(['\n', '\r']).filter(|line| line.starts_with('{')));
        let is_series = lines.len() > 1 && game_number(lines[0].as_bytes()).is_some();
        if is_series { lines } else { vec![&self.text] }
    }

    /// `game` is one of [`games`](Self::games).
    pub(crate) fn replay(&self, game: &str) -> Result<Replay, Diagnostic> {
        let source = Source::of_record(&self.name, game)?;
        let text = source.json_text();
        let is_json = text.text().trim_start().starts_with('{');
        if is_json && has_key(text, "shots")? {
            let replayed = text.json::<battleship_core::Record>()?.replay();
            let session = replayed.map_err(|error| text.json_at(&error.pointer()).error(error))?;
            Ok(Replay::Battleship(session.into()))
        } else if is_json && has_key(text, "turns")? {
            let replayed = text.json::<sheriff_core::Record>()?.replay();
            let game = replayed.map_err(|error| text.json_at(&error.pointer()).error(error))?;
            Ok(Replay::Sheriff(game.into()))
        } else {
            Err(source.error("this is not a record of Sheriff or Battleship"))
        }
    }
}

fn has_key(text: Excerpt<'_>, key: &str) -> Result<bool, Diagnostic> {
    let keys: BTreeMap<String, IgnoredAny> = text.json()?;
    Ok(keys.keys().any(|other| other.eq_ignore_ascii_case(key)))
}
