//! The layout that watching and playing share. Each seat has a side: its waters, its fleet and its score.

use battleship_core::{Cell, Chances, Game, Mark, Reply, Rules, Seat, Ship, ShipKind, Wreck};
use parlour_term::Canvas;
use parlour_text::{columns, counted, fitted};
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::board::{BARRED_GLYPH, BOARD_TOP, Board, CELL_WIDTH, hottest, style_of};
use crate::report::{MARKS_LEGEND, describe_shot, glyph};

pub(super) const LEFT: [u16; 2] = [3, 43];
pub(super) const MESSAGE_ROW: u16 = 21;
pub(super) const KEYS_ROW: u16 = 23;
const FLEET_ROW: u16 = 15;
const SCORE_ROW: u16 = 18;
const LONGEST_TITLE: usize = 30;
const NAME_WIDTH: usize = 8;
/// The ships of a fleet that fit on one row under a board.
const SHIPS_IN_A_ROW: usize = 6;

pub(super) fn draw_banner(canvas: &mut Canvas<'_>, subject: &str, status: &str) {
    let left = format!(" BATTLESHIP   {subject}");
    let gap = usize::from(Canvas::WIDTH).saturating_sub(columns(&left) + columns(status) + 1);
    canvas.put(0, 0, format!("{left}{}{status} ", " ".repeat(gap)).reversed().bold());
}

pub(super) fn terms(rules: Rules, win_score: usize) -> String {
    format!("{rules} rules, {} to win", counted(win_score, "hit"))
}

pub(super) fn draw_title(canvas: &mut Canvas<'_>, left: u16, title: &str) {
    canvas.put(left + CELL_WIDTH, BOARD_TOP - 1, fitted(title, LONGEST_TITLE).bold());
}

/// How much of a fleet may be shown.
#[derive(Clone, Copy)]
pub(super) enum Sight<'a> {
    Whole,
    /// Only what the shooter's replies prove.
    Proved(&'a [Wreck]),
}

pub(super) struct Side<'a> {
    pub(super) game: &'a Game,
    pub(super) owner: Seat,
    pub(super) title: &'a str,
    /// Beside the score.
    pub(super) name: &'a str,
    pub(super) sight: Sight<'a>,
    pub(super) heat: Option<&'a Chances>,
    pub(super) cursor: Option<Cell>,
}

impl Side<'_> {
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>) {
        let (left, ships) = (LEFT[self.owner.index()], self.ships());
        let board = Board::under_fire(&ships, self.game.view(self.owner.other()));
        draw_title(canvas, left, self.title);
        Board { heat: self.heat, cursor: self.cursor, ..board }.draw(canvas, left);
        let fleet = match self.sight {
            Sight::Whole => self.whole_fleet(),
            Sight::Proved(wrecks) => proved_fleet(self.game.rules(), wrecks),
        };
        for (ships, row) in fleet.chunks(SHIPS_IN_A_ROW).zip(FLEET_ROW..) {
            canvas.put(left + CELL_WIDTH, row, ships.join(&Span::from(" ")));
        }
        self.draw_score(canvas, left + CELL_WIDTH);
    }

    fn ships(&self) -> Vec<Ship> {
        match self.sight {
            Sight::Whole => self.game.fleet(self.owner).ships().to_vec(),
            Sight::Proved(wrecks) => wrecks.iter().filter_map(|wreck| wreck.ship()).collect(),
        }
    }

    fn whole_fleet(&self) -> Vec<Vec<Span<'static>>> {
        let (mut ships, shots) = (self.ships(), self.game.view(self.owner.other()));
        let rules = self.game.rules();
        let kinds = rules.kinds();
        ships.sort_by_key(|ship| kinds.iter().position(|&kind| kind == ship.kind()));
        let marks =
            |ship: &Ship| ship.cells().map(|cell| Mark::at(cell, &ships, Some(shots))).collect();
        ships.iter().map(marks).map(miniature).collect()
    }

    fn draw_score(&self, canvas: &mut Canvas<'_>, left: u16) {
        let (hits, needed) = (self.game.score(self.owner), self.game.win_score());
        let score = format!("{} {hits:>2} ", fitted(self.name, NAME_WIDTH)).bold();
        let bar = ["#".repeat(hits).green().bold(), "-".repeat(needed - hits).into()];
        canvas.put(left, SCORE_ROW, [&[score][..], &bar].concat());

        let reports = self.game.reports().iter().filter(|report| report.by() == self.owner);
        if let Some((&last, number)) = reports.zip(1..).last() {
            let line = Span::from(format!("Shot {number:<3} {}", describe_shot(last)));
            canvas.put(
                left,
                SCORE_ROW + 1,
                if last.reply() == Reply::Miss { line } else { line.bold() },
            );
        }
    }
}

/// Every ship of the rules, with those struck off that are known to have sunk.
fn proved_fleet(rules: Rules, wrecks: &[Wreck]) -> Vec<Vec<Span<'static>>> {
    let mut struck_off: Vec<ShipKind> = wrecks.iter().filter_map(|wreck| wreck.kind()).collect();
    let unnamed = wrecks.len() - struck_off.len();
    let mut fleet = Vec::new();
    for &kind in rules.ships() {
        let place = struck_off.iter().position(|&sunk| sunk == kind);
        let has_sunk = place.map(|place| struck_off.remove(place)).is_some();
        let mark = if has_sunk { Mark::Sunk } else { Mark::Ship(kind) };
        fleet.push(miniature(vec![mark; kind.length()]));
    }
    if unnamed > 0 {
        fleet.push(vec![format!("+{}", counted(unnamed, "unknown wreck")).into()]);
    }
    fleet
}

/// A ship in a list, with a column for each cell.
pub(super) fn miniature(marks: Vec<Mark>) -> Vec<Span<'static>> {
    let part = |text: char, mark: &Mark| Span::styled(text.to_string(), style_of(*mark));
    let bow = marks.first().map(|mark| part('<', mark));
    let stern = marks.last().map(|mark| part('>', mark));
    bow.into_iter().chain(marks.iter().map(|mark| part(glyph(*mark), mark))).chain(stern).collect()
}

pub(super) fn draw_legend(canvas: &mut Canvas<'_>, rules: Rules, heat: &[Option<Chances>]) {
    let barred =
        if rules.lets_ships_touch() { String::new() } else { format!("   {BARRED_GLYPH} no ship") };
    let rest = match heat {
        [Some(only)] if hottest(only) == 0 => "no ship is left".to_owned(),
        [Some(only)] => format!("1-9 chance of a ship, up to {}%", hottest(only).div_ceil(10)),
        _ if heat.iter().any(Option::is_some) => "1-9 chance of a ship".to_owned(),
        _ => "( ) last shot".to_owned(),
    };
    canvas.centre(KEYS_ROW - 1, format!("{MARKS_LEGEND}{barred}   {rest}"));
}
