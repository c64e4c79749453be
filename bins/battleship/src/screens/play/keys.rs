//! The row of keys at the foot of a screen, each of which can be clicked too.

use parlour_term::{Canvas, Gesture, Key, Mouse, key_help};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::screens::scene::KEYS_ROW;

const BUTTON_ROW: u16 = 19;

pub(super) struct Keys {
    /// Each key's name, and what it does.
    row: Vec<(&'static str, &'static str)>,
    /// It stands for Space, where that leads on to the next screen.
    button: Option<Line<'static>>,
}

impl Keys {
    pub(super) fn new(row: &[(&'static str, &'static str)]) -> Self {
        Self { row: row.to_vec(), button: None }
    }

    pub(super) fn with_button(self, label: &str) -> Self {
        Self { button: Some(format!("[  {label}  ]").reversed().bold().into()), ..self }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>) {
        canvas.centre(KEYS_ROW, key_help(&self.row));
        if let Some(button) = &self.button {
            canvas.centre(BUTTON_ROW, button.clone());
        }
    }

    pub(super) fn clicked(&self, mouse: Mouse) -> Option<Key> {
        match (mouse.gesture, mouse.row) {
            (Gesture::Click, BUTTON_ROW) => {
                column_within(self.button.as_ref()?, mouse).map(|_| Key::SPACE)
            }
            (Gesture::Click, KEYS_ROW) => self.key_at(column_within(&key_help(&self.row), mouse)?),
            _ => None,
        }
    }

    fn key_at(&self, column: usize) -> Option<Key> {
        let is_on = |&place: &usize| {
            let end = key_help(&self.row[..=place]).width();
            (end - key_help(&self.row[place..=place]).width()..end).contains(&column)
        };
        match self.row[(0..self.row.len()).find(is_on)?].0 {
            "Space" => Some(Key::SPACE),
            "Esc" => Some(Key::Esc),
            name => name.parse().ok().map(Key::Char),
        }
    }
}

/// Where the mouse is along a line that stands in the middle of its row.
fn column_within(line: &Line<'_>, mouse: Mouse) -> Option<usize> {
    let left = usize::from(Canvas::WIDTH).saturating_sub(line.width()) / 2;
    usize::from(mouse.column).checked_sub(left).filter(|&column| column < line.width())
}
