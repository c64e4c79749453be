//! What several screens share.

use std::time::Duration;

use parlour_term::Canvas;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

pub(super) const MESSAGE_ROW: u16 = 21;
pub(super) const LEGEND_ROW: u16 = 22;
pub(super) const KEYS_ROW: u16 = 23;

/// In place of the screen's own line of keys.
pub(crate) fn draw_the_six_keys(canvas: &mut Canvas<'_>) {
    let line = "This game has six keys: W, A, S, D, Space and Esc.";
    let row = format!("{line:^0$}", Canvas::WIDTH.into());
    canvas.put(0, KEYS_ROW, Span::styled(row, Style::reset().bold()));
}

pub(super) fn clock(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// As much of a message as fits a panel.
pub(super) fn wrapped(text: &str) -> Vec<String> {
    const COLUMNS: usize = 70;
    const LINES: usize = 4;
    textwrap::wrap(text, COLUMNS).into_iter().take(LINES).map(String::from).collect()
}

/// A row of a menu, of one width whether or not it is selected.
pub(super) fn menu_item(label: &str, columns: usize, is_selected: bool) -> Line<'static> {
    if is_selected {
        format!(" > {label:<columns$}").reversed().bold().into()
    } else {
        format!("   {label:<columns$}").into()
    }
}
