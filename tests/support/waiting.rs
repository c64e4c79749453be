//! Waits for something that another process does.

use std::thread;
use std::time::{Duration, Instant};

/// Long enough for the busiest machine: it only ever runs out when a test fails.
const PATIENCE: Duration = Duration::from_secs(30);

pub(crate) fn try_wait_for<T>(mut check: impl FnMut() -> Option<T>) -> Option<T> {
    let started = Instant::now();
    loop {
        let found = check();
        if found.is_some() || started.elapsed() > PATIENCE {
            return found;
        }
        thread::sleep(Duration::from_millis(5));
    }
}

#[track_caller]
pub(crate) fn wait_for<T>(what: &str, check: impl FnMut() -> Option<T>) -> T {
    try_wait_for(check).unwrap_or_else(|| panic!("gave up waiting for {what}"))
}

#[cfg(unix)]
pub(crate) fn send_signal(name: &str, pid: u32) {
    let script = format!("kill -s {name} {pid}");
    assert!(std::process::Command::new("sh").args(["-c", &script]).status().unwrap().success());
}
