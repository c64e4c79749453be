//! Unfinished runs, one to a file. A game holds a run's lock for as long as it plays it.

use std::cmp::Reverse;
use std::fs;
use std::time::Duration;

use anyhow::bail;
use minefield_core::{Seed, Session};
use parlour_cli::remove_abandoned_drafts;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::storage::{DataFolder, Locked, Stored, Unreadable, first_line, is_in_use};

/// Long enough for another game to finish reading the file for its title.
const CLAIM_PATIENCE: Duration = Duration::from_millis(100);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SavedRun {
    /// It brings the file's `format`.
    #[serde(flatten)]
    pub(crate) session: Session,
    /// Since 1970.
    saved_at_ms: i64,
    /// A later release may add keys within a format, and they must survive this one.
    #[serde(flatten)]
    other_keys: Map<String, Value>,
}

impl Stored for SavedRun {
    const FORMAT: u64 = Session::FORMAT;
    const NAME: &str = "the saved run";
    /// Hours of walking on one level with a key held down.
    const LARGEST: usize = 15 << 20;

    fn to_json(&self) -> serde_json::Result<String> {
        serde_json::to_string(self)
    }
}

impl SavedRun {
    pub(crate) fn new(session: Session) -> Self {
        Self { session, saved_at_ms: 0, other_keys: Map::new() }
    }

    /// Follows the run to where it stands now.
    pub(crate) fn update(&mut self, session: &Session) {
        self.session.clone_from(session);
        self.saved_at_ms = jiff::Timestamp::now().as_millisecond();
    }
}

/// The number in a save's name. Numbers are used again, so that lock files do not pile up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot(u64);

impl Slot {
    fn of_file(name: &str) -> Option<Self> {
        let number = name.strip_prefix("run-")?.strip_suffix(".json")?.parse().ok()?;
        Some(Self(number)).filter(|slot| slot.file_name() == name)
    }

    fn file_name(self) -> String {
        format!("run-{}.json", self.0)
    }
}

/// What the folder held at one moment.
#[derive(Default)]
pub(crate) struct Listing {
    /// The runs that no game is playing, the latest first.
    pub(crate) runs: Vec<(Slot, SavedRun)>,
    pub(crate) problem: Option<String>,
}

pub(crate) fn list(folder: &DataFolder) -> Listing {
    let mut listing = Listing::default();
    let Ok(path) = folder.path() else { return listing };
    remove_abandoned_drafts(path);
    let files = fs::read_dir(path).into_iter().flatten().flatten();
    for slot in files.filter_map(|file| Slot::of_file(file.file_name().to_str()?)) {
        match folder.lock(&slot.file_name(), Duration::ZERO).and_then(|file| open(slot, &file)) {
            Ok(saved) => listing.runs.extend(saved.map(|saved| (slot, saved))),
            Err(error) if is_in_use(&error) => {}
            Err(error) => listing.problem = Some(first_line(&error)),
        }
    }
    listing.runs.sort_by_key(|(_, saved)| Reverse(saved.saved_at_ms));
    listing
}

/// Takes a listed run for this game alone. It is read afresh: another may have played it since.
pub(crate) fn claim(
    folder: &DataFolder,
    slot: Slot,
    seed: Seed,
) -> anyhow::Result<(SavedRun, Locked<SavedRun>)> {
    let file = match folder.lock(&slot.file_name(), CLAIM_PATIENCE) {
        Err(error) if is_in_use(&error) => bail!("That run is being played in another window."),
        locked => locked?,
    };
    match open(slot, &file)? {
        Some(saved) if saved.session.seed() == seed => Ok((saved, file)),
        _ => bail!("That run has ended in another window."),
    }
}

/// Takes the first slot that holds no run and that no other game has taken.
pub(crate) fn reserve(folder: &DataFolder) -> anyhow::Result<Locked<SavedRun>> {
    let mut slot = Slot(1);
    loop {
        match folder.lock(&slot.file_name(), Duration::ZERO) {
            Ok(file) if !file.exists() => return Ok(file),
            Err(error) if !is_in_use(&error) => return Err(error),
            _ => slot.0 += 1,
        }
    }
}

fn open(slot: Slot, file: &Locked<SavedRun>) -> anyhow::Result<Option<SavedRun>> {
    match file.read() {
        Ok(None) => Ok(None),
        // No game saves a run that has ended.
        Ok(Some(saved)) if saved.session.outcome().is_none() => Ok(Some(saved)),
        Ok(Some(_)) | Err(Unreadable::Damaged(_)) => {
            bail!("A saved run was unreadable. It is in {}.", file.set_aside()?)
        }
        Err(Unreadable::Failed(error)) => bail!("{}: {}", slot.file_name(), error.cause()),
        Err(Unreadable::Newer(_)) => {
            bail!("{} needs a newer release, and is left as it is.", slot.file_name())
        }
    }
}
