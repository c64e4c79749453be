//! Reads crossterm's events, and keeps those that mean something to a screen.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};

use crate::{Arrow, Gesture, Key, Mouse, Press};

/// So that frames are still drawn during an endless paste.
const MOST_PER_FRAME: usize = 4096;
/// How often the reading thread checks that it is still wanted. crossterm spins through the last
/// millisecond of every poll, so shorter ones would keep an idle screen busy.
const POLL_TIME: Duration = Duration::from_secs(1);
/// How Windows reports AltGr.
const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);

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

/// Polls on a thread of its own. Once crossterm has read half an escape sequence it waits for the
/// rest, whatever the timeout, and that must not stop the clock or the drawing.
pub(crate) struct Events {
    received: Receiver<io::Result<Event>>,
    /// The thread ends when this is dropped.
    _wanted: Arc<()>,
}

impl Events {
    pub(crate) fn start() -> io::Result<Self> {
        // crossterm notices a resize only from its first poll on.
        event::poll(Duration::ZERO)?;
        let (sender, received) = mpsc::sync_channel(MOST_PER_FRAME);
        let wanted = Arc::new(());
        let still_wanted = Arc::downgrade(&wanted);
        thread::Builder::new().spawn(move || {
            while still_wanted.strong_count() > 0 {
                let _ = match event::poll(POLL_TIME) {
                    Ok(false) => continue,
                    Ok(true) => sender.send(event::read()),
                    Err(error) => sender.send(Err(error)),
                };
            }
        })?;
        Ok(Self { received, _wanted: wanted })
    }

    /// All that has come, after waiting up to `timeout` for the first of it.
    pub(crate) fn read(&self, timeout: Duration) -> io::Result<Vec<Input>> {
        let first = self.received.recv_timeout(timeout).ok();
        // crossterm takes a closed terminal for a silent one, and SIGHUP may be ignored.
        if first.is_none() && !io::stdin().is_terminal() {
            return Err(io::Error::other("it has closed"));
        }
        let events = first.into_iter().chain(self.received.try_iter()).take(MOST_PER_FRAME);
        events.filter_map(|event| event.map(input_of).transpose()).collect()
    }
}

fn input_of(event: Event) -> Option<Input> {
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => key_input(key),
        Event::Mouse(mouse) => mouse_input(mouse),
        Event::Resize(..) => Some(Input::Resize),
        _ => None,
    }
}

fn key_input(event: KeyEvent) -> Option<Input> {
    let held = event.modifiers - KeyModifiers::SHIFT;
    let key = match (event.code, held) {
        // The same keys on Cyrillic and Greek keyboards follow the Latin letters.
        (KeyCode::Char('c' | 'C' | 'с' | 'ψ'), KeyModifiers::CONTROL) => {
            return Some(Input::Interrupt);
        }
        (KeyCode::Char('z' | 'Z' | 'я' | 'ζ'), KeyModifiers::CONTROL) => {
            return Some(Input::Suspend);
        }
        // Some terminals send Ctrl-H for Backspace.
        (KeyCode::Char('h'), KeyModifiers::CONTROL) => Key::Backspace,
        (KeyCode::Char(character), _) if character.is_control() => return None,
        // Where AltGr types nothing, the key's own letter is reported.
        (KeyCode::Char(character), ALT_GR) if !character.is_ascii_alphanumeric() => {
            Key::Char(character)
        }
        _ if !held.is_empty() => return None,
        (KeyCode::Char(character), _) => Key::Char(character),
        (KeyCode::Up, _) => Key::Arrow(Arrow::Up),
        (KeyCode::Left, _) => Key::Arrow(Arrow::Left),
        (KeyCode::Down, _) => Key::Arrow(Arrow::Down),
        (KeyCode::Right, _) => Key::Arrow(Arrow::Right),
        (KeyCode::Enter, _) => Key::Enter,
        (KeyCode::Backspace, _) => Key::Backspace,
        (KeyCode::Esc, _) => Key::Esc,
        _ => return None,
    };
    Some(Input::Press(Press { key, is_repeat: event.kind == KeyEventKind::Repeat }))
}

fn mouse_input(MouseEvent { kind, column, row, .. }: MouseEvent) -> Option<Input> {
    let gesture = match kind {
        MouseEventKind::Down(MouseButton::Left) => Gesture::Click,
        MouseEventKind::Down(MouseButton::Right) => Gesture::RightClick,
        MouseEventKind::Moved | MouseEventKind::Drag(_) => Gesture::Move,
        MouseEventKind::ScrollUp => Gesture::WheelUp,
        MouseEventKind::ScrollDown => Gesture::WheelDown,
        _ => return None,
    };
    Some(Input::Mouse(Mouse { gesture, column, row }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn alt_gr_types_and_other_chords_do_not() {
        let chord = |character, held| key_input(KeyEvent::new(KeyCode::Char(character), held));
        let typed = |character| Some(Input::Press(Key::Char(character).into()));
        assert_eq!(chord('ł', ALT_GR), typed('ł'));
        assert_eq!(chord('Ą', ALT_GR | KeyModifiers::SHIFT), typed('Ą'));
        assert_eq!(chord('c', KeyModifiers::CONTROL), Some(Input::Interrupt));
        assert_eq!([chord('w', ALT_GR), chord('w', KeyModifiers::ALT)], [None; 2]);
        assert_eq!(chord('\u{9b}', KeyModifiers::NONE), None);
    }

    #[test]
    fn a_button_clicks_on_its_way_down_only() {
        let at = |kind| MouseEvent { kind, column: 4, row: 2, modifiers: KeyModifiers::NONE };
        let click = Input::Mouse(Mouse { gesture: Gesture::Click, column: 4, row: 2 });
        assert_eq!(mouse_input(at(MouseEventKind::Down(MouseButton::Left))), Some(click));
        assert_eq!(mouse_input(at(MouseEventKind::Up(MouseButton::Left))), None);
    }
}
