//! Drawing. Every glyph is ASCII, and colour only repeats what the glyphs say.

mod common;
mod effects;
mod field;
mod help;
mod level;
mod level_end;
mod message;
mod panels;
mod proof;
mod tile;
mod title;

pub(crate) use common::draw_the_six_keys;
pub(crate) use field::draw_mode;
pub(crate) use help::{HELP_PAGES, draw_help};
pub(crate) use level::draw_level;
pub(crate) use panels::{draw_game_over, draw_high_scores, draw_naming, draw_pause, draw_summary};
pub(crate) use title::draw_title;
