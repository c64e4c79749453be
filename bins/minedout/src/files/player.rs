//! What the game remembers of a player from run to run.

use std::collections::BTreeMap;

use minefield_core::Level;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::daily::Day;
use crate::scores::ScoreFile;
use crate::storage::{DataFolder, Stored, first_line, read};

const FILE_NAME: &str = "player.json";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Player {
    format: u64,
    /// Whether a ranked run was ever begun.
    pub(crate) has_played: bool,
    /// The highest level that one has come to.
    pub(crate) reached: Level,
    pub(crate) marks: bool,
    /// The last daily field that was begun.
    pub(crate) daily: Option<DailyTry>,
    /// The score of each first try, which may be finished after a later day's is begun.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) daily_scores: BTreeMap<Day, u64>,
    /// A later release may add keys within a format, and they must survive this one.
    #[serde(flatten)]
    other_keys: Map<String, Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DailyTry {
    pub(crate) date: Day,
    /// Once it is over.
    pub(crate) score: Option<u64>,
}

impl Stored for Player {
    const FORMAT: u64 = 1;
    const NAME: &str = "the player's progress";
}

impl Default for Player {
    fn default() -> Self {
        Self {
            format: Self::FORMAT,
            has_played: false,
            reached: Level::FIRST,
            marks: true,
            daily: None,
            daily_scores: BTreeMap::new(),
            other_keys: Map::new(),
        }
    }
}

impl Player {
    pub(crate) fn begin_daily(&mut self, date: Day) {
        if let Some(DailyTry { date, score: Some(score) }) = self.daily {
            self.daily_scores.insert(date, score);
        }
        self.daily = Some(DailyTry { date, score: None });
    }

    pub(crate) fn finish_daily(&mut self, date: Day, score: u64) {
        self.daily_scores.insert(date, score);
        if let Some(last) = self.daily.as_mut().filter(|last| last.date == date) {
            last.score = Some(score);
        }
    }

    pub(crate) fn reach(&mut self, level: Level) {
        self.has_played = true;
        self.reached = self.reached.max(level);
    }
}

/// A [`Player`] and its file. A change holds for this game even if it cannot be written.
pub(crate) struct Profile {
    folder: DataFolder,
    player: Player,
    problem: Option<String>,
}

impl Profile {
    pub(crate) fn new(folder: DataFolder) -> Self {
        Self { folder, player: Player::default(), problem: None }
    }

    pub(crate) fn player(&self) -> &Player {
        &self.player
    }

    /// What went wrong at the last change, in one line.
    pub(crate) fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    /// Picks up what other games have written. An unreadable file is dealt with at the next change.
    pub(crate) fn reload(&mut self) {
        let stored = self.folder.path().ok().and_then(|path| read(&path.join(FILE_NAME)).ok()?);
        if let Some(player) = stored.filter(|_| self.problem.is_none()) {
            self.player = player;
        }
        // Release 1.0.0 kept nothing but the high scores. Whoever has one has crossed a level.
        let table = ScoreFile::in_folder(self.folder.clone()).load().unwrap_or_default();
        for level in table.scores.iter().filter_map(|entry| Level::new(entry.level)) {
            self.player.reach(level.max(Level::FIRST.next()));
        }
    }

    pub(crate) fn change(&mut self, change: impl Fn(&mut Player)) {
        change(&mut self.player);
        let known = &self.player;
        let updated = self.folder.update(FILE_NAME, |stored: &mut Player| {
            change(stored);
            if known.has_played {
                stored.reach(known.reached);
            }
        });
        self.problem = match updated {
            Ok((player, set_aside)) => {
                self.player = player;
                set_aside.map(|name| format!("Your progress was unreadable. It is in {name}."))
            }
            Err(error) => Some(format!("Your progress was not saved: {}", first_line(&error))),
        };
    }
}
