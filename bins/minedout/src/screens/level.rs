//! A level in play.

use minefield_core::View;
use parlour_term::{Canvas, key_help};
use ratatui::text::Line;

use super::effects::add_animation;
use super::field::{Tiles, draw_field, draw_figures, draw_wind};
use super::message::message;
use super::palette::Palette;
use super::proof::add_proof;
use super::tile::{Tile, legend};
use super::{KEYS_ROW, LEGEND_ROW, MESSAGE_ROW};
use crate::app::walk::{Walk, Wind};

pub(crate) fn draw_walk(canvas: &mut Canvas<'_>, walk: &Walk) {
    let view = walk.view();
    let mut tiles = Tiles::of(&view);
    tiles.repaint(|cell, tile| match (tile, Wind::hides(&view, cell)) {
        (Tile::Trail(_) | Tile::Eaten(_), true) => Some(Tile::Faded),
        (_, true) => None,
        (_, false) => walk.is_marked(cell).then_some(Tile::Mark),
    });
    tiles.add_bug(&view);
    if let Some(hint) = view.hint() {
        add_proof(&mut tiles, &view, hint);
    }
    tiles.add_player(&view);
    if let Some(animation) = walk.animation() {
        add_animation(&mut tiles, &view, animation);
    }
    draw_figures(canvas, walk.run());
    draw_field(canvas, &view, &tiles);
    draw_wind(canvas, &view);
    canvas.centre(MESSAGE_ROW, message(walk));
    canvas.centre(LEGEND_ROW, legend_for(walk, &view));
    canvas.centre(KEYS_ROW, key_help(&[("W A S D", "move"), ("Space", "hint"), ("Esc", "pause")]));
}

/// The same for a whole level, so that no step has to write it again.
fn legend_for(walk: &Walk, view: &View<'_>) -> Line<'static> {
    let field = walk.run().game().field();
    let entries = [
        Some((Tile::Player(0), "you")),
        Some((Tile::SafeRow, "safe")),
        view.has_marks().then_some((Tile::Mark, "found mine")),
        view.shown_mines().next().map(|_| (Tile::Mine, "mine")),
        field.worms().first().map(|_| (Tile::Worm, "worm")),
        view.bug().map(|_| (Tile::Bug(0), "bug")),
        view.bug().map(|_| (Tile::Eaten(0), "eaten")),
        field.bill().map(|_| (Tile::Bill, "Bill")),
        field.gate().map(|_| (Tile::LockedExit, "gate")),
    ];
    legend(&Vec::from_iter(entries.into_iter().flatten()), Palette::of(view.level()))
}
