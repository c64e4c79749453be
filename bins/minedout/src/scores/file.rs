//! Where the scores live.

use super::{Entry, FORMAT, Table};
use crate::storage::{DataFolder, Stored, Unreadable, Updated, read};

const FILE_NAME: &str = "scores.json";

impl Stored for Table {
    const FORMAT: u64 = FORMAT;
    const NAME: &str = "the scores";
}

#[derive(Clone, Debug)]
pub(crate) struct ScoreFile(DataFolder);

impl ScoreFile {
    pub(crate) fn in_folder(folder: DataFolder) -> Self {
        Self(folder)
    }

    pub(crate) fn load(&self) -> anyhow::Result<Table> {
        match read(&self.0.path()?.join(FILE_NAME)) {
            Ok(table) => Ok(table.unwrap_or_default()),
            Err(Unreadable::Failed(error) | Unreadable::Newer(error)) => Err(error.into()),
            Err(Unreadable::Damaged(error)) => Err(error
                .help("the next high score will set this file aside and start a new one")
                .into()),
        }
    }

    pub(crate) fn save(&self, entry: Entry) -> anyhow::Result<Updated<Table>> {
        self.0.update(FILE_NAME, |table: &mut Table| table.enter(entry))
    }
}
