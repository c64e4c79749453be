//! A level that has ended: every mine, with the walk replayed over and over.

use minefield_core::{Game, Outcome};
use parlour_term::{Canvas, key_help};
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::effects::add_animation;
use super::ending::draw_ending;
use super::field::{BOTTOM_FENCE, Tiles, draw_field, draw_figures_as_of};
use super::proof::add_proof;
use super::tile::{PATH, Tile, WHITE, paint};
use super::{KEYS_ROW, LEGEND_ROW, MESSAGE_ROW};
use crate::app::walk::{Animation, Walk};

pub(crate) fn draw_aftermath(canvas: &mut Canvas<'_>, walk: &Walk) {
    let ended = walk.run().game();
    let game = walk.replay().unwrap_or(ended);
    let view = game.view();
    let missed_chance = walk.missed_chance().filter(|_| walk.replay().is_none());

    let mut tiles = Tiles::of(&view);
    tiles.add_bug(&view);
    if let Some(hint) = missed_chance {
        add_proof(&mut tiles, &view, hint);
    }
    tiles.fill(game.field().mines(), Tile::Mine);
    tiles.fill(game.misstep().map(|misstep| misstep.mine()), Tile::FatalMine);
    tiles.add_player(&view);
    if game.outcome() == Some(Outcome::Caught) {
        tiles.fill([view.position()], Tile::Caught);
    }
    if let Some(animation) = walk.animation() {
        add_animation(&mut tiles, &view, animation);
    }
    draw_figures_as_of(canvas, walk.run(), &view);
    draw_field(canvas, &view, &tiles);

    if walk.replay().is_some() {
        let label = Span::styled("  Action replay   ", paint(WHITE, PATH).reversed());
        canvas.centre(BOTTOM_FENCE, label);
    } else if walk.has_ended_a_chapter() {
        draw_ending(canvas, view.level(), walk.animation().map_or(1.0, Animation::progress));
    }
    canvas.centre(MESSAGE_ROW, verdict(walk, ended));
    if missed_chance.is_some() {
        canvas.centre(LEGEND_ROW, vec![Tile::ProvenSafe.span(), " was a safe move".into()]);
    }
    canvas.centre(KEYS_ROW, key_help(&[("Space", "go on")]));
}

fn verdict(walk: &Walk, game: &Game) -> Span<'static> {
    match (game.outcome(), game.misstep()) {
        (_, Some(misstep)) if misstep.was_guess() => {
            "BOOM! That step was a guess, and you had no need of one.".red().bold()
        }
        (_, Some(_)) => {
            "BOOM! That was no guess: your counts proved there was a mine.".red().bold()
        }
        (Some(Outcome::Caught), _) => "The bug has run out of trail, and caught you.".red().bold(),
        _ if walk.has_ended_a_chapter() => {
            "You made it, and so did Bill! He is bound to wander off again.".green().bold()
        }
        _ => "You made it across! Here is what you walked between.".green().bold(),
    }
}
