//! What a whole escape sequence means, in the usual form and in kitty's keyboard protocol.

use super::Input;
use crate::{Arrow, Key, Press};

const SHIFT: u32 = 1;
const CONTROL: u32 = 4;
const CAPS_LOCK: u32 = 64;
const NUM_LOCK: u32 = 128;

const REPEATED: u32 = 2;
const RELEASED: u32 = 3;

/// The numbers between `ESC [` and the final letter: `key:shifted:on_us_layout;held:event;text`.
struct Parameters<'a>(&'a str);

impl Parameters<'_> {
    fn number(&self, group: usize, place: usize) -> Option<u32> {
        self.0.split(';').nth(group)?.split(':').nth(place)?.parse().ok()
    }

    fn character(&self, group: usize, place: usize) -> Option<char> {
        self.number(group, place).and_then(char::from_u32)
    }

    fn key(&self) -> Option<char> {
        self.character(0, 0)
    }

    fn shifted_key(&self) -> Option<char> {
        self.character(0, 1)
    }

    fn key_on_us_layout(&self) -> Option<char> {
        self.character(0, 2)
    }

    /// The modifiers are sent as one more than their bits.
    fn held(&self) -> u32 {
        self.number(1, 0).map_or(0, |sent| sent.saturating_sub(1))
    }

    fn event(&self) -> Option<u32> {
        self.number(1, 1)
    }

    /// What the key types, dead keys and AltGr included.
    fn text(&self) -> Option<char> {
        self.character(2, 0)
    }
}

pub(super) fn meaning(parameters: &str, last: u8) -> Option<Input> {
    let parameters = Parameters(parameters);
    let chord = parameters.held() & !(SHIFT | CAPS_LOCK | NUM_LOCK);
    let key = match (last, chord) {
        _ if parameters.event() == Some(RELEASED) => return None,
        (b'u', CONTROL) => {
            let latin = parameters.key().filter(char::is_ascii).or(parameters.key_on_us_layout());
            return Input::with_control(latin?);
        }
        (b'u', _) if parameters.text().is_some() => Key::printable(parameters.text()?)?,
        (b'u', 0) => kitty_key(&parameters)?,
        (b'A', 0) => Key::Arrow(Arrow::Up),
        (b'B', 0) => Key::Arrow(Arrow::Down),
        (b'C', 0) => Key::Arrow(Arrow::Right),
        (b'D', 0) => Key::Arrow(Arrow::Left),
        _ => return None,
    };
    Some(Input::Press(Press { key, is_repeat: parameters.event() == Some(REPEATED) }))
}

fn kitty_key(parameters: &Parameters<'_>) -> Option<Key> {
    // Keys that type nothing, those of the keypad among them, have codes for private use.
    Some(match parameters.key()? {
        '\x1b' => Key::Esc,
        '\r' | '\u{e046}' => Key::Enter,
        '\x7f' => Key::Backspace,
        '\u{e049}' => Key::Arrow(Arrow::Left),
        '\u{e04a}' => Key::Arrow(Arrow::Right),
        '\u{e04b}' => Key::Arrow(Arrow::Up),
        '\u{e04c}' => Key::Arrow(Arrow::Down),
        '\u{e000}'..='\u{f8ff}' => return None,
        key => Key::printable(typed_by(key, parameters))?,
    })
}

fn typed_by(key: char, parameters: &Parameters<'_>) -> char {
    let [shift, caps_lock] = [SHIFT, CAPS_LOCK].map(|bit| parameters.held() & bit != 0);
    let mut upper_case = key.to_uppercase();
    let capital = upper_case.next().filter(|&first| first != key && upper_case.len() == 0);
    match capital {
        Some(capital) if shift != caps_lock => capital,
        None if shift => parameters.shifted_key().unwrap_or(key),
        _ => key,
    }
}
