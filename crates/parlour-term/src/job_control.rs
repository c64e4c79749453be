//! Ctrl-Z and `fg`.

pub(crate) use platform::JobControl;

#[cfg(unix)]
mod platform {
    use std::io;
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

    use parlour_cli::is_ignored;
    use rustix::process::{Signal, getpgrp, kill_current_process_group};
    use rustix::termios::tcgetpgrp;
    use signal_hook::consts::{SIGCONT, SIGSTOP, SIGTSTP};
    use signal_hook::low_level::raise;

    use crate::modes::GameMode;

    pub(crate) struct JobControl {
        asked_to_stop: Arc<AtomicBool>,
        continued: Arc<AtomicBool>,
    }

    impl JobControl {
        pub(crate) fn start() -> io::Result<Self> {
            let this = Self { asked_to_stop: Arc::default(), continued: Arc::default() };
            if !is_ignored(SIGTSTP) {
                signal_hook::flag::register(SIGTSTP, Arc::clone(&this.asked_to_stop))?;
            }
            signal_hook::flag::register(SIGCONT, Arc::clone(&this.continued))?;
            Ok(this)
        }

        /// Stops until `fg` if the key or a signal asks for it, and says whether the shell may have had the screen.
        pub(crate) fn suspend_if_asked(&self, by_key: bool, mode: &GameMode) -> io::Result<bool> {
            let stops = by_key || self.asked_to_stop.load(SeqCst);
            if !stops && !self.continued.load(SeqCst) {
                return Ok(false);
            }
            mode.lend(|| {
                // In raw mode the terminal signals nobody, and the shell waits for a wrapper script too.
                if by_key && tcgetpgrp(io::stdin()) == Ok(getpgrp()) {
                    let _ = kill_current_process_group(Signal::TSTP);
                }
                if stops {
                    let _ = raise(SIGSTOP);
                }
            })?;
            self.asked_to_stop.store(false, SeqCst);
            self.continued.store(false, SeqCst);
            Ok(true)
        }
    }
}

#[cfg(not(unix))]
mod platform {
    use std::io;

    use crate::modes::GameMode;

    pub(crate) struct JobControl;

    impl JobControl {
        pub(crate) fn start() -> io::Result<Self> {
            Ok(Self)
        }

        pub(crate) fn suspend_if_asked(&self, _: bool, _: &GameMode) -> io::Result<bool> {
            Ok(false)
        }
    }
}
