//! A level that has ended: every mine, with the walk replayed over and over.

use std::time::Duration;

use minefield_core::{Cell, Game, Outcome};
use parlour_term::{Canvas, key_help};
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::field::{BOTTOM_FENCE, draw_field, draw_figures, ground, part_of_hint};
use super::tile::{Tile, legend};
use super::{KEYS_ROW, LEGEND_ROW, MESSAGE_ROW};
use crate::app::Walk;

/// How long the ending stands still before each replay.
const STILL: Duration = Duration::from_millis(2500);
const SLOWEST_STEP: Duration = Duration::from_millis(90);
const LONGEST_REPLAY: Duration = Duration::from_secs(8);

pub(crate) fn draw_aftermath(canvas: &mut Canvas<'_>, walk: &Walk, shown_for: Duration) {
    let game = walk.run().game();
    let (view, field) = (game.view(), game.field());
    let walked = &view.trail()[..steps_replayed(view.trail().len(), shown_for)];
    let mut is_walked = [false; Cell::COUNT];
    walked.iter().for_each(|cell| is_walked[cell.index()] = true);
    let locked_gate = view.locked_gate();

    let tile_at = |cell: Cell| {
        let count = view.count_at(cell).filter(|_| is_walked[cell.index()]);
        let hinted = walk.missed_chance().and_then(|hint| part_of_hint(&view, hint, cell));
        match (count, hinted) {
            _ if game.misstep().is_some_and(|misstep| misstep.mine() == cell) => Tile::FatalMine,
            _ if field.has_mine(cell) => Tile::Mine,
            (Some(count), _) if walked.last() == Some(&cell) => Tile::Player(count),
            (Some(_), Some(tile)) | (_, Some(tile @ Tile::ProvenSafe)) => tile,
            (None, _) if field.worms().contains(&cell) => Tile::Worm,
            _ => ground(&view, cell, count, locked_gate),
        }
    };
    draw_figures(canvas, walk.run());
    draw_field(canvas, &view, tile_at);
    if walked.len() < view.trail().len() {
        canvas.centre(BOTTOM_FENCE, " Action replay ".reversed());
    }
    canvas.centre(MESSAGE_ROW, verdict(game));
    if walk.missed_chance().is_some() {
        canvas.centre(
            LEGEND_ROW,
            legend(&[
                (Tile::ProvenSafe, "was a safe move"),
                (Tile::Proof(1), "the counts that proved it"),
            ]),
        );
    }
    canvas.centre(KEYS_ROW, key_help(&[("Space", "go on")]));
}

/// At least the first.
fn steps_replayed(steps: usize, shown_for: Duration) -> usize {
    let step = SLOWEST_STEP.min(LONGEST_REPLAY / steps as u32).as_nanos().max(1);
    let into_cycle = shown_for.as_nanos() % (STILL.as_nanos() + step * steps as u128);
    into_cycle
        .checked_sub(STILL.as_nanos())
        .map_or(steps, |replaying| 1 + (replaying / step) as usize)
}

fn verdict(game: &Game) -> Span<'static> {
    match (game.outcome(), game.misstep()) {
        (_, Some(misstep)) if misstep.was_guess() => {
            "BOOM! That step was a guess, and you had no need of one.".red().bold()
        }
        (_, Some(_)) => {
            "BOOM! That was no guess: your counts proved there was a mine.".red().bold()
        }
        (Some(Outcome::Caught), _) => "The bug has run out of trail, and caught you.".red().bold(),
        _ => "You made it across! Here is what you walked between.".green().bold(),
    }
}
