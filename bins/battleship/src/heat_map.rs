//! Chances as coloured squares and words, for the screens and for `advise`.

use battleship_core::{Advice, Cell, Mark, ShipKind, Size};
use parlour_text::counted;

use crate::report::{column_letters, glyph};

/// The columns that one cell takes.
pub(crate) const SQUARE_WIDTH: usize = 4;
pub(crate) const LEGEND: &str = "Chances in %   o miss   X hit   # sunk   . no ship can be here";

/// An ink that can be read on its paper, as indexes into a terminal's 256 colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shade {
    pub(crate) ink: u8,
    pub(crate) paper: u8,
}

const WHITE: u8 = 231;
const BLACK: u8 = 16;

/// From cold to hot.
pub(crate) const HEAT: [Shade; 10] = [
    Shade { ink: 67, paper: 17 },
    Shade { ink: 110, paper: 18 },
    Shade { ink: 153, paper: 19 },
    Shade { ink: WHITE, paper: 25 },
    Shade { ink: WHITE, paper: 31 },
    Shade { ink: BLACK, paper: 37 },
    Shade { ink: BLACK, paper: 72 },
    Shade { ink: BLACK, paper: 143 },
    Shade { ink: BLACK, paper: 179 },
    Shade { ink: BLACK, paper: 220 },
];
pub(crate) const MISS: Shade = Shade { ink: WHITE, paper: 17 };
pub(crate) const HIT: Shade = Shade { ink: WHITE, paper: 160 };
pub(crate) const SUNK: Shade = Shade { ink: 217, paper: 52 };

/// A place in [`HEAT`], with the last for the `hottest` chance on the board.
pub(crate) fn level(per_mille: u32, hottest: u32) -> usize {
    let hottest = hottest.max(1);
    ((per_mille * (HEAT.len() as u32 - 1) + hottest / 2) / hottest) as usize
}

/// The row above the squares.
pub(crate) fn heading(size: Size) -> String {
    let letters: String = column_letters(size).map(|letter| format!("{letter:>3} ")).collect();
    letters.trim_end().to_owned()
}

/// A cell's text, in brackets if it is `marked`.
pub(crate) fn square(advice: &Advice, cell: Cell, marked: Option<Cell>) -> (String, Shade) {
    square_of_width(advice, cell, marked == Some(cell), SQUARE_WIDTH)
}

/// The same in the middle of so many columns, from 3 up.
pub(crate) fn square_of_width(
    advice: &Advice,
    cell: Cell,
    is_marked: bool,
    width: usize,
) -> (String, Shade) {
    let per_mille = |cell| advice.chances().per_mille(cell);
    let (mark, percent) = (advice.mark(cell), advice.percent(cell));
    let text = if percent == 0 { glyph(mark).to_string() } else { percent.to_string() };
    let shade = match mark {
        Mark::Miss => MISS,
        Mark::Hit => HIT,
        Mark::Sunk => SUNK,
        Mark::Water | Mark::Ship(_) => {
            HEAT[level(per_mille(cell), advice.best().map_or(0, per_mille))]
        }
    };
    let text = match (is_marked, width, text.len()) {
        (true, SQUARE_WIDTH, 1) => format!("[ {text}]"),
        (false, SQUARE_WIDTH, _) | (false, 3, 2) => format!("{text:>3}"),
        (true, _, length) if length + 2 <= width => format!("[{text}]"),
        // There is room for one bracket only.
        (true, _, length) if length < width => format!("{text}]"),
        _ => text,
    };
    (format!("{text:^width$}"), shade)
}

/// A salvo is given whole. A player with fewer ships afloat takes its first cells.
pub(crate) fn headline(advice: &Advice) -> String {
    let view = advice.radar().view();
    match advice.best() {
        Some(_) if view.rules().has_salvoes() => {
            let cells = advice.best_cells().into_iter().take(view.salvo_size());
            let cells = Vec::from_iter(cells.map(|cell| cell.to_string()));
            format!("Best salvo, likeliest first: {}.", cells.join(" "))
        }
        Some(cell) => format!("Best shot: {cell}, with a chance of {}%.", advice.percent(cell)),
        None => "Every ship is sunk.".to_owned(),
    }
}

/// A heading, and a line for each kind of ship afloat.
pub(crate) fn fleet_lines(advice: &Advice) -> Vec<String> {
    let afloat = advice.afloat();
    if afloat.is_empty() {
        return Vec::new();
    }
    let width = afloat[0].length().max(5) + 1;
    let line = |kind: &[ShipKind]| {
        format!("{:<width$}{}", "=".repeat(kind[0].length()), counted(kind.len(), kind[0].name()))
    };
    let mut lines = vec!["Afloat".to_owned()];
    lines.extend(afloat.chunk_by(PartialEq::eq).map(line));
    if let unnamed @ 1.. = advice.unnamed_wrecks() {
        lines.push(format!("less {} of unknown kind", counted(unnamed, "wreck")));
    }
    lines
}
