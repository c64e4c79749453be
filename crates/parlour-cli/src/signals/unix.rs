use std::sync::Arc;
use std::{io, process, thread};

use signal_hook::consts::signal::*;
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::{interruption, is_ignored};

pub(super) type Signal = i32;

/// Those that are sent to a process and end it by default. SIGPROF is left to profilers.
const FATAL: [i32; 10] =
    [SIGHUP, SIGINT, SIGQUIT, SIGABRT, SIGALRM, SIGTERM, SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU];

pub(super) fn listen() -> io::Result<()> {
    // Caught and dropped, so that a file size limit fails the write instead of killing the process.
    signal_hook::flag::register(SIGXFSZ, Arc::default())?;
    let mut signals = Signals::new(FATAL.into_iter().filter(|&signal| !is_ignored(signal)))?;
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            match signal {
                SIGHUP | SIGINT | SIGTERM => interruption::on_request(signal),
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
