//! The signals that end a command: clean-ups run first, and a long run may report what it has.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use std::{io, mem, thread};

use parking_lot::Mutex;
use platform::{Signal, die_of};

/// A clean-up can block, on a stalled terminal for one, and the process must still end.
const PATIENCE: Duration = Duration::from_millis(400);
/// Wrappers such as `timeout` pass one signal on twice. A later one is the user insisting.
const ECHO_TIME: Duration = Duration::from_millis(300);
/// Time to print a report and let the bots end. A blocked output must not keep the process alive.
const TIME_TO_FINISH: Duration = Duration::from_secs(8);

type CleanUp = Box<dyn FnOnce() + Send>;

/// Locked for good once a signal has come.
static CLEAN_UPS: Mutex<Vec<CleanUp>> = Mutex::new(Vec::new());
static STATE: Mutex<State> = Mutex::new(State { listener: None, received: None });

struct State {
    listener: Option<Arc<AtomicBool>>,
    received: Option<(Signal, Instant)>,
}

/// Has `clean_up` run before the process dies of a signal, or on Windows of Ctrl-C or a closed console.
///
/// # Errors
///
/// If the signals cannot be caught.
pub fn on_fatal_signal(clean_up: impl FnOnce() + Send + 'static) -> io::Result<()> {
    listen()?;
    CLEAN_UPS.lock().push(Box::new(clean_up));
    Ok(())
}

fn listen() -> io::Result<()> {
    static IS_LISTENING: Mutex<bool> = Mutex::new(false);
    let mut is_listening = IS_LISTENING.lock();
    if !*is_listening {
        platform::listen()?;
        *is_listening = true;
    }
    Ok(())
}

/// Never returns once a signal has come, so that errors which the clean-up causes go unreported.
pub(crate) fn block_if_dying() {
    drop(CLEAN_UPS.lock());
}

/// The last thing that the process does.
fn clean_up() {
    let mut clean_ups = CLEAN_UPS.lock();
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

/// While it lives, a request to end sets a flag, and the process dies only once the command returns.
#[derive(Debug)]
pub struct EarlyFinish(());

/// Has Ctrl-C, SIGTERM or SIGHUP set `flag`. A second one ends the process at once.
///
/// # Errors
///
/// If the signals cannot be caught.
pub fn finish_early_on_signal(flag: &Arc<AtomicBool>) -> io::Result<EarlyFinish> {
    STATE.lock().listener = Some(Arc::clone(flag));
    listen().map(|()| EarlyFinish(()))
}

impl Drop for EarlyFinish {
    fn drop(&mut self) {
        STATE.lock().listener = None;
    }
}

/// Whether a signal has asked for an early finish.
pub fn was_interrupted() -> bool {
    STATE.lock().received.is_some()
}

/// So that a shell or a script can tell that the result is partial.
pub(crate) fn die_if_interrupted() {
    let received = STATE.lock().received;
    if let Some((signal, _)) = received {
        die_of(signal);
    }
}

/// Acts on a signal that asks the process to end.
fn on_request(signal: Signal) {
    let mut state = STATE.lock();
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

#[cfg(unix)]
mod platform {
    use std::sync::{Arc, LazyLock};
    use std::{fs, io, process, thread};

    use signal_hook::consts::signal::*;
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    pub(super) type Signal = i32;

    /// Those that are sent to a process and end it by default. SIGPROF is left to profilers.
    const FATAL: [Signal; 10] =
        [SIGHUP, SIGINT, SIGQUIT, SIGABRT, SIGALRM, SIGTERM, SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU];

    /// Whether the process was started to ignore `signal`, as `nohup` and a script's `&` arrange.
    ///
    /// The first call must come before any signal is caught. Only Linux tells without `unsafe`.
    /// Elsewhere SIGHUP counts as ignored, so that we leave it as it is and `nohup` works.
    fn is_ignored(signal: i32) -> bool {
        static MASK: LazyLock<Option<u128>> = LazyLock::new(|| {
            let status = fs::read_to_string("/proc/self/status").ok()?;
            let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
            u128::from_str_radix(mask.trim(), 16).ok()
        });
        MASK.map_or(signal == SIGHUP, |mask| mask & 1 << (signal - 1) != 0)
    }

    pub(super) fn listen() -> io::Result<()> {
        // Caught and dropped, so that a file size limit fails the write instead of killing the process.
        signal_hook::flag::register(SIGXFSZ, Arc::default())?;
        // While this is ignored, the system throws away the exit status of every program that we run.
        if is_ignored(SIGCHLD) {
            signal_hook::flag::register(SIGCHLD, Arc::default())?;
        }
        let mut signals = Signals::new(FATAL.into_iter().filter(|&signal| !is_ignored(signal)))?;
        thread::Builder::new().spawn(move || {
            for signal in signals.forever() {
                match signal {
                    SIGHUP | SIGINT | SIGTERM => super::on_request(signal),
                    _ => die_of(signal),
                }
            }
        })?;
        Ok(())
    }

    pub(super) fn die_of(signal: Signal) -> ! {
        super::clean_up();
        let _ = emulate_default_handler(signal);
        process::exit(128 + signal)
    }
}

#[cfg(windows)]
mod platform {
    use std::{io, process};

    /// `STATUS_CONTROL_C_EXIT`, with which Windows itself ends an interrupted program.
    const INTERRUPTED: i32 = 0xC000_013A_u32.cast_signed();

    /// Ctrl-C, Ctrl-Break and a closed console are not told apart.
    #[derive(Clone, Copy)]
    pub(super) struct Signal;

    pub(super) fn listen() -> io::Result<()> {
        ctrlc::set_handler(|| super::on_request(Signal)).map_err(io::Error::other)
    }

    pub(super) fn die_of(_: Signal) -> ! {
        super::clean_up();
        process::exit(INTERRUPTED)
    }
}
