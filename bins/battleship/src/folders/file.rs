//! Looks at a file that another program may be writing, holding open or replacing.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::time::SystemTime;

/// Far above any real command.
const LONGEST_FILE: u64 = 64 << 10;
/// `ERROR_SHARING_VIOLATION` and `ERROR_LOCK_VIOLATION`.
const LOCKED_ON_WINDOWS: [i32; 2] = [32, 33];

/// Changes when a file does. On Windows it may also change when the writer closes the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stamp {
    pub(super) modified: Option<SystemTime>,
    pub(super) length: u64,
}

impl Stamp {
    /// `None` if the file is gone.
    pub(super) fn of(path: &Path) -> Option<Self> {
        let metadata = fs::symlink_metadata(path).ok()?;
        Some(Self { modified: metadata.modified().ok(), length: metadata.len() })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Contents {
    Bytes(Vec<u8>),
    /// Another program lets nobody read it for now.
    Locked,
    /// It is too long, is no plain file, or cannot be read, as the text says.
    Unusable(String),
}

impl Contents {
    pub(super) fn of(path: &Path) -> Self {
        match read(path) {
            Ok(contents) => contents,
            Err(error) if is_locked(&error) => Self::Locked,
            Err(error) => Self::Unusable(format!("the file cannot be read: {error}")),
        }
    }
}

fn read(path: &Path) -> io::Result<Contents> {
    // Opening a named pipe would block.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Ok(Contents::Unusable("it is not a plain file".to_owned()));
    }
    if metadata.len() > LONGEST_FILE {
        return Ok(Contents::Unusable(format!("the file is over {} KiB", LONGEST_FILE >> 10)));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(LONGEST_FILE).read_to_end(&mut bytes)?;
    Ok(Contents::Bytes(bytes))
}

pub(super) fn is_locked(error: &io::Error) -> bool {
    cfg!(windows) && error.raw_os_error().is_some_and(|code| LOCKED_ON_WINDOWS.contains(&code))
}
