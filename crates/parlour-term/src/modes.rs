//! Taking the terminal over, and giving it back.

use std::io::{self, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::{env, mem, panic};

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};

/// Terminals that can say when a key is being held. Asking would delay the first frame, and others
/// may print the request as text.
const REPORTS_REPEATS: [&str; 4] = ["alacritty", "foot", "xterm-ghostty", "xterm-kitty"];

/// Asks for every part of kitty's keyboard protocol, and puts the earlier setting back.
const REPORT_KEYS_IN_FULL: &[u8] = b"\x1b[>31u";
const REPORT_KEYS_AS_BEFORE: &[u8] = b"\x1b[<1u";

/// Changed only while standard output is locked.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);
/// The same.
static HAS_MOUSE: AtomicBool = AtomicBool::new(false);

/// Raw mode on the alternate screen, until this is dropped, a panic or a fatal signal.
pub(crate) struct GameMode {
    uses_mouse: bool,
}

impl GameMode {
    pub(crate) fn enter(uses_mouse: bool) -> io::Result<Self> {
        #[cfg(windows)]
        switch_ansi_on()?;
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
        let mode = Self { uses_mouse };
        take(uses_mouse)?;
        Ok(mode)
    }

    /// Lends the terminal to the shell while `away` runs.
    #[cfg_attr(not(unix), expect(dead_code))]
    pub(crate) fn lend(&self, away: impl FnOnce()) -> io::Result<()> {
        give_back();
        away();
        take(self.uses_mouse)
    }
}

impl Drop for GameMode {
    fn drop(&mut self) {
        give_back();
    }
}

/// Frames are escape codes, which a Windows console prints as text until it is told otherwise.
#[cfg(windows)]
fn switch_ansi_on() -> io::Result<()> {
    if crossterm::ansi_support::supports_ansi() {
        Ok(())
    } else {
        Err(io::Error::other("it has no ANSI mode; use Windows Terminal, or Windows 10 or later"))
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
        out.write_all(REPORT_KEYS_IN_FULL)?;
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
            let _ = out.write_all(REPORT_KEYS_AS_BEFORE);
        }
        let _ = execute!(out, SetAttribute(Attribute::Reset), LeaveAlternateScreen, cursor::Show);
    }
}
