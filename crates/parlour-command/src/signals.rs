//! One listener for the signals that end a process, so that bots and the terminal are both seen to.

use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locked for good once a signal has come.
static CLEAN_UPS: Mutex<Vec<fn()>> = Mutex::new(Vec::new());

fn clean_ups() -> MutexGuard<'static, Vec<fn()>> {
    CLEAN_UPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Has `clean_up` run on SIGINT, SIGTERM, SIGHUP or SIGQUIT, before the process dies of the signal.
///
/// # Errors
///
/// If the signals cannot be caught.
pub fn on_fatal_signal(clean_up: fn()) -> io::Result<()> {
    let mut clean_ups = clean_ups();
    if clean_ups.is_empty() {
        listen()?;
    }
    clean_ups.push(clean_up);
    Ok(())
}

/// Never returns once a signal has come, so that errors which the clean-up causes go unreported.
pub(crate) fn yield_if_dying() {
    drop(clean_ups());
}

#[cfg(unix)]
fn listen() -> io::Result<()> {
    use std::sync::mpsc;
    use std::thread;
    use std::time::Duration;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

    /// A clean-up can block, on a stalled terminal for one, and the process must still end.
    const PATIENCE: Duration = Duration::from_millis(400);

    // Caught and dropped, so that a file size limit fails the write instead of killing the process.
    signal_hook::flag::register(SIGXFSZ, std::sync::Arc::default())?;
    let hang_up = Some(SIGHUP).filter(|&signal| !is_ignored(signal));
    let mut signals =
        signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hang_up))?;
    thread::Builder::new().spawn(move || {
        let Some(signal) = signals.forever().next() else {
            return;
        };
        let clean_ups = clean_ups();
        for &clean_up in clean_ups.iter() {
            let (done, finished) = mpsc::channel();
            thread::spawn(move || {
                clean_up();
                done.send(())
            });
            let _ = finished.recv_timeout(PATIENCE);
        }
        let _ = signal_hook::low_level::emulate_default_handler(signal);
        std::process::exit(128 + signal);
    })?;
    Ok(())
}

/// As `nohup` arranges. Only Linux tells this without `unsafe`.
#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status
        .lines()
        .find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}

#[cfg(not(unix))]
fn listen() -> io::Result<()> {
    Ok(())
}
