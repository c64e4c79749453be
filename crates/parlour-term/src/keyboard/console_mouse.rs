//! The mouse of a Windows console.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};

use super::Input;
use crate::{Gesture, Mouse};

pub(super) fn meaning(MouseEvent { kind, column, row, .. }: MouseEvent) -> Option<Input> {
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
    use crossterm::event::KeyModifiers;

    use super::*;

    #[test]
    fn a_button_clicks_on_its_way_down_only() {
        let at = |kind| MouseEvent { kind, column: 4, row: 2, modifiers: KeyModifiers::NONE };
        let click = Mouse { gesture: Gesture::Click, column: 4, row: 2 };
        assert_eq!(meaning(at(MouseEventKind::Down(MouseButton::Left))), Some(Input::Mouse(click)));
        assert_eq!(meaning(at(MouseEventKind::Up(MouseButton::Left))), None);
    }
}
