//! Drawing. Every glyph is ASCII, and colour only repeats what the glyphs say.

mod aftermath;
mod effects;
mod ending;
mod field;
mod help;
mod high_scores;
mod message;
mod palette;
mod panels;
mod proof;
mod tile;
mod title;
mod walk;

use std::time::Duration;

pub(crate) use field::draw_stakes;
pub(crate) use help::{HELP_PAGES, draw_help};
pub(crate) use high_scores::draw_high_scores;
pub(crate) use panels::{draw_game_over, draw_naming, draw_pause, draw_summary};
use parlour_term::Canvas;
use ratatui::style::Stylize;
pub(crate) use title::draw_title;

use crate::app::Walk;

const MESSAGE_ROW: u16 = 21;
const LEGEND_ROW: u16 = 22;
const KEYS_ROW: u16 = 23;

pub(crate) fn draw_level(canvas: &mut Canvas<'_>, walk: &Walk) {
    if walk.is_over() {
        aftermath::draw_aftermath(canvas, walk);
    } else {
        walk::draw_walk(canvas, walk);
    }
}

/// In place of the screen's own line of keys.
pub(crate) fn draw_the_six_keys(canvas: &mut Canvas<'_>) {
    let line = "This game has six keys: W, A, S, D, Space and Esc.";
    canvas.put(0, KEYS_ROW, format!("{line:^0$}", Canvas::WIDTH.into()).bold());
}

fn clock(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// As much of a message as fits a panel.
fn wrapped(text: &str) -> Vec<String> {
    const COLUMNS: usize = 70;
    const LINES: usize = 4;
    textwrap::wrap(text, COLUMNS).into_iter().take(LINES).map(String::from).collect()
}
