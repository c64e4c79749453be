//! Reads the files that another program puts in a folder, each once, and never half-written.

use std::collections::{HashMap, VecDeque};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::file::{Contents, Stamp};
use super::folders::Folder;

/// How long a file that is not whole must stay unchanged before it is taken as it is.
/// Neither players nor the course's server write atomically.
const SETTLING_TIME: Duration = Duration::from_millis(100);

/// What a file's bytes say so far.
pub(crate) struct Reading<T> {
    pub(super) value: T,
    /// Nothing is missing, so there is no need to wait for more.
    pub(super) is_whole: bool,
}

/// A file that is ready, and what it says.
pub(super) struct Arrival<T> {
    pub(super) path: PathBuf,
    /// From before it was read, so that no later write goes unnoticed.
    pub(super) stamp: Stamp,
    pub(super) contents: Contents,
    pub(super) value: T,
}

/// The oldest file is not whole, and has not changed since this time.
#[derive(Clone, Copy, Debug)]
struct Unfinished {
    stamp: Stamp,
    since: Instant,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Ignore {
    Always,
    WhileUnchanged(Stamp),
}

#[derive(Debug)]
pub(super) struct Inbox {
    folder: Folder,
    queue: VecDeque<PathBuf>,
    unfinished: Option<Unfinished>,
    ignored: HashMap<PathBuf, Ignore>,
}

impl Inbox {
    pub(super) fn new(folder: Folder) -> Self {
        Self { folder, queue: VecDeque::new(), unfinished: None, ignored: HashMap::new() }
    }

    pub(super) fn has_backlog(&self) -> bool {
        !self.queue.is_empty()
    }

    /// The oldest file, once it is ready. The caller then removes or ignores it.
    pub(super) fn next<T>(&mut self, read: impl Fn(&[u8]) -> Reading<T>) -> Option<Arrival<T>> {
        if self.queue.is_empty() {
            self.queue = self.oldest_first().into();
        }
        let path = self.queue.front()?.clone();
        let Some(stamp) = Stamp::of(&path) else {
            self.move_on();
            return None;
        };
        let contents = Contents::of(&path);
        let reading = match &contents {
            Contents::Bytes(bytes) => read(bytes),
            Contents::Unusable => read(&[]),
            Contents::Locked => {
                self.unfinished = None;
                return None;
            }
        };
        if !reading.is_whole && !self.has_settled(stamp) {
            return None;
        }
        self.move_on();
        Some(Arrival { path, stamp, contents, value: reading.value })
    }

    pub(super) fn ignore(&mut self, path: PathBuf, how: Ignore) {
        self.ignored.insert(path, how);
    }

    pub(super) fn stop_ignoring(&mut self, path: &Path) {
        self.ignored.remove(path);
    }

    /// Passes over the files that are there now, unless they are written again.
    pub(super) fn ignore_present_files(&mut self) {
        for path in self.folder.files() {
            if let Some(stamp) = Stamp::of(&path) {
                self.ignore(path, Ignore::WhileUnchanged(stamp));
            }
        }
    }

    fn move_on(&mut self) {
        self.queue.pop_front();
        self.unfinished = None;
    }

    fn has_settled(&mut self, stamp: Stamp) -> bool {
        match self.unfinished {
            Some(earlier) if earlier.stamp == stamp => earlier.since.elapsed() >= SETTLING_TIME,
            _ => {
                self.unfinished = Some(Unfinished { stamp, since: Instant::now() });
                false
            }
        }
    }

    fn is_ignored(&self, path: &Path) -> bool {
        match self.ignored.get(path) {
            None => false,
            Some(Ignore::Always) => true,
            Some(&Ignore::WhileUnchanged(stamp)) => Stamp::of(path) == Some(stamp),
        }
    }

    fn oldest_first(&self) -> Vec<PathBuf> {
        let mut paths = self.folder.files();
        paths.retain(|path| !self.is_ignored(path));
        // Clocks are coarse, so ties go by name, with 9 before 10.
        paths.sort_by_cached_key(|path| {
            (Stamp::of(path).map(|stamp| stamp.modified), path.as_os_str().len(), path.clone())
        });
        paths
    }
}
