//! The row of keys at the foot of a screen, each of which can be clicked too.

use parlour_term::{Canvas, Gesture, Key, Mouse, key_help};
use ratatui::layout::Size as Area;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::screens::page::Foot;
use crate::screens::scene::draw_foot;

pub(super) struct Keys {
    /// Each key's name, and what it does.
    row: Vec<(&'static str, &'static str)>,
    button: Option<Button>,
}

/// It stands for the key that leads on.
struct Button {
    place: Foot,
    label: Line<'static>,
    key: Key,
}

impl Keys {
    pub(super) fn new(row: &[(&'static str, &'static str)]) -> Self {
        Self { row: row.to_vec(), button: None }
    }

    pub(super) fn with_button(self, place: Foot, label: &str, key: Key) -> Self {
        let label = format!("[  {label}  ]").reversed().bold().into();
        Self { button: Some(Button { place, label, key }), ..self }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>) {
        draw_foot(canvas, Foot::Keys, key_help(&self.row));
        if let Some(button) = &self.button {
            draw_foot(canvas, button.place, button.label.clone());
        }
    }

    pub(super) fn clicked(&self, mouse: Mouse, canvas: Area) -> Option<Key> {
        // Where the click is along a line that stands in the middle of its row.
        let along = |place: Foot, line: &Line<'_>| {
            let left = usize::from(canvas.width).saturating_sub(line.width()) / 2;
            let column = usize::from(mouse.column).checked_sub(left)?;
            let is_on_row = mouse.gesture == Gesture::Click && mouse.row == place.row(canvas);
            (is_on_row && column < line.width()).then_some(column)
        };
        match &self.button {
            Some(button) if along(button.place, &button.label).is_some() => Some(button.key),
            _ => self.key_at(along(Foot::Keys, &key_help(&self.row))?),
        }
    }

    fn key_at(&self, column: usize) -> Option<Key> {
        let is_on = |&place: &usize| {
            let end = key_help(&self.row[..=place]).width();
            (end - key_help(&self.row[place..=place]).width()..end).contains(&column)
        };
        match self.row[(0..self.row.len()).find(is_on)?].0 {
            "Space" => Some(Key::SPACE),
            "Enter" => Some(Key::Enter),
            "Esc" => Some(Key::Esc),
            name => name.parse().ok().map(Key::Char),
        }
    }
}
