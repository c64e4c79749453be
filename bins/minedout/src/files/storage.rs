//! How a file is read and written. Each is changed under a lock and replaced whole, is set aside if
//! it is damaged, and is left alone if a newer release wrote it.

use std::fs::File;
use std::io::Read;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fmt, fs, io};

use anyhow::{Context, ensure};
use etcetera::BaseStrategy;
use parlour_cli::{Lock, behind_links, save};
use parlour_text::{Diagnostic, decode, harmless};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Another game holds the lock for milliseconds, unless it was suspended at that very moment.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);
/// More than any file that the game writes.
const MOST_BYTES_READ: u64 = 16 << 20;

/// What a file holds: a JSON object with a `format`.
pub(crate) trait Stored: Serialize + DeserializeOwned {
    /// The newest that this release reads.
    const FORMAT: u64;
    /// What messages call it.
    const NAME: &str;
    /// In bytes. Unknown keys are held as a tree, which takes many times their size.
    const LARGEST: usize = 1 << 20;

    fn to_json(&self) -> serde_json::Result<String> {
        serde_json::to_string_pretty(self)
    }
}

pub(crate) enum Unreadable {
    /// It could not be opened or read, which says nothing of what is in it.
    Failed(Diagnostic),
    Newer(Diagnostic),
    Damaged(Diagnostic),
}

impl From<Unreadable> for anyhow::Error {
    fn from(unreadable: Unreadable) -> Self {
        match unreadable {
            Unreadable::Failed(error) | Unreadable::Newer(error) => error.into(),
            Unreadable::Damaged(error) => error
                .help("the next game that writes this file will set it aside and start a new one")
                .into(),
        }
    }
}

/// A value after a change, and the name under which a damaged file was kept.
pub(crate) type Updated<T> = (T, Option<String>);

/// `None` for a user who has no home folder.
#[derive(Clone, Debug)]
pub(crate) struct DataFolder(Option<PathBuf>);

impl DataFolder {
    pub(crate) fn of_user() -> Self {
        Self(etcetera::choose_base_strategy().ok().map(|base| base.data_dir().join("minedout")))
    }

    #[cfg(test)]
    pub(crate) fn at(path: Option<&Path>) -> Self {
        Self(path.map(Path::to_owned))
    }

    pub(crate) fn path(&self) -> anyhow::Result<&Path> {
        self.0
            .as_deref()
            .context("there is no home folder to keep scores and runs in; set XDG_DATA_HOME")
    }

    /// Waits up to `patience` for the sole right to a file, which need not exist.
    pub(crate) fn lock<T>(&self, name: &str, patience: Duration) -> anyhow::Result<Locked<T>> {
        let folder = self.path()?;
        let mut builder = fs::DirBuilder::new();
        // As the XDG specification asks.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder
            .recursive(true)
            .create(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        // Users who share one file through links must share its lock too.
        let named = folder.join(name);
        let path =
            behind_links(&named).with_context(|| format!("cannot open {}", named.display()))?;
        let lock = Lock::acquire(&path, patience)
            .with_context(|| format!("cannot lock {}", path.display()))?;
        Ok(Locked { path, _lock: lock, holds: PhantomData })
    }

    /// Needs no lock, since a file is only ever replaced whole. One that is missing has the default value.
    pub(crate) fn load<T: Stored + Default>(&self, name: &str) -> anyhow::Result<T> {
        Ok(read(&self.path()?.join(name))?.unwrap_or_default())
    }

    /// Reads, changes and writes a file, so that what another game wrote meanwhile is kept.
    pub(crate) fn update<T: Stored + Default>(
        &self,
        name: &str,
        change: impl FnOnce(&mut T),
    ) -> anyhow::Result<Updated<T>> {
        let file = self.lock(name, LOCK_PATIENCE)?;
        let (mut value, set_aside) = match file.read() {
            Ok(value) => (value.unwrap_or_default(), None),
            Err(Unreadable::Damaged(_)) => (T::default(), Some(file.set_aside()?)),
            Err(unreadable) => return Err(unreadable.into()),
        };
        change(&mut value);
        file.write(&value)?;
        Ok((value, set_aside))
    }
}

/// A file that no other game changes until this is dropped.
pub(crate) struct Locked<T> {
    path: PathBuf,
    _lock: Lock,
    holds: PhantomData<T>,
}

impl<T: Stored> Locked<T> {
    pub(crate) fn exists(&self) -> bool {
        self.path.exists()
    }

    pub(crate) fn read(&self) -> Result<Option<T>, Unreadable> {
        read(&self.path)
    }

    pub(crate) fn write(&self, value: &T) -> anyhow::Result<()> {
        let text = value.to_json()? + "\n";
        ensure!(text.len() <= T::LARGEST, "{} would be too large", self.path.display());
        save(&self.path, text.as_bytes())
            .with_context(|| format!("cannot write {}", self.path.display()))
    }

    pub(crate) fn remove(&self) -> anyhow::Result<()> {
        parlour_cli::remove(&self.path)
            .with_context(|| format!("cannot remove {}", self.path.display()))
    }

    /// Renames the file, and gives its new name.
    pub(crate) fn set_aside(&self) -> anyhow::Result<String> {
        let path = &self.path;
        let file = path.file_name().unwrap_or_default().display();
        let mut names = (1..).map(|number| format!("{file}.damaged-{number}"));
        let name =
            names.find(|name| !path.with_file_name(name).exists()).context("no name is free")?;
        fs::rename(path, path.with_file_name(&name))
            .with_context(|| format!("cannot set {} aside", path.display()))?;
        Ok(name)
    }
}

/// Whether [`DataFolder::lock`] failed only because another game has the file.
pub(crate) fn is_in_use(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::WouldBlock)
}

fn read<T: Stored>(path: &Path) -> Result<Option<T>, Unreadable> {
    #[derive(Deserialize)]
    struct Stamp {
        format: u64,
    }

    let about = |cause: &dyn fmt::Display| Diagnostic::about(&path.display().to_string(), cause);
    let why = |cause: &dyn fmt::Display| about(&format!("{} cannot be read: {cause}", T::NAME));
    let damaged = |cause: &dyn fmt::Display| Unreadable::Damaged(why(cause));
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MOST_BYTES_READ).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(Unreadable::Failed(why(&error))),
        Ok(_) => {}
    }
    let text = &decode(&bytes).map_err(|error| damaged(&error))?;
    let Stamp { format } = serde_json::from_str(text).map_err(|error| damaged(&error))?;
    if format > T::FORMAT {
        let cause =
            format!("format {format} is newer than format {}, which this release reads", T::FORMAT);
        return Err(Unreadable::Newer(
            about(&cause).help("install a newer release; the file is left as it is"),
        ));
    }
    if text.len() > T::LARGEST {
        return Err(damaged(&"the file is far too large"));
    }
    serde_json::from_str(text).map(Some).map_err(|error| damaged(&error))
}

/// As much of an error as a screen has room for.
pub(crate) fn first_line(error: &anyhow::Error) -> String {
    harmless(format!("{error:#}").lines().next().unwrap_or_default())
}
