//! One listener for the signals that end a process, so that bots and the terminal are both seen to.

#[cfg(unix)]
mod ignored;
mod interruption;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

use std::sync::{Mutex, MutexGuard, mpsc};
use std::time::Duration;
use std::{io, mem, thread};

#[cfg(unix)]
pub use ignored::is_ignored;
pub(crate) use interruption::die_if_interrupted;
pub use interruption::{EarlyFinish, finish_early_on_signal, was_interrupted};

use crate::lock;

/// A clean-up can block, on a stalled terminal for one, and the process must still end.
const PATIENCE: Duration = Duration::from_millis(400);

type CleanUp = Box<dyn FnOnce() + Send>;

/// Locked for good once a signal has come.
static CLEAN_UPS: Mutex<Vec<CleanUp>> = Mutex::new(Vec::new());

fn clean_ups() -> MutexGuard<'static, Vec<CleanUp>> {
    lock(&CLEAN_UPS)
}

/// Has `clean_up` run before the process dies of a signal, or on Windows of Ctrl-C or a closed console.
///
/// # Errors
///
/// If the signals cannot be caught.
pub fn on_fatal_signal(clean_up: impl FnOnce() + Send + 'static) -> io::Result<()> {
    listen()?;
    clean_ups().push(Box::new(clean_up));
    Ok(())
}

fn listen() -> io::Result<()> {
    static IS_LISTENING: Mutex<bool> = Mutex::new(false);
    let mut is_listening = lock(&IS_LISTENING);
    if !*is_listening {
        platform::listen()?;
        *is_listening = true;
    }
    Ok(())
}

/// Never returns once a signal has come, so that errors which the clean-up causes go unreported.
pub(crate) fn block_if_dying() {
    drop(clean_ups());
}

/// The last thing that the process does.
fn clean_up() {
    let mut clean_ups = clean_ups();
    for clean_up in clean_ups.drain(..) {
        let (done, finished) = mpsc::channel();
        thread::spawn(move || {
            clean_up();
            done.send(())
        });
        let _ = finished.recv_timeout(PATIENCE);
    }
    mem::forget(clean_ups);
}
