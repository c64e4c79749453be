//! Taking the terminal over, and giving it back.

use std::io::{self, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::{env, mem, panic};

use crossterm::event::{
    KeyboardEnhancementFlags, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};

/// Terminals that can say when a key is being held. Asking would delay the first frame, and others
/// may print the request as text.
const REPORTS_REPEATS: [&str; 4] = ["alacritty", "foot", "xterm-ghostty", "xterm-kitty"];

/// Changed only while standard output is locked.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Raw mode on the alternate screen, until this is dropped, a panic or a fatal signal.
pub(crate) struct GameMode(());

impl GameMode {
    pub(crate) fn enter() -> io::Result<Self> {
        static PANIC_HOOK: Once = Once::new();
        PANIC_HOOK.call_once(|| {
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |info| {
                give_back();
                report(info);
            }));
        });
        parlour_command::on_fatal_signal(|| {
            // Never unlocked, so that no frame is drawn over the shell in the moment that is left.
            mem::forget(io::stdout().lock());
            give_back();
        })?;
        let mode = Self(());
        take()?;
        Ok(mode)
    }

    /// Lends the terminal to the shell while `away` runs.
    #[cfg_attr(not(unix), expect(dead_code))]
    pub(crate) fn lend(&self, away: impl FnOnce()) -> io::Result<()> {
        give_back();
        away();
        take()
    }
}

impl Drop for GameMode {
    fn drop(&mut self) {
        give_back();
    }
}

fn reports_repeats() -> bool {
    env::var("TERM").is_ok_and(|term| REPORTS_REPEATS.contains(&term.as_str()))
}

fn take() -> io::Result<()> {
    let mut out = io::stdout().lock();
    terminal::enable_raw_mode()?;
    IS_TAKEN.store(true, SeqCst);
    queue!(out, EnterAlternateScreen, cursor::Hide)?;
    if reports_repeats() {
        queue!(out, PushKeyboardEnhancementFlags(KeyboardEnhancementFlags::all()))?;
    }
    out.flush()
}

/// Errors are ignored: they mean that the terminal has gone.
fn give_back() {
    let mut out = io::stdout().lock();
    if IS_TAKEN.swap(false, SeqCst) {
        let _ = terminal::disable_raw_mode();
        if reports_repeats() {
            let _ = queue!(out, PopKeyboardEnhancementFlags);
        }
        let _ = execute!(out, SetAttribute(Attribute::Reset), LeaveAlternateScreen, cursor::Show);
    }
}
