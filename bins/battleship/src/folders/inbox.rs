//! Reads the files that another program puts in a folder, each once, and never half-written.

use std::collections::{HashMap, VecDeque};
use std::path::{Path, PathBuf};
use std::time::Instant;

use battleship_files::protocol::Reading;

use super::file::{Contents, Stamp};
use super::folder::Folder;
use super::settling::Settling;
use super::writers::{Writer, Writers};

/// A file that is ready, and what it says.
pub(super) struct Arrival<T> {
    pub(super) path: PathBuf,
    /// From before it was read, so that no later write goes unnoticed.
    pub(super) stamp: Stamp,
    pub(super) contents: Contents,
    pub(super) value: T,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Ignore {
    Always,
    WhileUnchanged(Stamp),
}

#[derive(Debug)]
pub(super) struct Inbox {
    folder: Folder,
    /// Oldest first. They all settle at once, so a backlog waits no longer than one file.
    queue: VecDeque<(PathBuf, Settling)>,
    writers: Writers,
    has_looked: bool,
    /// Why the folder could not be read, the last time that it was tried.
    trouble: Option<String>,
    ignored: HashMap<PathBuf, Ignore>,
}

impl Inbox {
    pub(super) fn new(folder: Folder) -> Self {
        Self {
            folder,
            queue: VecDeque::new(),
            writers: Writers::new(),
            has_looked: false,
            trouble: None,
            ignored: HashMap::new(),
        }
    }

    pub(super) fn has_backlog(&self) -> bool {
        !self.queue.is_empty()
    }

    pub(super) fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    /// The oldest file, once it is ready. The caller then removes or ignores it.
    pub(super) fn next<T>(&mut self, read: impl Fn(&[u8]) -> Reading<T>) -> Option<Arrival<T>> {
        self.writers.update(&self.folder.path());
        if self.queue.is_empty() {
            self.look_for_files();
        }
        let (path, settling) = self.queue.front_mut()?;
        let Some(stamp) = Stamp::of(path) else {
            self.queue.pop_front();
            return None;
        };
        // Asked before reading, so that a file that counts as closed has all its bytes.
        let writer = self.writers.of(path);
        let contents = Contents::of(path);
        let (bytes, writer) = match &contents {
            Contents::Bytes(bytes) => (&bytes[..], writer),
            Contents::Unusable(_) => (&[][..], Writer::Closed),
            Contents::Locked => return None,
        };
        // It was written to while it was read, so the bytes may be newer than the time on them.
        if Stamp::of(path) != Some(stamp) {
            return None;
        }
        let Reading { value, completeness } = read(bytes);
        let now = Instant::now();
        settling.observe(stamp, bytes, now);
        if !settling.is_ready(completeness, writer, now) {
            return None;
        }
        let (path, _) = self.queue.pop_front()?;
        Some(Arrival { path, stamp, contents, value })
    }

    pub(super) fn ignore(&mut self, path: PathBuf, how: Ignore) {
        self.ignored.insert(path, how);
    }

    pub(super) fn stop_ignoring(&mut self, path: &Path) {
        self.ignored.remove(path);
    }

    /// Passes over the files that are there now, unless they are written again.
    pub(super) fn ignore_present_files(&mut self) -> anyhow::Result<()> {
        for path in self.folder.files()? {
            if let Some(stamp) = Stamp::of(&path) {
                self.ignore(path, Ignore::WhileUnchanged(stamp));
            }
        }
        Ok(())
    }

    fn is_ignored(&self, path: &Path) -> bool {
        match self.ignored.get(path) {
            None => false,
            Some(Ignore::Always) => true,
            Some(&Ignore::WhileUnchanged(stamp)) => Stamp::of(path) == Some(stamp),
        }
    }

    fn look_for_files(&mut self) {
        let listing = self.folder.files();
        self.trouble = listing.as_ref().err().map(|error| format!("{error:#}"));
        let paths = listing.into_iter().flatten().filter(|path| !self.is_ignored(path));
        let mut files: Vec<_> = paths.filter_map(|path| Some((Stamp::of(&path)?, path))).collect();
        // Clocks are coarse, so ties go by name, with 9 before 10.
        files.sort_by_cached_key(|(stamp, path)| {
            (stamp.modified, path.as_os_str().len(), path.clone())
        });
        let (is_start, now) = (!self.has_looked, Instant::now());
        let watch = |(stamp, path)| (path, Settling::new(stamp, is_start, now));
        self.queue = files.into_iter().map(watch).collect();
        self.has_looked = true;
    }
}
