//! Reads the files that another program puts in a folder, each once, and never half-written.

use std::collections::{HashMap, VecDeque};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use super::folders::Folder;

/// Far above any real command. A longer file is read as nothing.
const LONGEST_FILE: u64 = 64 << 10;
/// How long a file that is not whole must stay unchanged before it is taken as it is.
/// Neither players nor the course's server write atomically.
const SETTLING_TIME: Duration = Duration::from_millis(100);

/// What a file's bytes say so far.
pub(crate) struct Reading<T> {
    pub(super) value: T,
    /// Nothing is missing, so there is no need to wait for more.
    pub(super) is_whole: bool,
}

/// Changes when a file does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stamp(Option<SystemTime>, u64);

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        fs::symlink_metadata(path)
            .ok()
            .map(|metadata| Self(metadata.modified().ok(), metadata.len()))
    }
}

#[derive(Debug)]
pub(super) struct Inbox {
    folder: Folder,
    queue: VecDeque<PathBuf>,
    unfinished: Option<(Stamp, Instant)>,
    /// Files to pass over: for as long as they keep this stamp, or for good.
    ignored: HashMap<PathBuf, Option<Stamp>>,
}

impl Inbox {
    pub(super) fn new(folder: Folder) -> Self {
        Self { folder, queue: VecDeque::new(), unfinished: None, ignored: HashMap::new() }
    }

    pub(super) fn has_backlog(&self) -> bool {
        !self.queue.is_empty()
    }

    /// The oldest file, once it is ready. The caller then removes or ignores it.
    pub(super) fn next<T>(&mut self, read: impl Fn(&[u8]) -> Reading<T>) -> Option<(PathBuf, T)> {
        if self.queue.is_empty() {
            self.queue = self.oldest_first().into();
        }
        let path = self.queue.front()?;
        let Some(stamp) = Stamp::of(path) else {
            self.queue.pop_front();
            self.unfinished = None;
            return None;
        };
        let reading = read(&contents(path).unwrap_or_default());
        let since = self
            .unfinished
            .filter(|&(earlier, _)| earlier == stamp)
            .map_or_else(Instant::now, |(_, since)| since);
        if !reading.is_whole && since.elapsed() < SETTLING_TIME {
            self.unfinished = Some((stamp, since));
            return None;
        }
        self.unfinished = None;
        self.queue.pop_front().map(|path| (path, reading.value))
    }

    pub(super) fn ignore_for_good(&mut self, path: PathBuf) {
        self.ignored.insert(path, None);
    }

    pub(super) fn ignore_until_changed(&mut self, path: PathBuf) {
        if let Some(stamp) = Stamp::of(&path) {
            self.ignored.insert(path, Some(stamp));
        }
    }

    pub(super) fn oldest_first(&self) -> Vec<PathBuf> {
        let Ok(entries) = fs::read_dir(self.folder.path()) else {
            // If this fails too, the player's silence is what gets reported.
            let _ = self.folder.ensure();
            return Vec::new();
        };
        let paths = entries.flatten().map(|entry| entry.path());
        let ours = paths.filter(|path| {
            path.extension()
                .is_some_and(|extension| extension.eq_ignore_ascii_case(self.folder.extension))
        });
        let new = ours.filter(|path| {
            self.ignored.get(path).is_none_or(|&stamp| stamp.is_some() && stamp != Stamp::of(path))
        });
        let mut paths: Vec<PathBuf> = new.collect();
        // Clocks are coarse, so ties go by name, with 9 before 10.
        paths.sort_by_cached_key(|path| {
            (Stamp::of(path).map(|stamp| stamp.0), path.as_os_str().len(), path.clone())
        });
        paths
    }
}

fn contents(path: &Path) -> Option<Vec<u8>> {
    // Opening a named pipe would block.
    fs::metadata(path)
        .ok()
        .filter(|metadata| metadata.is_file() && metadata.len() <= LONGEST_FILE)?;
    let mut bytes = Vec::new();
    File::open(path).ok()?.take(LONGEST_FILE).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
