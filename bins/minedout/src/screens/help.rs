//! How to play, in pictures.

use parlour_term::{Canvas, key_help};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::common::KEYS_ROW;
use super::tile::Tile;

/// A picture with one symbol a cell, and the words beside it.
struct Figure(&'static [&'static str], &'static [&'static str]);

const PAGES: [(&str, &[Figure]); 3] = [
    (
        "Reading the counts",
        &[
            Figure(
                &["..k..", ".k0k.", "..k.."],
                &[
                    "Walk from the bottom row to the exit. Those two rows are safe.",
                    "Each cell that you stand on counts the mines above, below,",
                    "left and right of it. Around a 0, all four are safe.",
                ],
            ),
            Figure(
                &[".....", "..x..", "_010_"],
                &[
                    "This 1 has safe cells on both sides and the fence below, so",
                    "its mine must be above. The game marks such a mine with x and",
                    "keeps you off it, unless you switch marks off for a bonus.",
                ],
            ),
            Figure(
                &["...k.", "..x1k", "_010_"],
                &[
                    "Now step up from the 0 on the right. It reads 1, and you know",
                    "where that mine is, so its other neighbours are safe.",
                    "Every field can be crossed like this, without one guess.",
                ],
            ),
        ],
    ),
    (
        "What arrives, level by level",
        &[
            Figure(&["...~."], &["2: Step on a worm for a bonus. Its cell is safe."]),
            Figure(
                &["*..*.", "___>."],
                &[
                    "3: The spreader clears a row and drops mines beside it.",
                    "Counts include those. You cannot step on one by mistake.",
                ],
            ),
            Figure(
                &["ee&1@"],
                &[
                    "4: The bug eats your trail, one new cell at a time, and",
                    "catches you if none is left. You can walk back through it.",
                ],
            ),
            Figure(&[":::1@"], &["5: After a warning, a gust hides far counts for six seconds."]),
            Figure(
                &["+x++#", "x3x+."],
                &[
                    "6: The gate opens once you have stood next to three mines",
                    "inside the area marked +.",
                ],
            ),
            Figure(
                &["**.**", "...B.", "**.**"],
                &[
                    "9: The exit is sealed until you fetch Bill. One of his four",
                    "corridors is safe. That ends the chapter, and the next begins.",
                ],
            ),
        ],
    ),
    (
        "Two counts at once",
        &[
            Figure(
                &["****?", "____?", "****?"],
                &[
                    "From level 7, a trench may end where no single count leads",
                    "on. The place is marked ? once you have read all there is.",
                ],
            ),
            Figure(
                &["...k.", "..sbk", ".1as.", "..1.."],
                &[
                    "Look for two counts that touch at a corner. They share two",
                    "cells, here ??. The count 1a has no other side left, so its",
                    "mine is in one of them. Whichever it is, that is the mine",
                    "of 1b too, so the other sides of 1b are safe.",
                ],
            ),
            Figure(
                &[".x...", ".pk.."],
                &[
                    "A hint shows a safe cell and the counts that prove it.",
                    "Space tells you the price, and a second Space pays it.",
                ],
            ),
        ],
    ),
];

pub(crate) const HELP_PAGES: usize = PAGES.len();

pub(crate) fn draw_help(canvas: &mut Canvas<'_>, page: usize) {
    let (title, figures) = PAGES[page];
    canvas.centre(1, format!(" How to play {}/{HELP_PAGES}: {title} ", page + 1).reversed().bold());
    let gap = if figures.len() > 3 { 1 } else { 2 };
    let mut top = 3;
    for Figure(picture, words) in figures {
        (top..)
            .zip(*picture)
            .for_each(|(row, cells)| canvas.put(3, row, Line::from_iter(cells.chars().map(cell))));
        (top..).zip(*words).for_each(|(row, line)| canvas.put(16, row, *line));
        top += picture.len().max(words.len()) as u16 + gap;
    }
    canvas.centre(20, vec![cell('k'), " safe   ".into(), cell('x'), " a mine".into()]);
    canvas.centre(21, "The quicker you cross, the more you score.");
    canvas.centre(
        KEYS_ROW,
        key_help(&[("Space", "go on"), ("A D", "turn the page"), ("Esc", "back")]),
    );
}

fn cell(symbol: char) -> Span<'static> {
    let tile = match symbol {
        '0'..='3' => Tile::Trail(symbol as usize - '0' as usize),
        'k' => Tile::ProvenSafe,
        'x' => Tile::Mark,
        '*' => Tile::Mine,
        '>' => Tile::Spreader,
        'e' => Tile::Eaten(0),
        ':' => Tile::Faded,
        'B' => Tile::Bill,
        '?' => Tile::TwoCountArea,
        's' => Tile::Shared,
        'a' | 'b' => Tile::Paired(1, symbol),
        'p' => Tile::Proof(1),
        '_' => Tile::SafeRow,
        '~' => Tile::Worm,
        '&' => Tile::Bug(Some(0)),
        '@' => Tile::Player(0),
        '+' => Tile::GateArea,
        '#' => Tile::LockedExit,
        _ => Tile::Unexplored,
    };
    tile.span()
}
