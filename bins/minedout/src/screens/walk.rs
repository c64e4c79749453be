//! A level in play.

use minefield_core::{Bug, Cell, Hint, View};

use parlour_term::{Canvas, key_help};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::field::{BOTTOM_FENCE, draw_field, draw_figures, ground, part_of_hint};
use super::tile::{Tile, legend};
use super::{KEYS_ROW, LEGEND_ROW, MESSAGE_ROW};
use crate::app::walk::{Notice, Walk};

/// With this few cells left to eat, the bug is a warning.
const BUG_IS_CLOSE: usize = 4;

pub(crate) fn draw_walk(canvas: &mut Canvas<'_>, walk: &Walk) {
    let view = walk.run().game().view();
    let (gate_area, bug) = (view.locked_gate(), view.bug());
    let tile_at = |cell: Cell| {
        let count = view.count_at(cell);
        match (count, bug) {
            (Some(count), _) if cell == view.position() => Tile::Player(count),
            (Some(count), Some(Bug::Following { at, .. })) if cell == at => Tile::Bug(count),
            _ => view
                .hint()
                .and_then(|hint| part_of_hint(&view, hint, cell))
                .unwrap_or_else(|| ground(&view, cell, count, gate_area)),
        }
    };
    draw_figures(canvas, walk.run());
    draw_field(canvas, &view, tile_at);
    draw_status(canvas, &view);
    canvas.centre(MESSAGE_ROW, message(&view, walk.notice()));
    canvas.centre(LEGEND_ROW, legend_for(&view));
    canvas.centre(
        KEYS_ROW,
        key_help(&[
            ("W A S D", "move"),
            ("Space", &format!("hint (-{}%)", walk.run().game().score().hint_percent())),
            ("Esc", "pause"),
        ]),
    );
}

/// On the bottom fence.
fn draw_status(canvas: &mut Canvas<'_>, view: &View<'_>) {
    let worms = view.worms_rescued() + view.worms().count();
    if worms > 0 {
        canvas.put(3, BOTTOM_FENCE, format!(" Worms {}/{worms} ", view.worms_rescued()));
    }
    match view.bug() {
        Some(Bug::Waiting(time)) => canvas.put(
            54,
            BOTTOM_FENCE,
            format!(" Bug sets out in {} s ", time.as_millis().div_ceil(1000)),
        ),
        Some(Bug::Following { left, .. }) => {
            let status = Span::from(format!(" Bug {left:>3} cells behind "));
            canvas.put(
                54,
                BOTTOM_FENCE,
                if left <= BUG_IS_CLOSE { status.red().bold().reversed() } else { status },
            );
        }
        _ => {}
    }
}

fn message(view: &View<'_>, notice: Option<Notice>) -> Span<'static> {
    let is_bug_close = matches!(view.bug(), Some(Bug::Following { left: ..=BUG_IS_CLOSE, .. }));
    match (notice, view.hint()) {
        (Some(Notice::HeldBack), _) => {
            "Too quick! Read the count, then press the key again.".bold()
        }
        (Some(Notice::GateIsLocked), _) => {
            "The gate is locked. Find a 3 in the area marked + to open it.".magenta().bold()
        }
        (Some(Notice::GateOpened), _) => {
            "Three mines at once. The gate swings open!".green().bold()
        }
        (Some(Notice::WormRescued), _) => {
            "You have rescued a worm! Now get it across.".green().bold()
        }
        (None, Some(hint)) => explain(view, hint).bold(),
        (None, None) if is_bug_close => {
            "The bug is almost on you! Only new ground keeps it fed.".red().bold()
        }
        (None, None) => briefing(view).into(),
    }
}

fn explain(view: &View<'_>, hint: &Hint) -> &'static str {
    match hint.counts() {
        [] if hint.cell().is_in_safe_row() => {
            "Go to ok: this row is always safe, and it has more counts to read."
        }
        [] => "Go to ok: a worm's cell is always safe.",
        [only] if view.count_at(*only) == Some(0) => "Go to ok: every cell next to a 0 is safe.",
        [first, ..] if first.neighbours().any(|cell| cell == hint.cell()) => {
            "Go to ok: the marked counts put mines at x, which leaves none for it."
        }
        _ => "Go to ok: the count next to it shares its last mine with a corner count.",
    }
}

/// The same for a whole level, so that it does not flicker while walking.
fn briefing(view: &View<'_>) -> &'static str {
    let level = view.level();
    match (level.two_count_points(), view.bug()) {
        _ if view.locked_gate().is_some() => {
            "To open the gate, stand next to three mines. Look in the area marked +."
        }
        (1.., _) => "Stuck? Compare two counts that touch at a corner: they share two cells.",
        (_, Some(_)) => {
            "The bug eats your trail. Walking back is safe, but only new cells delay it."
        }
        _ if view.worms().next().is_some() => {
            "Rescue the worms for a bonus, or head straight for the exit."
        }
        _ if level.worms() > 0 => "Both worms are safe with you. On to the exit!",
        _ => "A count covers the cells above, below, left and right. Next to a 0, go on.",
    }
}

fn legend_for(view: &View<'_>) -> Line<'static> {
    if view.hint().is_some() {
        return legend(&[
            (Tile::ProvenSafe, "proved safe"),
            (Tile::Proof(1), "a count in the proof"),
            (Tile::ProvenMine, "proved to be a mine"),
        ]);
    }
    let entries = [
        Some((Tile::Trail(1), "mines next to it")),
        Some((Tile::SafeRow, "safe")),
        Some(if view.locked_gate().is_some() {
            (Tile::LockedExit, "gate")
        } else {
            (Tile::Exit, "exit")
        }),
        view.worms().next().map(|_| (Tile::Worm, "worm")),
        view.bug().map(|_| (Tile::Bug(0), "bug")),
        view.locked_gate().map(|_| (Tile::GateArea, "find a 3")),
    ];
    legend(&entries.into_iter().flatten().collect::<Vec<_>>())
}
