//! The layout that watching and playing share: two boards, each over its fleet and the shots at it.

use battleship_core::{Cell, Chances, Game, Reply, Rules, Seat};
use parlour_files::{counted, fitted};
use parlour_term::Canvas;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::board::{Board, hottest, style_of};
use crate::report::{MARKS_LEGEND, Mark, describe};

pub(super) const LEFT: [u16; 2] = [3, 43];
pub(super) const BOARD_TOP: u16 = 3;
pub(super) const MESSAGE_ROW: u16 = 21;
pub(super) const KEYS_ROW: u16 = 23;
const LONGEST_TITLE: usize = 30;
const SHOTS_LISTED: usize = 3;

pub(super) fn draw_banner(canvas: &mut Canvas<'_>, rules: Rules, win_score: usize, status: &str) {
    let left = format!(" BATTLESHIP   {rules} rules, {} to win", counted(win_score, "hit"));
    canvas.put(0, 0, format!("{left:<50}{status:>29} ").reversed().bold());
}

/// One seat's waters, with what the other seat has done to them.
pub(super) struct Waters<'a> {
    pub(super) game: &'a Game,
    pub(super) owner: Seat,
    pub(super) title: String,
    pub(super) shows_ships: bool,
    pub(super) heat: Option<&'a Chances>,
    pub(super) cursor: Option<Cell>,
}

impl Waters<'_> {
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>) {
        let (game, shooter, left) = (self.game, self.owner.other(), LEFT[self.owner.index()]);
        let ships = if self.shows_ships { game.fleet(self.owner).ships() } else { &[] };
        canvas.put(left + 3, BOARD_TOP - 1, fitted(&self.title, LONGEST_TITLE).bold());
        Board {
            ships,
            shots: Some(game.view(shooter)),
            heat: self.heat,
            selected: self.cursor.into_iter().collect(),
        }
        .draw(canvas, left, BOARD_TOP);

        let (hits, needed) = (game.score(shooter), game.win_score());
        canvas.put(
            left + 3,
            15,
            if self.shows_ships { self.fleet() } else { self.fleet_as_told() },
        );
        canvas.put(
            left + 3,
            16,
            vec![
                format!("Hits {hits:>2}/{needed} ").into(),
                "#".repeat(hits).red().bold(),
                "-".repeat(needed - hits).into(),
            ],
        );

        let reports: Vec<_> =
            game.reports().iter().filter(|report| report.by() == shooter).zip(1..).collect();
        for (&(&report, number), row) in reports.iter().rev().take(SHOTS_LISTED).zip(17..) {
            let line = Span::from(format!("Shot {number:<3} {}", describe(report)));
            canvas.put(
                left + 3,
                row,
                if report.reply() == Reply::Miss { line } else { line.red().bold() },
            );
        }
    }

    fn fleet(&self) -> Line<'static> {
        let (ships, shots) =
            (self.game.fleet(self.owner).ships(), self.game.view(self.owner.other()));
        let marks = |ship: &battleship_core::Ship| {
            ship.cells().map(|cell| Mark::at(cell, ships, Some(shots))).collect()
        };
        roll(ships.iter().map(marks))
    }

    /// Only what the shooter has been told, which under most rules is how many ships sank and not which.
    fn fleet_as_told(&self) -> Line<'static> {
        let (kinds, shots) =
            (self.game.rules().ships(), self.game.view(self.owner.other()).shots());
        let unnamed = shots.iter().filter(|shot| shot.reply() == Reply::Sunk(None)).count();
        if unnamed > 0 {
            return format!("{unnamed} of {} ships sunk", kinds.len()).into();
        }
        let has_sunk = |kind| shots.iter().any(|shot| shot.reply() == Reply::Sunk(Some(kind)));
        roll(kinds.iter().map(|&kind| {
            vec![if has_sunk(kind) { Mark::Sunk } else { Mark::Ship(kind.letter()) }; kind.length()]
        }))
    }
}

fn roll(ships: impl Iterator<Item = Vec<Mark>>) -> Line<'static> {
    let spans = |marks: Vec<Mark>| {
        marks
            .into_iter()
            .map(|mark| Span::styled(mark.glyph().to_string(), style_of(mark)))
            .chain([" ".into()])
    };
    ships.flat_map(spans).collect()
}

pub(super) fn draw_legend(canvas: &mut Canvas<'_>, heat: &[Option<Chances>]) {
    let scale = match heat {
        [Some(only)] => format!("   1-9 chance of a ship, up to {}%", hottest(only).div_ceil(10)),
        _ if heat.iter().any(Option::is_some) => "   1-9 chance of a ship".to_owned(),
        _ => String::new(),
    };
    canvas.centre(KEYS_ROW - 1, format!("{MARKS_LEGEND}   ( ) last shot{scale}"));
}
