//! Replacing a user's file whole, and locking it against another run.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::NamedTempFile;

const DRAFT_PREFIX: &str = ".draft-";
/// A save takes milliseconds, unless its program is suspended in the middle.
const OLDEST_LIVE_DRAFT: Duration = Duration::from_secs(24 * 60 * 60);
const LOCK_RETRY: Duration = Duration::from_millis(5);
/// As many as Linux follows before it calls them a loop.
const MOST_LINKS: usize = 40;

/// Replaces a file so that a reader, a kill or a full disk finds the old bytes or the new, whole.
///
/// The draft is written in `scratch`, a folder on the same disk, where no reader will take it for the file.
///
/// # Errors
///
/// If the new file cannot be written, which leaves the old one as it was.
pub fn write_atomically(path: &Path, bytes: &[u8], scratch: &Path) -> io::Result<()> {
    draft(bytes, scratch)?.persist(path)?;
    Ok(())
}

/// Replaces a user's file whole, as an editor would: through links, keeping its permissions, and
/// so that a power cut cannot undo it.
///
/// # Errors
///
/// If the new file cannot be written, which leaves the old one as it was.
pub fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path::absolute(behind_links(path)?)?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    let draft = draft(bytes, folder)?;
    if let Ok(old) = fs::metadata(&path) {
        // Some disks, such as memory sticks, keep no permissions.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    draft.persist(&path)?;
    sync_names_in(folder);
    Ok(())
}

/// Removes a file so that a power cut cannot bring it back.
///
/// # Errors
///
/// If the file is still there.
pub fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        _ => path.parent().into_iter().for_each(sync_names_in),
    }
    Ok(())
}

/// Clears away what programs left in `folder` that were killed in the middle of a [`save`].
pub fn remove_abandoned_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().as_encoded_bytes().starts_with(DRAFT_PREFIX.as_bytes())
            && age() > Some(OLDEST_LIVE_DRAFT)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Windows and some network disks cannot sync a folder.
fn sync_names_in(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Where `path` leads if it is a symbolic link, even to a file that does not exist yet.
///
/// # Errors
///
/// If the links form a loop.
pub fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

fn draft(bytes: &[u8], folder: &Path) -> io::Result<NamedTempFile> {
    // Created like any other file, not privately: another user's program may have to read it.
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder, |path| File::create_new(path))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_data()?;
    Ok(draft)
}

/// The sole right to change a file, until this is dropped or the process ends.
#[derive(Debug)]
pub struct Lock {
    _sidecar: File,
}

impl Lock {
    /// Locks a sidecar of `path`, since replacing the file itself would drop its lock.
    ///
    /// # Errors
    ///
    /// If the sidecar cannot be made, or another process holds it for longer than `patience`.
    pub fn acquire(path: &Path, patience: Duration) -> io::Result<Self> {
        // Windows refuses to lock a file that is open only for appending.
        let mut options = File::options();
        let sidecar =
            options.create(true).write(true).truncate(false).open(path.with_extension("lock"))?;
        let started = Instant::now();
        loop {
            match sidecar.try_lock() {
                Ok(()) => return Ok(Self { _sidecar: sidecar }),
                Err(TryLockError::WouldBlock) if started.elapsed() < patience => {
                    thread::sleep(LOCK_RETRY)
                }
                Err(TryLockError::WouldBlock) => {
                    return Err(io::Error::new(
                        io::ErrorKind::WouldBlock,
                        "another program is using it",
                    ));
                }
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
    }
}
