//! Reads keys and the mouse without ever blocking for longer than a frame.
//!
//! On Unix the bytes are decoded here. crossterm's reader leaves a long paste half read, waits for
//! ever for the end of a broken sequence, and drops the parts of a kitty key that name the layout.

#[cfg(any(windows, test))]
mod console_key;
#[cfg(any(windows, test))]
mod console_mouse;
#[cfg(any(unix, test))]
mod decoder;
#[cfg(any(unix, test))]
mod mouse_report;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
#[cfg(any(unix, test))]
mod sequence;

pub(crate) use platform::Keyboard;

use crate::{Key, Mouse, Press};

/// Something that the user did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Press(Press),
    /// At a cell of the whole window.
    Mouse(Mouse),
    Interrupt,
    Suspend,
    Resize,
}

impl From<Key> for Input {
    fn from(key: Key) -> Self {
        Self::Press(key.into())
    }
}

impl Input {
    /// What Ctrl and this key do.
    fn with_control(key: char) -> Option<Self> {
        match key.to_ascii_lowercase() {
            'c' => Some(Self::Interrupt),
            'z' => Some(Self::Suspend),
            // Some terminals send Ctrl-H for Backspace.
            'h' => Some(Key::Backspace.into()),
            _ => None,
        }
    }
}
