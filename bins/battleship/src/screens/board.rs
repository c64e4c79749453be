//! One board. It paints its own background, so it looks the same on a light terminal and a dark one.

use battleship_core::{Cell, Chances, Ship, View};
use parlour_term::Canvas;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Span;

use crate::heat::{self, HEAT, Shade};
use crate::report::Mark;

const BLACK: Color = Color::Indexed(16);
/// Reversed, so that it stands out without colour too.
const CURSOR: Style = Style::new().fg(Color::Indexed(226)).bg(BLACK).reversed().bold();

#[derive(Clone, Default)]
pub(super) struct Board<'a> {
    /// The ships that may be shown.
    pub(super) ships: &'a [Ship],
    pub(super) shots: Option<View<'a>>,
    pub(super) heat: Option<&'a Chances>,
    /// In brackets: the cursor, or a ship being placed.
    pub(super) selected: Vec<Cell>,
}

impl Board<'_> {
    /// With a row of column letters on top, and row numbers to the left.
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, left: u16, top: u16) {
        canvas.put(left + 3, top, " A  B  C  D  E  F  G  H  I  J".bold());
        let hottest = self.heat.map(hottest);
        for cell in Cell::all() {
            let row = top + 1 + cell.row() as u16;
            canvas.put(left, row, format!("{:>2}", cell.row() + 1).bold());
            canvas.put(left + 3 + 3 * cell.column() as u16, row, self.cell(cell, hottest));
        }
    }

    fn cell(&self, cell: Cell, hottest: Option<u32>) -> Span<'static> {
        let mark = Mark::at(cell, self.ships, self.shots);
        let mut text = [' ', mark.glyph(), ' '];
        let mut style = style_of(mark);
        if let (Some(chances), Some(hottest), Mark::Water | Mark::Ship(_)) =
            (self.heat, hottest, mark)
        {
            let level = heat::level(chances.per_mille(cell), hottest);
            let digit = char::from(b'0' + level as u8);
            (text, style) = match mark {
                Mark::Ship(letter) => ([letter, digit, ' '], style),
                _ => ([' ', if level == 0 { '.' } else { digit }, ' '], painted(HEAT[level])),
            };
        }
        if self.selected.contains(&cell) {
            (text[0], text[2], style) = ('[', ']', CURSOR);
        } else if self
            .shots
            .and_then(|view| view.shots().last())
            .is_some_and(|shot| shot.at() == cell)
        {
            (text[0], text[2], style) = ('(', ')', style.fg(Color::Indexed(226)).bold());
        }
        Span::styled(String::from_iter(text), style)
    }
}

pub(super) fn hottest(chances: &Chances) -> u32 {
    Cell::all().map(|cell| chances.per_mille(cell)).fold(1, u32::max)
}

pub(super) fn style_of(mark: Mark) -> Style {
    match mark {
        Mark::Water => painted(HEAT[0]),
        Mark::Miss => painted(heat::MISS),
        Mark::Ship(_) => Style::new().fg(BLACK).bg(Color::Indexed(250)).bold(),
        Mark::Hit => painted(heat::HIT).bold(),
        Mark::Sunk => painted(heat::SUNK),
    }
}

pub(super) fn painted(Shade { ink, paper }: Shade) -> Style {
    Style::new().fg(Color::Indexed(ink)).bg(Color::Indexed(paper))
}
