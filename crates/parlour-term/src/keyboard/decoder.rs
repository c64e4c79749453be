//! From a terminal's bytes to keys.
//!
//! Over a slow link an arrow's `ESC [ A` can come in pieces, which must not read as Esc, `[` and a
//! step to the left. Yet a sequence that never ends must not swallow the keys after it.

use std::mem;
use std::time::Duration;

use super::{Input, mouse_report, sequence};
use crate::Key;

const ESC: u8 = 0x1b;
const DELETE: u8 = 0x7f;
/// How long an Esc is held back in case the rest of a sequence follows.
const ESC_DELAY: Duration = Duration::from_millis(100);
/// After this much silence, nothing more belongs to what came before.
const LONGEST_GAP: Duration = Duration::from_secs(2);
/// Far more than any key's sequence has.
const MOST_PARAMETER_BYTES: usize = 64;

#[derive(Debug, Default)]
pub(super) struct Decoder {
    state: State,
    silence: Duration,
}

#[derive(Debug, Default)]
enum State {
    #[default]
    BetweenKeys,
    InCharacter(Vec<u8>),
    HoldingEsc,
    /// The Esc has been acted on, but the rest of a sequence may still be on its way.
    AfterEsc,
    /// With the parameters so far.
    InSequence(String),
    /// With the bytes so far of a report in the oldest form, which look like keys.
    InMouseReport(Vec<u8>),
}

/// Whether a byte came together with the one before it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrival {
    Together,
    Later,
}

impl Decoder {
    /// Takes the bytes of one read.
    pub(super) fn feed(&mut self, bytes: &[u8]) -> Vec<Input> {
        self.silence = Duration::ZERO;
        let mut inputs = Vec::new();
        for (place, &byte) in bytes.iter().enumerate() {
            let arrival = if place == 0 { Arrival::Later } else { Arrival::Together };
            self.state = mem::take(&mut self.state).next(byte, arrival, &mut inputs);
        }
        inputs
    }

    /// Notes a wait in which nothing came, which may show that an Esc stood alone.
    pub(super) fn note_silence(&mut self, time: Duration) -> Option<Input> {
        self.silence += time;
        if matches!(self.state, State::HoldingEsc) && self.silence >= ESC_DELAY {
            self.state = State::AfterEsc;
            return Some(Key::Esc.into());
        }
        if self.silence >= LONGEST_GAP {
            self.state = State::BetweenKeys;
        }
        None
    }
}

impl State {
    fn next(self, byte: u8, arrival: Arrival, inputs: &mut Vec<Input>) -> Self {
        match (self, byte) {
            // A late O is more likely the start of a name.
            (Self::HoldingEsc, b'[' | b'O') | (Self::AfterEsc, b'[') => {
                Self::InSequence(String::new())
            }
            // This is a key with Alt held.
            (Self::HoldingEsc, b' '..) if arrival == Arrival::Together => Self::BetweenKeys,
            (Self::HoldingEsc, _) => {
                inputs.push(Key::Esc.into());
                Self::begin_key(byte, inputs)
            }
            // The Linux console's function keys have a second bracket.
            (Self::InSequence(mut parameters), b'0'..=b'?' | b'[')
                if parameters.len() < MOST_PARAMETER_BYTES =>
            {
                parameters.push(byte.into());
                Self::InSequence(parameters)
            }
            (Self::InSequence(parameters), b'M')
                if parameters.is_empty() && arrival == Arrival::Together =>
            {
                Self::InMouseReport(Vec::new())
            }
            // A small m is a button on its way up.
            (Self::InSequence(parameters), b'M' | b'm') if parameters.contains(['<', ';']) => {
                inputs.extend(mouse_report::in_digits(&parameters).filter(|_| byte == b'M'));
                Self::BetweenKeys
            }
            // A cell too far out for a byte is sent as 0.
            (Self::InMouseReport(mut bytes), 0 | b' '..) => {
                bytes.push(byte);
                let Ok(report) = bytes[..].try_into() else { return Self::InMouseReport(bytes) };
                inputs.extend(mouse_report::in_bytes(report));
                Self::BetweenKeys
            }
            (Self::InSequence(parameters), _) if ends_sequence(byte, arrival) => {
                if !parameters.starts_with('[') {
                    inputs.extend(sequence::meaning(&parameters, byte));
                }
                Self::BetweenKeys
            }
            (Self::InCharacter(mut bytes), 0x80..=0xbf) => {
                bytes.push(byte);
                Self::finish_character(bytes, inputs)
            }
            _ => Self::begin_key(byte, inputs),
        }
    }

    fn begin_key(byte: u8, inputs: &mut Vec<Input>) -> Self {
        match byte {
            ESC => return Self::HoldingEsc,
            b'\r' => inputs.push(Key::Enter.into()),
            DELETE => inputs.push(Key::Backspace.into()),
            1..=26 => inputs.extend(Input::with_control(char::from(b'a' + byte - 1))),
            _ => return Self::finish_character(vec![byte], inputs),
        }
        Self::BetweenKeys
    }

    fn finish_character(bytes: Vec<u8>, inputs: &mut Vec<Input>) -> Self {
        match str::from_utf8(&bytes) {
            Ok(text) => inputs.extend(text.chars().filter_map(Key::printable).map(Input::from)),
            Err(error) if error.error_len().is_none() => return Self::InCharacter(bytes),
            Err(_) => {}
        }
        Self::BetweenKeys
    }
}

/// After a gap, only what ends a common key's sequence is taken for the end of this one.
fn ends_sequence(byte: u8, arrival: Arrival) -> bool {
    match arrival {
        Arrival::Together => (b'@'..=b'~').contains(&byte),
        Arrival::Later => b"ABCDFH~u".contains(&byte),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In `typed`, `^` is Esc, `|` is a break between two reads, and `.` is one of 60 ms.
    fn decoded(typed: &str) -> String {
        let mut decoder = Decoder::default();
        let mut inputs = Vec::new();
        for piece in typed.replace('^', "\x1b").split_inclusive(['|', '.']) {
            match piece.trim_end_matches(['|', '.']) {
                "" => {}
                bytes => inputs.extend(decoder.feed(bytes.as_bytes())),
            }
            if piece.ends_with('.') {
                inputs.extend(decoder.note_silence(Duration::from_millis(60)));
            }
        }
        inputs.into_iter().map(written).collect()
    }

    fn written(input: Input) -> String {
        if let Input::Mouse(mouse) = input {
            return format!("<{:?} {} {}>", mouse.gesture, mouse.column, mouse.row);
        }
        let Input::Press(press) = input else { return format!("<{input:?}>") };
        let key = match press.key {
            Key::Char(character) => character.to_string(),
            Key::Esc => "^".to_owned(),
            Key::Arrow(arrow) => format!("<{arrow:?}>"),
            other => format!("<{other:?}>"),
        };
        if press.is_repeat { key + "+" } else { key }
    }

    #[track_caller]
    fn check(cases: &[(&str, &str)]) {
        for (typed, expected) in cases {
            assert_eq!(decoded(typed), *expected, "{typed:?}");
        }
    }

    #[test]
    fn pieces_of_a_sequence_never_become_letters() {
        check(&[
            ("^.[Aw", "<Up>w"),
            ("^O|Dw", "<Left>w"),
            ("^[1;5.Dw", "w"),
            ("^....[Aw", "^<Up>w"),
            ("^[....Aw", "<Up>w"),
            ("^[[A^[15~^[a^ww", "w"),
        ]);
    }

    #[test]
    fn a_real_esc_gets_through_in_order() {
        check(&[("^.", ""), ("^..Ola", "^Ola"), ("^^^..", "^^^"), ("a^| w[A", "a^ w[A")]);
    }

    #[test]
    fn an_unfinished_sequence_swallows_no_key() {
        check(&[
            ("^[1|w", "w"),
            ("^[1 ", " "),
            ("^[1\x03", "<Interrupt>"),
            ("^[1^..", "^"),
            ("^[200~w\x03", "w<Interrupt>"),
            (&format!("^[1{}A", ".".repeat(34)), "A"),
        ]);
    }

    #[test]
    fn the_mouse_is_read_in_every_form_and_never_as_keys() {
        check(&[
            ("^[<0;5;3M^[<0;5;3mw", "<Click 4 2>w"),
            ("^[<35;300;1|M^[<18;1;1M^[<2;1;1|m", "<Move 299 0><RightClick 0 0>"),
            ("^[<64;1;1M^[<65;1;1M", "<WheelUp 0 0><WheelDown 0 0>"),
            ("^[32;5;3M^[35;5;3M", "<Click 4 2>"),
            ("^[M %|#^[M#%#^[M \0#w", "<Click 4 2>w"),
            ("^[<0;0;0M^[<0;5M^[<0;99999;1M^[M \x03", "<Interrupt>"),
        ]);
    }

    #[test]
    fn kitty_keys_follow_the_layout_and_the_locks() {
        check(&[
            ("^[1089::99;5u", "<Interrupt>"),
            ("^[1103::122;133u", "<Suspend>"),
            // On a Dvorak layout the letter counts, not the place.
            ("^[106::99;5u^[99::105;5u", "<Interrupt>"),
            ("^[97;65u^[97:65;2u^[97:65;66u^[49:33;66u^[49;65u^[1092;65u", "AAa!1Ф"),
            ("^[113;1;64u^[0;;233u", "@é"),
            ("^[119;1:2u^[119;1:3u^[119;3u^[57441;2u", "w+"),
            ("^[27u^[13u^[57414u^[127u^[57419u", "^<Enter><Enter><Backspace><Up>"),
        ]);
    }

    #[test]
    fn a_character_may_come_in_pieces_and_a_broken_one_is_dropped() {
        let mut decoder = Decoder::default();
        let inputs = [&b"\xe9\xbe"[..], b"\x8d\xe9w\xff\xc2\x9b"].map(|bytes| decoder.feed(bytes));
        assert_eq!(inputs.concat(), ['龍', 'w'].map(|character| Key::Char(character).into()));
    }
}
