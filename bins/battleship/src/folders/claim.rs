//! Who is using a match folder. A claim is a lock on a hidden file, so it ends with its process, however that dies.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use battleship_core::Seat;
use parlour_cli::{Lock, warn};

use super::folder::folder_name;

/// Another process may hold the lock for a moment, only to see whether it is free.
const PATIENCE: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug)]
pub(super) enum Role {
    Referee,
    Join(Seat),
    /// The referee holds this for whichever program has shaken hands.
    Seated(Seat),
}

impl Role {
    fn file(self, root: &Path) -> PathBuf {
        match self {
            Self::Referee => root.join(".referee.lock"),
            Self::Join(seat) => root.join(folder_name(seat)).join(".join.lock"),
            Self::Seated(seat) => root.join(format!(".{}-seated.lock", folder_name(seat))),
        }
    }

    /// `None` if another process has it. A disk that has no locks gets a warning, and the match is played.
    pub(super) fn claim(self, root: &Path) -> Option<Claim> {
        let file = self.file(root);
        match Lock::acquire(&file, PATIENCE) {
            Ok(lock) => Some(Claim { _lock: Some(lock) }),
            Err(error) if is_held(&error) => None,
            Err(error) => {
                let file = file.display();
                warn(format_args!("cannot lock {file}, so a newcomer is not kept out: {error}"));
                Some(Claim { _lock: None })
            }
        }
    }

    /// Only if a process has had it, and certainly has it no more.
    pub(super) fn take_over(self, root: &Path) -> Option<Claim> {
        let lock = self.try_existing(root)?.ok()?;
        Some(Claim { _lock: Some(lock) })
    }

    pub(super) fn is_claimed(self, root: &Path) -> bool {
        matches!(self.try_existing(root), Some(Err(error)) if is_held(&error))
    }

    fn try_existing(self, root: &Path) -> Option<io::Result<Lock>> {
        let file = self.file(root);
        file.exists().then(|| Lock::acquire(&file, Duration::ZERO))
    }
}

#[derive(Debug)]
pub(super) struct Claim {
    _lock: Option<Lock>,
}

fn is_held(error: &io::Error) -> bool {
    error.kind() == ErrorKind::WouldBlock
}
