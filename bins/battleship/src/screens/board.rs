//! One board. It paints its own background, so it looks the same on a light terminal and a dark one.

use battleship_core::{Cell, Chances, Ship, View};
use parlour_term::Canvas;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Span;

use crate::report::Mark;

const SEA: Color = Color::Indexed(17);
const WHITE: Color = Color::Indexed(231);
const BLACK: Color = Color::Indexed(16);
/// Reversed, so that it stands out without colour too.
const CURSOR: Style = Style::new().fg(Color::Indexed(226)).bg(BLACK).reversed().bold();
/// From cold to hot, each with a colour that can be read on it.
const HEAT: [(u8, Color); 10] = [
    (17, Color::Indexed(67)),
    (18, Color::Indexed(110)),
    (19, Color::Indexed(153)),
    (25, WHITE),
    (31, WHITE),
    (37, BLACK),
    (72, BLACK),
    (143, BLACK),
    (179, BLACK),
    (220, BLACK),
];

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
            let level = (chances.per_mille(cell) * 9 + hottest / 2) / hottest;
            let (background, ink) = HEAT[level as usize];
            let digit = char::from(b'0' + level as u8);
            (text, style) = match mark {
                Mark::Ship(letter) => ([letter, digit, ' '], style),
                _ => (
                    [' ', if level == 0 { '.' } else { digit }, ' '],
                    Style::new().fg(ink).bg(Color::Indexed(background)),
                ),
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
        Mark::Water => Style::new().fg(Color::Indexed(67)).bg(SEA),
        Mark::Miss => Style::new().fg(WHITE).bg(SEA),
        Mark::Ship(_) => Style::new().fg(BLACK).bg(Color::Indexed(250)).bold(),
        Mark::Hit => Style::new().fg(WHITE).bg(Color::Indexed(160)).bold(),
        Mark::Sunk => Style::new().fg(Color::Indexed(217)).bg(Color::Indexed(52)),
    }
}
