//! The keys of a Windows console.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::Input;
use crate::{Arrow, Key};

/// How Windows reports AltGr.
const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);

pub(super) fn meaning(event: KeyEvent) -> Option<Input> {
    let held = event.modifiers - KeyModifiers::SHIFT;
    let key = match (event.code, held) {
        _ if event.kind == KeyEventKind::Release => return None,
        (KeyCode::Char(key), KeyModifiers::CONTROL) => return Input::with_control(key),
        // Where AltGr types nothing, the key's own letter is reported.
        (KeyCode::Char(character), ALT_GR) if !character.is_ascii_alphanumeric() => {
            Key::printable(character)?
        }
        _ if !held.is_empty() => return None,
        (KeyCode::Char(character), _) => Key::printable(character)?,
        (KeyCode::Up, _) => Key::Arrow(Arrow::Up),
        (KeyCode::Left, _) => Key::Arrow(Arrow::Left),
        (KeyCode::Down, _) => Key::Arrow(Arrow::Down),
        (KeyCode::Right, _) => Key::Arrow(Arrow::Right),
        (KeyCode::Enter, _) => Key::Enter,
        (KeyCode::Backspace, _) => Key::Backspace,
        (KeyCode::Esc, _) => Key::Esc,
        _ => return None,
    };
    Some(key.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn alt_gr_types_and_other_chords_do_not() {
        let chord = |character, held| meaning(KeyEvent::new(KeyCode::Char(character), held));
        assert_eq!(chord('ł', ALT_GR), Some(Key::Char('ł').into()));
        assert_eq!(chord('Ą', ALT_GR | KeyModifiers::SHIFT), Some(Key::Char('Ą').into()));
        assert_eq!(chord('c', KeyModifiers::CONTROL), Some(Input::Interrupt));
        assert_eq!([chord('w', ALT_GR), chord('w', KeyModifiers::ALT)], [None; 2]);
    }
}
