use std::fs::{File, TryLockError};
use std::io::{self, Write};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

const LOCK_RETRY: Duration = Duration::from_millis(5);

/// Replaces a file so that a reader, a kill or a full disk finds the old bytes or the new, whole.
///
/// The draft is written in `scratch`, a folder on the same disk, where no reader will take it for the file.
///
/// # Errors
///
/// If the new file cannot be written, which leaves the old one as it was.
pub fn write_atomically(path: &Path, bytes: &[u8], scratch: &Path) -> io::Result<()> {
    // Created like any other file, not privately: another user's program may have to read it.
    let mut draft = tempfile::Builder::new()
        .prefix(".draft-")
        .make_in(scratch, |path| File::create_new(path))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_data()?;
    draft.persist(path)?;
    Ok(())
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
        let sidecar =
            File::options().create(true).append(true).open(path.with_extension("lock"))?;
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
