//! Unfinished runs, one to a file. A game holds a run's lock for as long as it plays it.

mod autosave;
mod saved_run;

use std::cmp::Reverse;
use std::fs;
use std::time::Duration;

use anyhow::bail;
pub(crate) use autosave::Autosave;
use minefield_core::{Run, Seed};
use parlour_text::remove_abandoned_drafts;
pub(crate) use saved_run::SavedRun;

use crate::storage::{DataFolder, Locked, Unreadable, first_line, is_in_use};

/// Long enough for another game to finish reading the file for its title.
const CLAIM_PATIENCE: Duration = Duration::from_millis(100);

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

/// A save that has been read and checked.
pub(crate) struct Found {
    pub(crate) slot: Slot,
    pub(crate) saved: SavedRun,
    pub(crate) standing: Run,
}

/// What the folder held at one moment.
#[derive(Default)]
pub(crate) struct Listing {
    /// The runs that no game is playing, the latest first.
    pub(crate) runs: Vec<Found>,
    pub(crate) problem: Option<String>,
}

pub(crate) fn list(folder: &DataFolder) -> Listing {
    let mut listing = Listing::default();
    let Ok(path) = folder.path() else { return listing };
    remove_abandoned_drafts(path);
    let files = fs::read_dir(path).into_iter().flatten().flatten();
    for slot in files.filter_map(|file| Slot::of_file(file.file_name().to_str()?)) {
        match folder.lock(&slot.file_name(), Duration::ZERO).and_then(|file| open(slot, &file)) {
            Ok(found) => listing.runs.extend(found),
            Err(error) if is_in_use(&error) => {}
            Err(error) => listing.problem = Some(first_line(&error)),
        }
    }
    listing.runs.sort_by_key(|found| Reverse(found.saved.saved_at_ms));
    listing
}

/// Takes a listed run for this game alone. It is read afresh: another may have played it since.
pub(crate) fn claim(
    folder: &DataFolder,
    slot: Slot,
    seed: Seed,
) -> anyhow::Result<(SavedRun, Autosave)> {
    let file = match folder.lock(&slot.file_name(), CLAIM_PATIENCE) {
        Err(error) if is_in_use(&error) => bail!("That run is being played in another window."),
        locked => locked?,
    };
    match open(slot, &file)? {
        Some(Found { saved, .. }) if saved.seed == seed => Ok((saved, Autosave::start(file)?)),
        _ => bail!("That run has ended in another window."),
    }
}

/// Takes the first slot that holds no run and that no other game has taken.
pub(crate) fn reserve(folder: &DataFolder) -> anyhow::Result<Autosave> {
    let mut slot = Slot(1);
    loop {
        match folder.lock(&slot.file_name(), Duration::ZERO) {
            Ok(file) if !file.exists() => return Autosave::start(file),
            Err(error) if !is_in_use(&error) => return Err(error),
            _ => slot.0 += 1,
        }
    }
}

fn open(slot: Slot, file: &Locked<SavedRun>) -> anyhow::Result<Option<Found>> {
    let found = match file.read() {
        Ok(None) => return Ok(None),
        Ok(Some(saved)) => saved.standing().map(|standing| Found { slot, saved, standing }),
        Err(Unreadable::Failed(error)) => bail!("{}: {}", slot.file_name(), error.cause()),
        Err(Unreadable::Newer(_)) => {
            bail!("{} needs a newer release, and is left as it is.", slot.file_name())
        }
        Err(Unreadable::Damaged(_)) => None,
    };
    if found.is_none() {
        bail!("A saved run was unreadable. It is in {}.", file.set_aside()?);
    }
    Ok(found)
}
