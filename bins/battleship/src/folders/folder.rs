//! Where the files go, and how often to look. The folders are polled, since file events get lost on network shares.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use std::{fs, io, process, thread};

use anyhow::Context;
use battleship_core::Seat;

const SHORTEST_REST: Duration = Duration::from_micros(500);
/// It adds to the time that a reply takes.
const LONGEST_REST: Duration = Duration::from_millis(4);

pub(crate) fn folder_name(seat: Seat) -> &'static str {
    match seat {
        Seat::First => "first",
        Seat::Second => "second",
    }
}

/// Seen from the referee: commands come in and replies go out.
#[derive(Clone, Copy, Debug)]
pub(super) enum Way {
    In,
    Out,
}

/// One of the four folders.
#[derive(Clone, Debug)]
pub(super) struct Folder {
    seat_folder: PathBuf,
    file_stem: &'static str,
    extension: &'static str,
}

impl Folder {
    pub(super) fn create(root: &Path, seat: Seat, way: Way) -> anyhow::Result<Self> {
        let folder = Self {
            seat_folder: root.join(folder_name(seat)),
            file_stem: if seat == Seat::First { "FirstPlayer" } else { "SecondPlayer" },
            extension: match way {
                Way::In => "in",
                Way::Out => "out",
            },
        };
        folder.ensure()?;
        Ok(folder)
    }

    pub(super) fn path(&self) -> PathBuf {
        self.seat_folder.join(self.extension)
    }

    /// A player's program may delete the folder along with the files in it.
    fn ensure(&self) -> anyhow::Result<()> {
        fs::create_dir_all(self.path())
            .with_context(|| format!("cannot create the folder {}", self.path().display()))
    }

    /// A place in the seat's folder, where no program looks for commands or replies.
    pub(super) fn beside(&self, name: &str) -> PathBuf {
        self.seat_folder.join(name)
    }

    /// Everything in it that has its extension, in any letter case.
    pub(super) fn files(&self) -> anyhow::Result<Vec<PathBuf>> {
        // With the dot, it also fails if the names can be listed but the files cannot be reached.
        let entries = match fs::read_dir(self.path().join(".")) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return self.ensure().map(|()| Vec::new());
            }
            entries => entries
                .with_context(|| format!("cannot read the folder {}", self.path().display()))?,
        };
        let has_extension = |path: &PathBuf| {
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(self.extension))
        };
        Ok(entries.flatten().map(|entry| entry.path()).filter(has_extension).collect())
    }

    /// Removes one of its files, so that the name is free at once.
    ///
    /// On Windows a deleted file can keep its name until the last program closes it, so it is moved out first.
    pub(super) fn remove(&self, path: &Path) -> io::Result<()> {
        static REMOVED: AtomicU64 = AtomicU64::new(0);
        let number = REMOVED.fetch_add(1, Ordering::Relaxed);
        let aside = self.beside(&format!(".removed-{}-{number}", process::id()));
        if path.is_file() && fs::rename(path, &aside).is_ok() {
            // Nobody reads it there, even if it stays.
            let _ = fs::remove_file(aside);
            return Ok(());
        }
        match fs::remove_file(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }

    /// Whether [`post`](Self::post) could have given a file this name.
    pub(super) fn is_numbered(&self, path: &Path) -> bool {
        let Some(name) = path.file_stem().and_then(|stem| stem.to_str()) else { return false };
        let Some(number) = name.strip_prefix(self.file_stem) else { return false };
        path.extension() == Some(self.extension.as_ref()) && number.parse::<u64>().is_ok()
    }

    pub(super) fn numbered(&self, number: u64) -> PathBuf {
        self.path().join(format!("{}{number}.{}", self.file_stem, self.extension))
    }

    /// The file appears whole. Its draft stays outside the folder, because some programs read whatever is in it.
    ///
    /// Unlike a user's file it is not synced: a busy disk takes longer over that than a client waits.
    pub(super) fn post(&self, number: u64, text: &str) -> anyhow::Result<()> {
        self.ensure()?;
        let path = self.numbered(number);
        let draft = self.beside(&format!(".draft-{}-{}", self.extension, process::id()));
        fs::write(&draft, text)
            .and_then(|()| fs::rename(&draft, &path))
            .inspect_err(|_| _ = fs::remove_file(&draft))
            .with_context(|| format!("cannot write {}", path.display()))
    }
}

/// Looks often while files are coming, and seldom when none are.
#[derive(Debug, Default)]
pub(crate) struct Pacing {
    rest: Duration,
}

impl Pacing {
    pub(crate) fn rest(&mut self, was_busy: bool) {
        self.rest = if was_busy {
            Duration::ZERO
        } else {
            (self.rest + self.rest / 4).clamp(SHORTEST_REST, LONGEST_REST)
        };
        thread::sleep(self.rest);
    }
}
