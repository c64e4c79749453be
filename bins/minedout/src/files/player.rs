//! The player's progress, and its file.

use minefield_core::{Level, Progress, Session};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::scores;
use super::storage::{DataFolder, Stored, first_line};

const FILE_NAME: &str = "player.json";

#[derive(Serialize, Deserialize)]
struct PlayerFile {
    format: u64,
    #[serde(flatten)]
    progress: Progress,
    /// A later release may add keys within a format, and they must survive this one.
    #[serde(flatten)]
    other_keys: Map<String, Value>,
}

impl Stored for PlayerFile {
    const FORMAT: u64 = 1;
    const NAME: &str = "the player's progress";
}

impl Default for PlayerFile {
    fn default() -> Self {
        Self { format: Self::FORMAT, progress: Progress::default(), other_keys: Map::new() }
    }
}

/// A change to the player's progress holds for this game even if it cannot be written.
pub(crate) struct Player {
    folder: DataFolder,
    progress: Progress,
    problem: Option<String>,
}

impl Player {
    pub(crate) fn new(folder: DataFolder) -> Self {
        Self { folder, progress: Progress::default(), problem: None }
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.progress
    }

    /// What went wrong at the last change, in one line.
    pub(crate) fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    /// Picks up what other games have written. An unreadable file is dealt with at the next change.
    pub(crate) fn reload(&mut self) {
        if self.problem.is_none()
            && let Ok(PlayerFile { progress, .. }) = self.folder.load(FILE_NAME)
        {
            self.progress = progress;
        }
        // Release 1.0.0 kept nothing but the high scores. Whoever has one has crossed a level.
        let table = scores::load(&self.folder).unwrap_or_default();
        for level in table.scores.iter().filter_map(|entry| Level::new(entry.level)) {
            self.progress.reach(level.max(Level::FIRST.next()));
        }
    }

    /// Writes the file only if the run changes something.
    pub(crate) fn record(&mut self, session: &Session) {
        let mut after = self.progress.clone();
        after.record(session);
        if after != self.progress {
            self.change(|progress| progress.record(session));
        }
    }

    pub(crate) fn change(&mut self, change: impl Fn(&mut Progress)) {
        change(&mut self.progress);
        let reached = self.progress.reached();
        let updated = self.folder.update(FILE_NAME, |stored: &mut PlayerFile| {
            change(&mut stored.progress);
            if reached > stored.progress.reached() {
                stored.progress.reach(reached);
            }
        });
        self.problem = match updated {
            Ok((stored, set_aside)) => {
                self.progress = stored.progress;
                set_aside.map(|name| format!("Your progress was unreadable. It is in {name}."))
            }
            Err(error) => Some(format!("Your progress was not saved: {}", first_line(&error))),
        };
    }
}
