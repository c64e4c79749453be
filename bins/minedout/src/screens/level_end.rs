//! A level that has ended: every mine, with the walk replayed over and over.

use minefield_core::{Game, Level, Outcome};
use parlour_term::{Canvas, key_help};
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::common::{KEYS_ROW, LEGEND_ROW, MESSAGE_ROW};
use super::effects::add_animation;
use super::field::{BOTTOM_FENCE, Tiles, draw_field, draw_figures_as_of};
use super::proof::add_proof;
use super::tile::{PATH, Tile, WHITE, paint};
use crate::state::level::{Animation, LevelState};

pub(super) fn draw_level_end(canvas: &mut Canvas<'_>, state: &LevelState) {
    let ended = state.session().game();
    let game = state.replay().unwrap_or(ended);
    let view = game.view();
    let missed_move = state.session().missed_move().filter(|_| state.replay().is_none());

    let mut tiles = Tiles::of(&view);
    tiles.add_bug(&view);
    if let Some(hint) = &missed_move {
        add_proof(&mut tiles, &view, hint);
    }
    tiles.fill(game.field().mines(), Tile::Mine);
    tiles.fill(game.misstep().map(|misstep| misstep.mine()), Tile::FatalMine);
    tiles.add_player(&view);
    if game.outcome() == Some(Outcome::Caught) {
        tiles.fill([view.position()], Tile::Caught);
    }
    if let Some(animation) = state.animation() {
        add_animation(&mut tiles, &view, animation);
    }
    draw_figures_as_of(canvas, state.session(), &view);
    draw_field(canvas, &view, &tiles);

    if state.replay().is_some() {
        let label = Span::styled("  Action replay   ", paint(WHITE, PATH).reversed());
        canvas.centre(BOTTOM_FENCE, label);
    } else if state.session().has_finished_chapter() {
        draw_ending(canvas, view.level(), state.animation().map_or(1.0, Animation::progress));
    }
    canvas.centre(MESSAGE_ROW, verdict(state, ended));
    if missed_move.is_some() {
        canvas.centre(LEGEND_ROW, vec![Tile::ProvenSafe.span(), " was a safe move".into()]);
    }
    canvas.centre(KEYS_ROW, key_help(&[("Space", "go on")]));
}

fn verdict(state: &LevelState, game: &Game) -> Span<'static> {
    match (game.outcome(), game.misstep()) {
        (_, Some(misstep)) if misstep.was_guess() => {
            "BOOM! That step was a guess, and you had no need of one.".red().bold()
        }
        (_, Some(_)) => {
            "BOOM! That was no guess: your counts proved there was a mine.".red().bold()
        }
        (Some(Outcome::Caught), _) => "The bug has run out of trail, and caught you.".red().bold(),
        _ if state.session().has_finished_chapter() => {
            "You made it, and so did Bill! He is bound to wander off again.".green().bold()
        }
        _ => "You made it across! Here is what you walked between.".green().bold(),
    }
}

/// The end of a chapter: Bill is led home. `progress` goes from 0 to 1.
fn draw_ending(canvas: &mut Canvas<'_>, level: Level, progress: f32) {
    const WIDTH: usize = 46;
    const TOP: u16 = 6;
    const WALKERS: [&str; 3] = [r"     __       \o/", r" _/\/ ^)       | ", r"(_/\__/       / \"];
    const HOME: [&str; 3] = [r"  /\  ", r" /  \ ", r" |[]| "];
    /// How far they walk, in columns.
    const WAY: f32 = 16.0;

    let indent = " ".repeat((progress * WAY) as usize);
    let scene = WALKERS
        .iter()
        .zip(HOME)
        .map(|(walkers, home)| (format!("{:<35}{home}", format!("{indent}{walkers}")), 218));
    let heading = [("", 226), ("B I L L   I S   S A F E", 226), ("", 226)];
    let lines = heading.map(|(text, ink)| (text.to_owned(), ink)).into_iter().chain(scene).chain([
        ("\"".repeat(WIDTH - 4), 71),
        (format!("You have finished chapter {}.", level.chapter()), 231),
        (String::new(), 231),
    ]);
    let frame = |text| Span::styled(text, paint(226, PATH));
    let rule = frame(format!("+{}+", "=".repeat(WIDTH)));
    let mut row = TOP;
    canvas.centre(TOP - 1, rule.clone());
    for (text, ink) in lines {
        let text = Span::styled(format!("{text:^WIDTH$}"), paint(ink, PATH).bold());
        canvas.centre(row, vec![frame("|".into()), text, frame("|".into())]);
        row += 1;
    }
    canvas.centre(row, rule);
}
