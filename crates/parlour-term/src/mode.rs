//! Taking the terminal over, and giving it back.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Once};
use std::{env, mem, panic};

use crossterm::event::{
    DisableMouseCapture, EnableMouseCapture, KeyboardEnhancementFlags, PopKeyboardEnhancementFlags,
    PushKeyboardEnhancementFlags,
};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};

/// Terminals that can say when a key is being held. Asking would delay the first frame, and others
/// may print the request as text.
const REPORTS_REPEATS: [&str; 4] = ["alacritty", "foot", "xterm-ghostty", "xterm-kitty"];

/// Letters are left to come as text: crossterm would lose what AltGr and dead keys type.
const KEY_REPORTS: KeyboardEnhancementFlags = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
    .union(KeyboardEnhancementFlags::REPORT_EVENT_TYPES);

/// Changed only while standard output is locked.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);
/// The same.
static HAS_MOUSE: AtomicBool = AtomicBool::new(false);

/// Raw mode on the alternate screen, until this is dropped, a panic or a fatal signal.
pub(crate) struct GameMode {
    uses_mouse: bool,
    /// The process was stopped, so a shell may have changed the terminal's mode and screen.
    was_stopped: Arc<AtomicBool>,
}

impl GameMode {
    pub(crate) fn enter(uses_mouse: bool) -> io::Result<Self> {
        static PANIC_HOOK: Once = Once::new();
        PANIC_HOOK.call_once(|| {
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |info| {
                give_back();
                report(info);
            }));
        });
        parlour_cli::on_fatal_signal(|| {
            // Never unlocked, so that no frame is drawn over the shell in the moment that is left.
            mem::forget(io::stdout().lock());
            give_back();
        })?;
        let mode = Self { uses_mouse, was_stopped: Arc::default() };
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGCONT, Arc::clone(&mode.was_stopped))?;
        take(uses_mouse)?;
        Ok(mode)
    }

    /// Does what Ctrl-Z does outside raw mode: stops the whole job until `fg`.
    ///
    /// SIGTSTP is never caught, so the system discards it where no shell could continue the job.
    pub(crate) fn suspend(&self) -> io::Result<()> {
        #[cfg(unix)]
        {
            give_back();
            self.was_stopped.store(true, SeqCst);
            rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        }
        Ok(())
    }

    /// Takes the terminal again if the process was stopped, and says whether it was.
    pub(crate) fn take_back_after_stop(&self) -> io::Result<bool> {
        let was_stopped = self.was_stopped.swap(false, SeqCst);
        if was_stopped {
            give_back();
            take(self.uses_mouse)?;
        }
        Ok(was_stopped)
    }
}

impl Drop for GameMode {
    fn drop(&mut self) {
        give_back();
    }
}

fn reports_repeats() -> bool {
    cfg!(unix) && env::var("TERM").is_ok_and(|term| REPORTS_REPEATS.contains(&term.as_str()))
}

fn take(uses_mouse: bool) -> io::Result<()> {
    let mut out = io::stdout().lock();
    terminal::enable_raw_mode()?;
    IS_TAKEN.store(true, SeqCst);
    queue!(out, EnterAlternateScreen, cursor::Hide)?;
    if reports_repeats() {
        queue!(out, PushKeyboardEnhancementFlags(KEY_REPORTS))?;
    }
    if uses_mouse {
        HAS_MOUSE.store(true, SeqCst);
        queue!(out, EnableMouseCapture)?;
    }
    out.flush()
}

/// Errors are ignored: they mean that the terminal has gone.
fn give_back() {
    let mut out = io::stdout().lock();
    // First, because on Windows this puts back the mode that it found, which was raw.
    if HAS_MOUSE.swap(false, SeqCst) {
        let _ = execute!(out, DisableMouseCapture);
        // Reports that are still unread would be typed into the shell.
        #[cfg(unix)]
        let _ = rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush);
    }
    if IS_TAKEN.swap(false, SeqCst) {
        let _ = terminal::disable_raw_mode();
        if reports_repeats() {
            let _ = queue!(out, PopKeyboardEnhancementFlags);
        }
        let _ = execute!(out, SetAttribute(Attribute::Reset), LeaveAlternateScreen, cursor::Show);
    }
}
