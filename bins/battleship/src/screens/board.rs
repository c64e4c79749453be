//! The boards. They paint their own background, so they look the same on a light terminal and a dark one.

use battleship_core::{Advice, Cell, Chances, Direction, Mark, Rules, Ship, Size, View};
use parlour_term::{Canvas, Mouse};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Span;

use crate::heat_map::{self, HEAT, SQUARE_WIDTH, Shade};
use crate::report::{column_letters, glyph};

pub(super) const BARRED_GLYPH: char = '~';
pub(super) const BOARD_TOP: u16 = 3;
/// The columns of the row numbers, and of each cell.
pub(super) const CELL_WIDTH: u16 = 3;

const BLACK: Color = Color::Indexed(16);
const YELLOW: Color = Color::Indexed(226);
/// Reversed, so that it stands out without colour too.
const CURSOR: Style = Style::new().fg(YELLOW).bg(BLACK).reversed().bold();
const REFUSED: Style = Style::new().fg(Color::Indexed(203)).bg(BLACK).reversed().bold();
const WATER: Shade = Shade { ink: 117, paper: 25 };
const BARRED: Shade = Shade { ink: 68, paper: 17 };

/// A ship that is being placed.
#[derive(Clone, Copy)]
pub(super) struct Ghost {
    pub(super) ship: Ship,
    pub(super) fits: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Board<'a> {
    pub(super) rules: Rules,
    /// The ships that may be shown.
    pub(super) ships: &'a [Ship],
    pub(super) shots: Option<View<'a>>,
    pub(super) heat: Option<&'a Chances>,
    pub(super) cursor: Option<Cell>,
    pub(super) ghost: Option<Ghost>,
}

impl<'a> Board<'a> {
    pub(super) fn of(rules: Rules, ships: &'a [Ship]) -> Self {
        Self { rules, ships, shots: None, heat: None, cursor: None, ghost: None }
    }

    pub(super) fn under_fire(ships: &'a [Ship], shots: View<'a>) -> Self {
        Self { shots: Some(shots), ..Self::of(shots.rules(), ships) }
    }

    /// With a row of column letters on top, and row numbers to the left.
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, left: u16) {
        let label = |text: String, is_aimed_at: bool| {
            if is_aimed_at { text.bold().reversed() } else { text.bold() }
        };
        for (column, letter) in column_letters(Size::TEN_BY_TEN).enumerate() {
            let is_aimed_at = self.cursor.is_some_and(|cursor| cursor.column() == column);
            let across = left + CELL_WIDTH * (1 + column as u16);
            canvas.put(across, BOARD_TOP, label(format!(" {letter} "), is_aimed_at));
        }
        let hottest = self.heat.map(hottest);
        for cell in Size::TEN_BY_TEN.cells() {
            let column = left + CELL_WIDTH * (1 + cell.column() as u16);
            let row = BOARD_TOP + 1 + cell.row() as u16;
            if cell.column() == 0 {
                let is_aimed_at = self.cursor.is_some_and(|cursor| cursor.row() == cell.row());
                canvas.put(left, row, label(format!("{:>2}", cell.row() + 1), is_aimed_at));
            }
            let (text, style) = self.marked(cell, self.square(cell, hottest));
            canvas.put(column, row, Span::styled(String::from_iter(text), style));
        }
    }

    /// For the shooter if there is one, and otherwise for the player who is placing.
    fn is_barred(&self, cell: Cell) -> bool {
        match self.shots {
            Some(view) => view.is_barred(cell),
            None => self.ships.iter().any(|&ship| self.rules.keeps_clear(ship, cell)),
        }
    }

    fn square(&self, cell: Cell, hottest: Option<u32>) -> ([char; 3], Style) {
        let mark = Mark::at(cell, self.ships, self.shots);
        let ship = self.ships.iter().find(|ship| ship.covers(cell));
        let [left, right] = ship.map_or([' '; 2], |&ship| sides(ship, cell));
        let level =
            self.heat.zip(hottest).map(|(all, top)| heat_map::level(all.per_mille(cell), top));
        let digit = |level: usize| char::from(b'0' + level as u8);
        let (middle, style) = match (mark, level) {
            (Mark::Water, _) if self.is_barred(cell) => (BARRED_GLYPH, painted(BARRED)),
            (Mark::Water, Some(0)) => (glyph(mark), painted(HEAT[0])),
            (Mark::Water, Some(level)) => (digit(level), painted(HEAT[level])),
            (Mark::Ship(_), Some(level)) => (digit(level), style_of(mark)),
            _ => (glyph(mark), style_of(mark)),
        };
        ([left, middle, right], style)
    }

    /// A square under the ghost, the cursor or the last shot.
    fn marked(&self, cell: Cell, (text, style): ([char; 3], Style)) -> ([char; 3], Style) {
        if let Some(Ghost { ship, fits }) = self.ghost.filter(|ghost| ghost.ship.covers(cell)) {
            let [left, right] = sides(ship, cell);
            let (glyph, style) = if fits { (ship.kind().letter(), CURSOR) } else { ('!', REFUSED) };
            return ([left, glyph, right], style);
        }
        let (glyph, lit) = (text[1], style.fg(YELLOW).bold());
        let is_last =
            self.shots.and_then(|view| view.shots().last()).map(|shot| shot.at()) == Some(cell);
        match Mark::at(cell, self.ships, self.shots) {
            Mark::Water | Mark::Ship(_) if self.cursor == Some(cell) => (['[', glyph, ']'], CURSOR),
            // A ship that has just gone down is shown whole.
            Mark::Sunk if is_last && text[0] != ' ' => (text, lit),
            _ if self.cursor == Some(cell) => (['[', glyph, ']'], lit),
            _ if is_last => (['(', glyph, ')'], lit),
            _ => (text, style),
        }
    }
}

/// What stands to the left and right of the mark on one cell of a ship. The outline tells it from
/// a ship that it touches.
fn sides(ship: Ship, cell: Cell) -> [char; 2] {
    let (is_first, is_last) = (cell == ship.start(), ship.cells().last() == Some(cell));
    match (ship.direction(), is_first, is_last) {
        (_, true, true) => ['<', '>'],
        (Direction::Horizontal, true, _) => ['<', '='],
        (Direction::Horizontal, _, true) => ['=', '>'],
        (Direction::Horizontal, ..) => ['=', '='],
        (Direction::Vertical, true, _) => ['/', '\\'],
        (Direction::Vertical, _, true) => ['\\', '/'],
        (Direction::Vertical, ..) => ['|', '|'],
    }
}

/// The board of percentages that `advise` and the review share.
pub(super) fn draw_chances(canvas: &mut Canvas<'_>, left: u16, advice: &Advice, marked: Cell) {
    canvas.put(left + CELL_WIDTH, BOARD_TOP, heat_map::heading(Size::TEN_BY_TEN).bold());
    for cell in Size::TEN_BY_TEN.cells() {
        let (text, shade) = heat_map::square(advice, cell, Some(marked));
        let style = if cell == marked { painted(shade).reversed().bold() } else { painted(shade) };
        let row = BOARD_TOP + 1 + cell.row() as u16;
        canvas.put(left, row, format!("{:>2}", cell.row() + 1).bold());
        let column = left + CELL_WIDTH + (SQUARE_WIDTH * cell.column()) as u16;
        canvas.put(column, row, Span::styled(text, style));
    }
}

/// The cell under the mouse, on a board that is drawn from column `left`.
pub(super) fn cell_at(mouse: Mouse, left: u16) -> Option<Cell> {
    let column = mouse.column.checked_sub(left + CELL_WIDTH)? / CELL_WIDTH;
    Size::TEN_BY_TEN.cell(column.into(), mouse.row.checked_sub(BOARD_TOP + 1)?.into())
}

pub(super) fn hottest(chances: &Chances) -> u32 {
    Size::TEN_BY_TEN.cells().map(|cell| chances.per_mille(cell)).fold(0, u32::max)
}

pub(super) fn style_of(mark: Mark) -> Style {
    match mark {
        Mark::Water => painted(WATER),
        Mark::Miss => painted(heat_map::MISS),
        Mark::Ship(_) => Style::new().fg(BLACK).bg(Color::Indexed(250)).bold(),
        Mark::Hit => painted(heat_map::HIT).bold(),
        Mark::Sunk => painted(heat_map::SUNK),
    }
}

pub(super) fn painted(Shade { ink, paper }: Shade) -> Style {
    Style::new().fg(Color::Indexed(ink)).bg(Color::Indexed(paper))
}
