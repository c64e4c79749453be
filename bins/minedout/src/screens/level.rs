//! A level in play.

use parlour_term::{Canvas, key_help};
use ratatui::text::Line;

use super::common::{KEYS_ROW, LEGEND_ROW, MESSAGE_ROW};
use super::effects::add_animation;
use super::field::{Tiles, draw_field, draw_figures, draw_wind};
use super::level_end::draw_level_end;
use super::message::message;
use super::proof::add_proof;
use super::tile::{Palette, Tile, legend};
use crate::state::level::LevelState;

pub(crate) fn draw_level(canvas: &mut Canvas<'_>, state: &LevelState) {
    if state.is_over() {
        return draw_level_end(canvas, state);
    }
    let view = state.view();
    let mut tiles = Tiles::of(&view);
    tiles.fill(view.marks(), Tile::Mark);
    tiles.add_bug(&view);
    if let Some(hint) = view.hint() {
        add_proof(&mut tiles, &view, hint);
    }
    tiles.add_player(&view);
    if let Some(animation) = state.animation() {
        add_animation(&mut tiles, &view, animation);
    }
    draw_figures(canvas, state.session());
    draw_field(canvas, &view, &tiles);
    draw_wind(canvas, &view);
    canvas.centre(MESSAGE_ROW, message(state));
    canvas.centre(LEGEND_ROW, legend_for(state));
    canvas.centre(KEYS_ROW, key_help(&[("W A S D", "move"), ("Space", "hint"), ("Esc", "pause")]));
}

/// The same for a whole level, so that no step has to write it again.
fn legend_for(state: &LevelState) -> Line<'static> {
    let (view, field) = (state.view(), state.session().game().field());
    let entries = [
        Some((Tile::Player(0), "you")),
        Some((Tile::SafeRow, "safe")),
        view.has_marks().then_some((Tile::Mark, "found mine")),
        view.shown_mines().next().map(|_| (Tile::Mine, "mine")),
        field.worms().first().map(|_| (Tile::Worm, "worm")),
        view.bug().map(|_| (Tile::Bug(Some(0)), "bug")),
        view.bug().map(|_| (Tile::Eaten(0), "eaten")),
        field.bill().map(|_| (Tile::Bill, "Bill")),
        field.gate().map(|_| (Tile::LockedExit, "gate")),
    ];
    legend(&Vec::from_iter(entries.into_iter().flatten()), Palette::of(view.level()))
}
