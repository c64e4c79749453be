//! How to play, in pictures.

use parlour_term::{Canvas, key_help};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::KEYS_ROW;
use super::tile::Tile;

/// A picture with one symbol a cell, and the words beside it.
struct Lesson(&'static [&'static str], &'static [&'static str]);

const PAGES: [(&str, &[Lesson]); 2] = [
    (
        "Reading the counts",
        &[
            Lesson(
                &["..k..", ".k0k.", "..k.."],
                &[
                    "Walk from the bottom row to the exit. Those two rows are safe.",
                    "Each cell that you stand on counts the mines above, below,",
                    "left and right of it. Around a 0, all four are safe.",
                ],
            ),
            Lesson(
                &[".....", "..x..", "_010_"],
                &[
                    "This 1 has safe cells on both sides and the fence below, so",
                    "its mine must be above. Walking along the bottom row tells",
                    "you about the whole row above it.",
                ],
            ),
            Lesson(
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
        "Later levels",
        &[
            Lesson(&["...~."], &["Level 2: step on a worm to rescue it. Its cell is safe."]),
            Lesson(
                &["&01@."],
                &[
                    "Level 4: a bug eats your trail, one new cell at a time, and",
                    "catches you if none is left. You can walk back through it.",
                ],
            ),
            Lesson(
                &["..k..", ".a11.", "11b..", ".1..."],
                &[
                    "Level 7: sometimes two counts must be combined. The 1 left of",
                    "b has its mine at a or b. The 1 above b touches both of those,",
                    "so that is its mine too, and the cell above it is safe.",
                ],
            ),
            Lesson(
                &["+x++#", "x3x+."],
                &[
                    "Level 8: the gate opens once you have stood next to three",
                    "mines. There is such a cell in the area marked +.",
                ],
            ),
        ],
    ),
];

pub(crate) const HELP_PAGES: usize = PAGES.len();

pub(crate) fn draw_help(canvas: &mut Canvas<'_>, page: usize) {
    let (title, lessons) = PAGES[page];
    canvas.centre(1, format!(" How to play {}/{HELP_PAGES}: {title} ", page + 1).reversed().bold());
    let gap = if lessons.len() > 3 { 1 } else { 2 };
    let mut top = 4;
    for Lesson(picture, words) in lessons {
        (top..)
            .zip(*picture)
            .for_each(|(row, cells)| canvas.put(3, row, Line::from_iter(cells.chars().map(cell))));
        (top..).zip(*words).for_each(|(row, line)| canvas.put(16, row, *line));
        top += picture.len().max(words.len()) as u16 + gap;
    }
    canvas.centre(19, vec![cell('k'), " safe   ".into(), cell('x'), " a mine".into()]);
    canvas.centre(21, "Be quick for more points. Stuck? Space buys a hint, with its proof.");
    canvas.centre(
        KEYS_ROW,
        key_help(&[("Space", "go on"), ("A D", "turn the page"), ("Esc", "back")]),
    );
}

fn cell(symbol: char) -> Span<'static> {
    let tile = match symbol {
        '0'..='3' => Tile::Trail(symbol as usize - '0' as usize),
        'k' => Tile::ProvenSafe,
        'x' => Tile::ProvenMine,
        '_' => Tile::SafeRow,
        '~' => Tile::Worm,
        '&' => Tile::Bug(0),
        '@' => Tile::Player(0),
        '+' => Tile::GateArea,
        '#' => Tile::LockedExit,
        '.' => Tile::Unexplored,
        letter => return Tile::ProvenMine.span().content(format!("{letter} ")),
    };
    tile.span()
}
