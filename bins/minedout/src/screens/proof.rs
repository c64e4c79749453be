//! A hint's proof, on the field and in a sentence.

use minefield_core::{Cell, Hint, View};

use super::field::{Tiles, bare_ground};
use super::tile::Tile;

pub(super) fn add_proof(tiles: &mut Tiles, view: &View<'_>, hint: &Hint) {
    tiles.fill(hint.mines().iter().copied(), Tile::ProvenMine);
    tiles.count(view, premises(view, hint), Tile::Premise);
    tiles.count(view, hint.counts().first().copied(), Tile::Proof);
    if let Some([first, second]) = hint.pair() {
        // Its ? would be taken for the shared cells.
        tiles.repaint(|cell, tile| (tile == Tile::TwoCountArea).then(|| bare_ground(cell)));
        tiles.fill(first.neighbours().filter(|&cell| touch(cell, second)), Tile::Shared);
        tiles.count(view, [first], |count| Tile::Paired(count, 'a'));
        tiles.count(view, [second], |count| Tile::Paired(count, 'b'));
    }
    tiles.fill([hint.cell()], Tile::ProvenSafe);
}

/// It names cells as [`add_proof`] draws them, and fits a row.
pub(super) fn explain(view: &View<'_>, hint: &Hint) -> String {
    match (hint.pair(), hint.counts()) {
        (Some(pair), counts) => by_two_counts(view, pair, counts.starts_with(&pair)),
        (None, &[clue, ..]) => by_one_count(view, clue, premises(view, hint).next().is_some()),
        (None, []) => format!("Go to ok: {} is always safe.", given_ground(view, hint.cell())),
    }
}

/// The counts that the deciding one rests on. What a 0 says is plain without a sign.
fn premises(view: &View<'_>, hint: &Hint) -> impl Iterator<Item = Cell> {
    hint.counts().iter().skip(1).copied().filter(|&cell| view.count_at(cell) > Some(0))
}

fn given_ground(view: &View<'_>, cell: Cell) -> &'static str {
    match cell {
        _ if cell.is_in_safe_row() => "that row",
        _ if view.bill() == Some(cell) => "Bill's cell",
        _ if view.worms().any(|worm| worm == cell) => "a worm's cell",
        _ => "cleared ground",
    }
}

fn by_one_count(view: &View<'_>, clue: Cell, has_premises: bool) -> String {
    let count = view.count_at(clue).unwrap_or(0);
    let mines = match count {
        0 => return "Go to ok: every cell next to a 0 is safe.".to_owned(),
        1 => "its mine",
        2 => "both mines",
        _ => "all three",
    };
    let signs = match view.shown_mines().filter(|&mine| touch(mine, clue)).count() {
        0 => "x",
        shown if shown == count => "*",
        _ => "x and *",
    };
    let source = if has_premises { " (= shows why)" } else { "" };
    format!("Go to ok: the {count} beside it has {mines} at {signs} already{source}.")
}

/// Two counts that settle anything touch at a corner, and have just one mine in the cells they share.
fn by_two_counts(view: &View<'_>, pair: [Cell; 2], is_last_step: bool) -> String {
    let [a, b] = [(pair[0], 'a'), (pair[1], 'b')].map(|(cell, letter)| {
        let sign = if cell == view.position() { '@' } else { letter };
        format!("{}{sign}", view.count_at(cell).unwrap_or(0))
    });
    if is_last_step {
        format!("Go to ok: {a} needs a mine in one ??, and that is the last that {b} lacks.")
    } else {
        format!("Go to ok: {a} and {b} share one mine in ??, which settles their other sides.")
    }
}

fn touch(cell: Cell, other: Cell) -> bool {
    cell.neighbours().any(|next| next == other)
}
