//! Lets a long run report what it has before the process dies of Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::platform::{Signal, die_of};
use crate::lock;

/// Wrappers such as `timeout` pass one signal on twice. A later one is the user insisting.
const ECHO_TIME: Duration = Duration::from_millis(300);
/// Time to print a report and let the bots end. A blocked output must not keep the process alive.
const TIME_TO_FINISH: Duration = Duration::from_secs(8);

static STATE: Mutex<State> = Mutex::new(State { listener: None, received: None });

struct State {
    listener: Option<Arc<AtomicBool>>,
    received: Option<(Signal, Instant)>,
}

/// While it lives, a request to end sets a flag, and the process dies only once the command returns.
#[derive(Debug)]
pub struct EarlyFinish(());

/// Has Ctrl-C, SIGTERM or SIGHUP set `flag`. A second one ends the process at once.
///
/// # Errors
///
/// If the signals cannot be caught.
pub fn finish_early_on_signal(flag: &Arc<AtomicBool>) -> io::Result<EarlyFinish> {
    lock(&STATE).listener = Some(Arc::clone(flag));
    super::listen().map(|()| EarlyFinish(()))
}

impl Drop for EarlyFinish {
    fn drop(&mut self) {
        lock(&STATE).listener = None;
    }
}

/// Whether a signal has asked for an early finish.
pub fn was_interrupted() -> bool {
    lock(&STATE).received.is_some()
}

/// So that a shell or a script can tell that the result is partial.
pub(crate) fn die_if_interrupted() {
    let received = lock(&STATE).received;
    if let Some((signal, _)) = received {
        die_of(signal);
    }
}

/// Acts on a signal that asks the process to end.
pub(super) fn on_request(signal: Signal) {
    let mut state = lock(&STATE);
    match (state.listener.clone(), state.received) {
        (_, Some((_, first))) if first.elapsed() < ECHO_TIME => {}
        (Some(flag), None) => {
            state.received = Some((signal, Instant::now()));
            flag.store(true, Relaxed);
            let _ = thread::Builder::new().spawn(move || {
                thread::sleep(TIME_TO_FINISH);
                die_of(signal)
            });
        }
        _ => die_of(signal),
    }
}
