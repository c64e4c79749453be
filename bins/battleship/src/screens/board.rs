//! The boards. They paint their own background, so they look the same on a light terminal and a dark one.

use battleship_core::{Advice, Cell, Chances, Direction, Mark, Rules, Ship, Shot, Size, View};
use parlour_term::Canvas;
use ratatui::style::{Color, Style};

use super::page::Grid;
use crate::heat_map::{self, HEAT, Shade};
use crate::report::glyph;

pub(super) const BARRED_GLYPH: char = '~';
pub(super) const AIMED_GLYPH: char = '+';

const BLACK: Color = Color::Indexed(16);
const YELLOW: Color = Color::Indexed(226);
/// Reversed, so that it stands out without colour too.
const CURSOR: Style = Style::new().fg(YELLOW).bg(BLACK).reversed().bold();
/// Unlike any shade of the heat map.
const AIMED: Style = Style::new().fg(Color::Indexed(213)).bg(BLACK).reversed().bold();
const REFUSED: Style = Style::new().fg(Color::Indexed(203)).bg(BLACK).reversed().bold();
const WATER: Shade = Shade { ink: 117, paper: 25 };
/// Every other square of a large board, where the eye would lose the rows without it.
const OTHER_WATER: Shade = Shade { ink: 117, paper: 26 };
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
    /// The cells of a salvo that is not yet fired.
    pub(super) aimed: &'a [Cell],
    pub(super) ghost: Option<Ghost>,
}

/// What one cell shows, at any size.
#[derive(Clone, Copy)]
struct Square {
    glyph: char,
    style: Style,
    /// Its outline tells it from a ship that it touches.
    ship: Option<Ship>,
    brackets: Option<[char; 2]>,
}

impl<'a> Board<'a> {
    pub(super) fn of(rules: Rules, ships: &'a [Ship]) -> Self {
        Self { rules, ships, shots: None, heat: None, cursor: None, aimed: &[], ghost: None }
    }

    pub(super) fn under_fire(ships: &'a [Ship], shots: View<'a>) -> Self {
        Self { shots: Some(shots), ..Self::of(shots.rules(), ships) }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, grid: Grid) {
        grid.draw_labels(canvas, self.cursor);
        let hottest = self.heat.map(|chances| hottest(chances, grid.size));
        for cell in grid.size.cells() {
            let mut square = self.marked(cell, self.square(cell, hottest));
            let is_odd = (cell.column() + cell.row()) % 2 == 1;
            if grid.square.height > 1 && is_odd && square.style == painted(WATER) {
                square.style = painted(OTHER_WATER);
            }
            grid.draw_square(canvas, cell, square.style, |line| square.line(grid, cell, line));
        }
    }

    /// For the shooter if there is one, and otherwise for the player who is placing.
    fn is_barred(&self, cell: Cell) -> bool {
        match self.shots {
            Some(view) => view.is_barred(cell),
            None => self.ships.iter().any(|&ship| self.rules.keeps_clear(ship, cell)),
        }
    }

    /// The letter of the ship that the reply at a cell named.
    fn named_at(&self, cell: Cell) -> Option<char> {
        let shot = self.shots?.shots().iter().find(|shot| shot.at() == cell)?;
        Some(shot.ship()?.letter())
    }

    fn square(&self, cell: Cell, hottest: Option<u32>) -> Square {
        let mark = Mark::at(cell, self.ships, self.shots);
        let ship = self.ships.iter().copied().find(|ship| ship.covers(cell));
        let level =
            self.heat.zip(hottest).map(|(all, top)| heat_map::level(all.per_mille(cell), top));
        let digit = |level: usize| char::from(b'0' + level as u8);
        let (glyph, style) = match (mark, level) {
            (Mark::Water, _) if self.is_barred(cell) => (BARRED_GLYPH, painted(BARRED)),
            (Mark::Water, Some(0)) => (glyph(mark), painted(HEAT[0])),
            (Mark::Water, Some(level)) => (digit(level), painted(HEAT[level])),
            (Mark::Ship(_), Some(level)) => (digit(level), style_of(mark)),
            (Mark::Hit, _) if ship.is_none() => {
                (self.named_at(cell).unwrap_or(glyph(mark)), style_of(mark))
            }
            _ => (glyph(mark), style_of(mark)),
        };
        Square { glyph, style, ship, brackets: None }
    }

    /// A square under the ghost, the cursor, an aim or one of the latest shots.
    fn marked(&self, cell: Cell, square: Square) -> Square {
        if let Some(Ghost { ship, fits }) = self.ghost.filter(|ghost| ghost.ship.covers(cell)) {
            let (glyph, style) = if fits { (ship.kind().letter(), CURSOR) } else { ('!', REFUSED) };
            return Square { glyph, style, ship: Some(ship), brackets: None };
        }
        let square = if self.aimed.contains(&cell) {
            Square { glyph: AIMED_GLYPH, style: AIMED, ..square }
        } else {
            square
        };
        let lit = Square { style: square.style.fg(YELLOW).bold(), ..square };
        let is_latest = self.shots.is_some_and(|view| latest(view).iter().any(|s| s.at() == cell));
        match Mark::at(cell, self.ships, self.shots) {
            Mark::Water | Mark::Ship(_) if self.cursor == Some(cell) => {
                Square { style: CURSOR, brackets: Some(['[', ']']), ..square }
            }
            // A ship that has just gone down is shown whole.
            Mark::Sunk if is_latest && square.ship.is_some() => lit,
            _ if self.cursor == Some(cell) => Square { brackets: Some(['[', ']']), ..lit },
            _ if is_latest => Square { brackets: Some(['(', ')']), ..lit },
            _ => square,
        }
    }
}

impl Square {
    fn line(self, grid: Grid, cell: Cell, line: u16) -> String {
        let width = usize::from(grid.square.width);
        let [left, fill, right] = match self.ship {
            None => [' '; 3],
            Some(ship) if grid.square.height == 1 => thin_outline(ship, cell),
            Some(ship) => outline(ship, cell, line, grid.square.height),
        };
        let mut text = vec![fill; width];
        (text[0], text[width - 1]) = (left, right);
        if line == grid.middle_line() {
            text[width / 2] = self.glyph;
            if let Some([open, close]) = self.brackets {
                (text[width / 2 - 1], text[width / 2 + 1]) = (open, close);
            }
        }
        String::from_iter(text)
    }
}

fn ends(ship: Ship, cell: Cell) -> (bool, bool) {
    (cell == ship.start(), ship.cells().last() == Some(cell))
}

/// The left, middle and right of one cell of a ship, in a square of one row.
fn thin_outline(ship: Ship, cell: Cell) -> [char; 3] {
    match (ship.direction(), ends(ship, cell)) {
        (_, (true, true)) => ['<', ' ', '>'],
        (Direction::Horizontal, (true, _)) => ['<', ' ', '='],
        (Direction::Horizontal, (_, true)) => ['=', ' ', '>'],
        (Direction::Horizontal, _) => ['=', ' ', '='],
        (Direction::Vertical, (true, _)) => ['/', ' ', '\\'],
        (Direction::Vertical, (_, true)) => ['\\', ' ', '/'],
        (Direction::Vertical, _) => ['|', ' ', '|'],
    }
}

/// The same for one line of a higher square.
fn outline(ship: Ship, cell: Cell, line: u16, height: u16) -> [char; 3] {
    let ((has_left, has_right), (has_top, has_bottom)) = match ship.direction() {
        Direction::Horizontal => (ends(ship, cell), (true, true)),
        Direction::Vertical => ((true, true), ends(ship, cell)),
    };
    let [left, fill, right] = match line {
        // The mark needs this line.
        0 if has_top && height == 2 => ['/', ' ', '\\'],
        0 if has_top => ['/', '-', '\\'],
        _ if has_bottom && line == height - 1 => ['\\', '_', '/'],
        _ => ['|', ' ', '|'],
    };
    [if has_left { left } else { fill }, fill, if has_right { right } else { fill }]
}

/// A player's last shot, or all of their last salvo.
pub(super) fn latest(view: View<'_>) -> &[Shot] {
    let together = |one: &Shot, next: &Shot| one.salvo().is_some() && one.salvo() == next.salvo();
    view.shots().chunk_by(together).next_back().unwrap_or_default()
}

/// The board of percentages that `advise` and the review share. The `marked` cells are in brackets,
/// and the cursor is lit as well.
pub(super) fn draw_chances(
    canvas: &mut Canvas<'_>,
    grid: Grid,
    advice: &Advice,
    cursor: Cell,
    marked: &[Cell],
) {
    grid.draw_labels(canvas, Some(cursor));
    for cell in grid.size.cells() {
        let is_marked = cell == cursor || marked.contains(&cell);
        let (text, shade) =
            heat_map::square_of_width(advice, cell, is_marked, grid.square.width.into());
        let style = match is_marked {
            true if cell == cursor => CURSOR,
            true => AIMED,
            false => painted(shade),
        };
        let line = |line| if line == grid.middle_line() { text.clone() } else { String::new() };
        grid.draw_square(canvas, cell, style, line);
    }
}

pub(super) fn hottest(chances: &Chances, size: Size) -> u32 {
    size.cells().map(|cell| chances.per_mille(cell)).fold(0, u32::max)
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

fn painted(Shade { ink, paper }: Shade) -> Style {
    Style::new().fg(Color::Indexed(ink)).bg(Color::Indexed(paper))
}
