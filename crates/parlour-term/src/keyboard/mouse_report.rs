//! The three forms in which terminals report the mouse. All count cells from 1.

use super::Input;
use crate::{Gesture, Mouse};

/// Shift, Alt and Ctrl.
const MODIFIERS: u16 = 4 | 8 | 16;
/// What the older forms add to a number, to make it a printable byte.
const OFFSET: u16 = 32;

/// `ESC [ < button ; column ; row M`, or rxvt's, which has no `<`.
pub(super) fn in_digits(parameters: &str) -> Option<Input> {
    let (numbers, offset) = parameters.strip_prefix('<').map_or((parameters, OFFSET), |n| (n, 0));
    let mut numbers = numbers.split(';').map(|number| number.parse::<u16>().ok());
    meaning(numbers.next()??.checked_sub(offset)?, numbers.next()??, numbers.next()??)
}

/// The three bytes after `ESC [ M`.
pub(super) fn in_bytes(bytes: [u8; 3]) -> Option<Input> {
    let [button, column, row] = bytes.map(|byte| u16::from(byte).checked_sub(OFFSET));
    meaning(button?, column?, row?)
}

fn meaning(button: u16, column: u16, row: u16) -> Option<Input> {
    let gesture = match button & !MODIFIERS {
        0 => Gesture::Click,
        2 => Gesture::RightClick,
        32..=35 => Gesture::Move,
        64 => Gesture::WheelUp,
        65 => Gesture::WheelDown,
        _ => return None,
    };
    Some(Input::Mouse(Mouse { gesture, column: column.checked_sub(1)?, row: row.checked_sub(1)? }))
}
