//! Keys and the mouse, as a screen gets them.

use ratatui::layout::Size;

/// A key that a screen may care about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A printable character, the space included.
    Char(char),
    /// An arrow key.
    Arrow(Arrow),
    /// Enter.
    Enter,
    /// Backspace.
    Backspace,
    /// Esc on its own.
    Esc,
}

/// A way to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    /// W.
    Up,
    /// A.
    Left,
    /// S.
    Down,
    /// D.
    Right,
}

impl Key {
    /// The space bar.
    pub const SPACE: Self = Self::Char(' ');

    /// The way that W, A, S or D stands for, in either case.
    pub fn wasd(self) -> Option<Arrow> {
        let Self::Char(character) = self else { return None };
        // The same keys on Russian, Ukrainian and Greek keyboards follow each Latin letter.
        match character.to_lowercase().next()? {
            'w' | 'ц' | 'ς' => Some(Arrow::Up),
            'a' | 'ф' | 'α' => Some(Arrow::Left),
            's' | 'ы' | 'і' | 'σ' => Some(Arrow::Down),
            'd' | 'в' | 'δ' => Some(Arrow::Right),
            _ => None,
        }
    }

    /// The way of an arrow key, or of its letter in WASD.
    pub fn arrow(self) -> Option<Arrow> {
        if let Self::Arrow(arrow) = self { Some(arrow) } else { self.wasd() }
    }

    /// The same key without Shift or Caps Lock.
    #[must_use]
    pub fn in_lower_case(self) -> Self {
        match self {
            Self::Char(character) => Self::Char(character.to_ascii_lowercase()),
            other => other,
        }
    }
}

/// A key going down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    /// Which key.
    pub key: Key,
    /// Whether the terminal says that the key is being held. Most terminals never say.
    pub is_repeat: bool,
}

impl From<Key> for Press {
    fn from(key: Key) -> Self {
        Self { key, is_repeat: false }
    }
}

/// Something that the mouse did, at a cell of the [`Canvas`](crate::Canvas).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mouse {
    /// What it did.
    pub gesture: Gesture,
    /// Counted from 0.
    pub column: u16,
    /// Counted from 0.
    pub row: u16,
}

/// What a mouse can do. Not every terminal reports more than a click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// It came to the cell.
    Move,
    /// The left button went down.
    Click,
    /// The right button went down.
    RightClick,
    /// The wheel turned away from the user.
    WheelUp,
    /// The wheel turned towards the user.
    WheelDown,
}

impl Mouse {
    /// From a cell of the whole window to one of the canvas in its middle, unless it is outside.
    pub(crate) fn on_canvas(self, canvas: Size, window: Size) -> Option<Self> {
        let within = |place: u16, whole: u16, part: u16| {
            place.checked_sub(whole.checked_sub(part)? / 2).filter(|&place| place < part)
        };
        Some(Self {
            column: within(self.column, window.width, canvas.width)?,
            row: within(self.row, window.height, canvas.height)?,
            ..self
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_middle_of_a_large_window_counts() {
        let click = |column, row| Mouse { gesture: Gesture::Click, column, row };
        let (canvas, window) = (Size::new(80, 24), Size::new(101, 30));
        assert_eq!(click(10, 3).on_canvas(canvas, window), Some(click(0, 0)));
        assert_eq!(click(89, 26).on_canvas(canvas, window), Some(click(79, 23)));
        for outside in [click(9, 3), click(10, 2), click(90, 26), click(89, 27)] {
            assert_eq!(outside.on_canvas(canvas, window), None);
        }
        assert_eq!(click(0, 0).on_canvas(canvas, Size::new(79, 24)), None);
        assert_eq!(click(99, 29).on_canvas(Size::new(99, 30), window), Some(click(98, 29)));
    }
}
