//! Where the files go, and how often to look. The folders are polled, since file events get lost on network shares.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use anyhow::Context;
use battleship_core::Seat;
use parlour_files::write_atomically;

const SHORTEST_REST: Duration = Duration::from_micros(500);
const LONGEST_REST: Duration = Duration::from_millis(25);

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
    pub(super) extension: &'static str,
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
        folder.ensure().map(|()| folder)
    }

    pub(super) fn path(&self) -> PathBuf {
        self.seat_folder.join(self.extension)
    }

    /// A player's program may delete the folder along with the files in it.
    pub(super) fn ensure(&self) -> anyhow::Result<()> {
        fs::create_dir_all(self.path())
            .with_context(|| format!("cannot create the folder {}", self.path().display()))
    }

    /// Whether [`post`](Self::post) could have given a file this name.
    pub(super) fn is_numbered(&self, path: &Path) -> bool {
        let number = path.file_stem().and_then(|stem| stem.to_str()?.strip_prefix(self.file_stem));
        path.extension() == Some(self.extension.as_ref())
            && number.is_some_and(|number| number.parse::<u64>().is_ok())
    }

    /// The draft stays outside the folder, because some programs read whatever appears in it.
    pub(super) fn post(&self, number: u64, text: &str) -> anyhow::Result<PathBuf> {
        self.ensure()?;
        let path = self.path().join(format!("{}{number}.{}", self.file_stem, self.extension));
        write_atomically(&path, text.as_bytes(), &self.seat_folder)
            .with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path)
    }
}

/// Looks often while files are coming, and seldom when none are.
#[derive(Debug, Default)]
pub(crate) struct Pacing(Duration);

impl Pacing {
    pub(crate) fn rest(&mut self, was_busy: bool) {
        self.0 = if was_busy {
            Duration::ZERO
        } else {
            (self.0 + self.0 / 4).clamp(SHORTEST_REST, LONGEST_REST)
        };
        thread::sleep(self.0);
    }
}
