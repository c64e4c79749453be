//! Where the scores live. Every change is read, merged and written whole under a lock.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use etcetera::BaseStrategy;
use parlour_files::{Diagnostic, Lock, Source, behind_links, save};
use serde::Deserialize;

use super::{Entry, FORMAT, Table};

const FILE_NAME: &str = "scores.json";
/// Unknown keys are held as a tree, which takes many times their size.
const LARGEST_FILE: usize = 1 << 20;
/// Another game holds the lock for milliseconds, unless it was suspended at that very moment.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);

/// `None` for a user who has no home folder.
#[derive(Clone, Debug)]
pub(crate) struct ScoreFile(Option<PathBuf>);

/// The table after a change, and the name under which a damaged file was kept.
pub(crate) type Saved = (Table, Option<String>);

enum Unreadable {
    Newer(Diagnostic),
    Damaged(Diagnostic),
}

impl ScoreFile {
    pub(crate) fn in_data_folder() -> Self {
        Self::in_folder(
            etcetera::choose_base_strategy().ok().map(|base| base.data_dir().join("minedout")),
        )
    }

    pub(crate) fn in_folder(folder: Option<PathBuf>) -> Self {
        Self(folder)
    }

    pub(crate) fn load(&self) -> anyhow::Result<Table> {
        match read(&self.folder()?.join(FILE_NAME)) {
            Ok(table) => Ok(table),
            Err(Unreadable::Newer(error)) => Err(error.into()),
            Err(Unreadable::Damaged(error)) => Err(error
                .help("the next high score will set this file aside and start a new one")
                .into()),
        }
    }

    pub(crate) fn save(&self, entry: Entry) -> anyhow::Result<Saved> {
        let folder = self.folder()?;
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        // Users who share one file through links must share its lock too.
        let named = folder.join(FILE_NAME);
        let path =
            behind_links(&named).with_context(|| format!("cannot open {}", named.display()))?;
        let _lock = Lock::acquire(&path, LOCK_PATIENCE)
            .with_context(|| format!("cannot lock {}", path.display()))?;
        let (mut table, set_aside) = match read(&path) {
            Ok(table) => (table, None),
            Err(Unreadable::Newer(error)) => return Err(error.into()),
            Err(Unreadable::Damaged(_)) => (Table::default(), Some(set_aside(&path)?)),
        };
        table.enter(entry);
        let text = serde_json::to_string_pretty(&table)? + "\n";
        save(&path, text.as_bytes()).with_context(|| format!("cannot write {}", path.display()))?;
        Ok((table, set_aside))
    }

    fn folder(&self) -> anyhow::Result<&Path> {
        self.0.as_deref().context("there is no home folder to keep scores in; set XDG_DATA_HOME")
    }
}

fn read(path: &Path) -> Result<Table, Unreadable> {
    #[derive(Deserialize)]
    struct Stamp {
        format: u64,
    }

    if !path.exists() {
        return Ok(Table::default());
    }
    let source = Source::read(path).map_err(Unreadable::Damaged)?;
    let damaged = |error: serde_json::Error| {
        Unreadable::Damaged(source.error(format!("the scores cannot be read: {error}")))
    };
    let Stamp { format } = serde_json::from_str(source.all().text()).map_err(damaged)?;
    if format > FORMAT {
        let cause =
            format!("format {format} is newer than format {FORMAT}, which this release reads");
        return Err(Unreadable::Newer(
            source.error(cause).help("install a newer release; the file is left as it is"),
        ));
    }
    if source.all().text().len() > LARGEST_FILE {
        return Err(Unreadable::Damaged(source.error("this is far too large to be ten scores")));
    }
    serde_json::from_str(source.all().text()).map_err(damaged)
}

fn set_aside(path: &Path) -> anyhow::Result<String> {
    let file = path.file_name().unwrap_or_default().display();
    let mut names = (1..).map(|number| format!("{file}.damaged-{number}"));
    let name = names.find(|name| !path.with_file_name(name).exists()).context("no name is free")?;
    fs::rename(path, path.with_file_name(&name))
        .with_context(|| format!("cannot set {} aside", path.display()))?;
    Ok(name)
}
