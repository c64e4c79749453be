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

    pub(crate) fn printable(character: char) -> Option<Self> {
        (!character.is_control()).then_some(Self::Char(character))
    }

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
