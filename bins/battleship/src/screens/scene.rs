//! What watching and playing share. Each seat has a side: its waters, its fleet and its score.

use battleship_core::{
    Cell, Chances, Game, Mark, Naming, Reply, Rules, Seat, Ship, ShipKind, View, Wreck,
};
use parlour_term::Canvas;
use parlour_text::{columns, counted, fitted};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::board::{AIMED_GLYPH, BARRED_GLYPH, Board, hottest, latest, style_of};
use super::page::{Foot, Page, in_rows};
use crate::report::{glyph, stops};

const NAME_WIDTH: usize = 8;
const FLEET_ROWS: usize = 2;

pub(super) fn draw_banner(canvas: &mut Canvas<'_>, subject: &str, status: &str) {
    let room = usize::from(canvas.size().width).saturating_sub(columns(status) + 2);
    let left = fitted(&format!(" BATTLESHIP   {subject}"), room);
    canvas.put(0, 0, format!("{left} {status} ").reversed().bold());
}

pub(super) fn draw_foot<'a>(canvas: &mut Canvas<'_>, foot: Foot, line: impl Into<Line<'a>>) {
    canvas.centre(foot.row(canvas.size()), line);
}

/// A short name. All the options would not fit a banner.
pub(super) fn rules_name(rules: Rules) -> String {
    if rules.is_preset() { format!("{rules} rules") } else { "house rules".to_owned() }
}

pub(super) fn terms(rules: Rules, win_score: usize) -> String {
    format!("{}, {} to win", rules_name(rules), counted(win_score, "hit"))
}

/// What one step of a game is called.
pub(super) fn step_name(rules: Rules) -> &'static str {
    if rules.has_salvoes() { "Salvo" } else { "Shot" }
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
    pub(super) aimed: &'a [Cell],
}

impl Side<'_> {
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, page: Page) {
        let (grid, ships) = (page.side(self.owner), self.ships());
        let board = Board::under_fire(&ships, self.shooter());
        grid.draw_title(canvas, self.title);
        Board { heat: self.heat, cursor: self.cursor, aimed: self.aimed, ..board }
            .draw(canvas, grid);

        let width = page.side_width() - 1;
        for (ships, row) in self.fleet_rows(width).into_iter().zip(grid.bottom() + 1..) {
            canvas.put(grid.left, row, ships);
        }
        let row = (grid.bottom() + 4).min(Foot::Button.row(page.canvas) - 2);
        canvas.put(grid.left, row, self.score(width));
        canvas.put(grid.left, row + 1, self.last_step().unwrap_or_default());
    }

    fn shooter(&self) -> View<'_> {
        self.game.view(self.owner.other())
    }

    fn ships(&self) -> Vec<Ship> {
        match self.sight {
            Sight::Whole => self.game.fleet(self.owner).ships().to_vec(),
            Sight::Proved(wrecks) => wrecks.iter().filter_map(|wreck| wreck.ship()).collect(),
        }
    }

    /// The ships cell by cell if they fit, and otherwise by letter and length.
    fn fleet_rows(&self, width: usize) -> Vec<Vec<Span<'static>>> {
        let (fleet, unnamed) = match self.sight {
            Sight::Whole => (self.whole_fleet(), 0),
            Sight::Proved(wrecks) => {
                let unnamed = wrecks.iter().filter(|wreck| wreck.kind().is_none());
                (proved_fleet(self.shooter(), wrecks), unnamed.count())
            }
        };
        let rows = |draw: fn(&Listed) -> Vec<Span<'static>>, note: String| {
            let mut items: Vec<_> = fleet.iter().map(draw).collect();
            items.extend((unnamed > 0).then(|| vec![note.into()]));
            let rows = in_rows(&items, width, |item| item.iter().map(Span::width).sum());
            Vec::from_iter(rows.iter().map(|row| row.join(&Span::from(" "))))
        };
        [format!("+{}", counted(unnamed, "unknown wreck")), format!("+{unnamed} sunk")]
            .map(|note| rows(Listed::miniature, note))
            .into_iter()
            .find(|rows| rows.len() <= FLEET_ROWS)
            .unwrap_or_else(|| rows(Listed::tag, format!("+{unnamed} sunk")))
    }

    fn whole_fleet(&self) -> Vec<Listed> {
        let (mut ships, rules) = (self.ships(), self.game.rules());
        ships.sort_by_key(|ship| rules.kinds().iter().position(|&kind| kind == ship.kind()));
        let mark = |cell| Mark::at(cell, &ships, Some(self.shooter()));
        let listed =
            |ship: &Ship| Listed { kind: ship.kind(), marks: ship.cells().map(mark).collect() };
        ships.iter().map(listed).collect()
    }

    fn score(&self, width: usize) -> Vec<Span<'static>> {
        let (hits, needed) = (self.game.score(self.owner), self.game.win_score());
        let score = format!("{} {hits:>2} ", fitted(self.name, NAME_WIDTH));
        let length = needed.min(width - columns(&score));
        // The last salvo may bring more hits than are needed.
        let full = hits.min(needed) * length / needed;
        vec![score.bold(), "#".repeat(full).green().bold(), "-".repeat(length - full).into()]
    }

    /// The owner's last shot or salvo.
    fn last_step(&self) -> Option<Span<'static>> {
        let (rules, reports) = (self.game.rules(), self.game.reports());
        let own = stops(self.game).map(|stop| reports[stop - 1]).filter(|r| r.by() == self.owner);
        let (last, number) = own.zip(1..).last()?;
        let (told, has_hit) = if rules.has_salvoes() {
            let salvo = latest(self.game.view(self.owner));
            let hits = salvo.iter().filter(|shot| shot.reply() != Reply::Miss);
            let sunk = hits.clone().filter(|shot| shot.reply() != Reply::Hit).count();
            let sunk = if sunk == 0 { String::new() } else { format!(", {sunk} sunk") };
            let hits = hits.count();
            (format!("{hits} of {} hit{sunk}", salvo.len()), hits > 0)
        } else {
            let at = last.at().map_or("wide".to_owned(), |cell| cell.to_string());
            let ship = last.ship().map_or("", ShipKind::name);
            (format!("{at:<4} {} {ship}", last.reply().name()), last.reply() != Reply::Miss)
        };
        let line = Span::from(format!("{:<8} {told}", format!("{} {number}", step_name(rules))));
        Some(if has_hit { line.bold() } else { line })
    }
}

/// A ship in a list, with a mark for each of its cells.
pub(super) struct Listed {
    kind: ShipKind,
    marks: Vec<Mark>,
}

impl Listed {
    pub(super) fn unharmed(kind: ShipKind) -> Self {
        Self { kind, marks: vec![Mark::Ship(kind); kind.length()] }
    }

    /// As in `<BXB>`.
    pub(super) fn miniature(&self) -> Vec<Span<'static>> {
        let part = |text: char, mark: &Mark| Span::styled(text.to_string(), style_of(*mark));
        let bow = self.marks.first().map(|mark| part('<', mark));
        let stern = self.marks.last().map(|mark| part('>', mark));
        let hull = self.marks.iter().map(|mark| part(glyph(*mark), mark));
        bow.into_iter().chain(hull).chain(stern).collect()
    }

    /// As in `B3`, or `B3X` once it is hit.
    fn tag(&self) -> Vec<Span<'static>> {
        let name = format!("{}{}", self.kind.letter(), self.kind.length());
        vec![match self.marks.iter().find(|&&mark| mark != Mark::Ship(self.kind)) {
            Some(&damage) => Span::styled(format!("{name}{}", glyph(damage)), style_of(damage)),
            None => Span::styled(format!("{name} "), style_of(Mark::Ship(self.kind))),
        }]
    }
}

/// Every ship of the rules, with the damage that the shooter is known to have done to it.
fn proved_fleet(shooter: View<'_>, wrecks: &[Wreck]) -> Vec<Listed> {
    let rules = shooter.rules();
    let mut struck_off: Vec<ShipKind> = wrecks.iter().filter_map(|wreck| wreck.kind()).collect();
    let mut fleet = Vec::new();
    for &kind in rules.ships() {
        let mut ship = Listed::unharmed(kind);
        if let Some(place) = struck_off.iter().position(|&sunk| sunk == kind) {
            struck_off.remove(place);
            ship.marks.fill(Mark::Sunk);
        } else if rules.ships().iter().filter(|&&other| other == kind).count() == 1 {
            let hits = shooter.shots().iter().filter(|shot| shot.ship() == Some(kind));
            ship.marks.iter_mut().zip(hits).for_each(|(mark, _)| *mark = Mark::Hit);
        }
        fleet.push(ship);
    }
    fleet
}

/// The marks of aiming are explained only to a player who `is_aiming`.
pub(super) fn draw_legend(
    canvas: &mut Canvas<'_>,
    rules: Rules,
    heat: &[Option<&Chances>],
    is_aiming: bool,
) {
    let has_letters = is_aiming && rules.naming() == Naming::Hit;
    let hit = if has_letters { "X or letter hit" } else { "X hit" };
    let mut items = ["o miss", hit, "# sunk"].map(String::from).to_vec();
    items.extend((!rules.lets_ships_touch()).then(|| format!("{BARRED_GLYPH} no ship")));
    items.extend((is_aiming && rules.has_salvoes()).then(|| format!("{AIMED_GLYPH} aimed")));
    let (gap, chance) =
        if items.len() > 4 { ("  ", "chance") } else { ("   ", "chance of a ship") };
    items.push(match heat {
        [Some(only)] => {
            format!("1-9 {chance}, up to {}%", hottest(only, rules.size()).div_ceil(10))
        }
        _ if heat.iter().any(Option::is_some) => format!("1-9 {chance}"),
        _ => format!("( ) last {}", step_name(rules).to_lowercase()),
    });
    draw_foot(canvas, Foot::Legend, items.join(gap));
}
