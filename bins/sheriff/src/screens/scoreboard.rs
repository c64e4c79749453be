//! What is always in view: the round, and everyone's coins, stall, titles and score.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use sheriff_core::{Good, Score, Seat, Title, Turn, View};

use super::goods::{FAINT, GOLD, LEATHER, SILVER, chip, short_name};
use super::page::{Page, WIDTH};
use super::words::{name, name_cell, name_width};

const BADGE_WIDTH: usize = 1;
const NUMBER_WIDTH: usize = 5;

/// One sheriff's time with the badge. A 2019 round has one for each player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Term {
    pub(super) round: usize,
    pub(super) sheriff: Seat,
}

impl Term {
    pub(super) fn now(view: &View<'_>) -> Self {
        Self { round: view.round(), sheriff: view.sheriff() }
    }

    pub(super) fn of(turn: Turn) -> Self {
        Self { round: turn.round(), sheriff: turn.sheriff() }
    }
}

pub(super) fn banner(left: &str, right: &str) -> Line<'static> {
    let gap = WIDTH - 2 - parlour_text::columns(left) - parlour_text::columns(right);
    Line::from(Span::styled(format!(" {left}{:gap$}{right} ", ""), LEATHER).bold())
}

/// `term` is `None` once the game is over.
pub(super) fn write(page: &mut Page, view: &View<'_>, term: Option<Term>) {
    let progress = term.map_or("The market has closed".to_owned(), |Term { round, sheriff }| {
        format!("{}   * Sheriff: {}", view.progress(round, sheriff), name(view, sheriff))
    });
    page.line(banner("SHERIFF OF NOTTINGHAM", &progress));

    let table = Table::new(view, term.is_none());
    page.line(table.header());
    let is_sheriff = |seat| term.is_some_and(|term| term.sheriff == seat);
    page.lines(view.seats().map(|seat| table.row(seat, is_sheriff(seat))));
    page.line(table.bonuses(Title::King));
    page.line(table.bonuses(Title::Queen));
}

struct Table<'a> {
    view: &'a View<'a>,
    is_over: bool,
    /// The columns of a badge and a name.
    margin: usize,
    /// The columns of one good.
    cell: usize,
}

impl<'a> Table<'a> {
    fn new(view: &'a View<'a>, is_over: bool) -> Self {
        let (edition, goods) = (view.edition(), view.edition().goods().len());
        let cell = (WIDTH - BADGE_WIDTH - name_width(edition) - 2 * NUMBER_WIDTH) / goods;
        Self { view, is_over, margin: WIDTH - 2 * NUMBER_WIDTH - cell * goods, cell }
    }

    fn goods(&self) -> impl Iterator<Item = Good> {
        self.view.edition().goods().iter().copied()
    }

    fn header(&self) -> Line<'static> {
        let width = self.cell - 1;
        let names_fit = self.goods().all(|good| good.name().len() <= width);
        let mut line = Line::from(format!("{:>1$} ", "coins", self.margin + NUMBER_WIDTH - 1));
        for good in self.goods() {
            let name = if names_fit { good.name() } else { short_name(good) };
            line.extend([chip(good, format!("{name:^width$}")), " ".into()]);
        }
        line + Span::raw("score")
    }

    fn row(&self, seat: Seat, is_sheriff: bool) -> Line<'static> {
        let score = self.view.score(seat);
        let badge = if is_sheriff { Span::styled("*", GOLD) } else { " ".into() };
        let padding = self.margin - BADGE_WIDTH - name_width(self.view.edition());
        let coins = format!("{:>1$} ", score.coins(), padding + NUMBER_WIDTH - 1);
        let mut line = Line::from(vec![badge, name_cell(self.view, seat), coins.into()]);
        line.extend(self.goods().flat_map(|good| self.holding(&score, good)));
        let total = if self.is_over { score.total() } else { self.view.standing(seat) };
        line.push_span(format!("{total:>NUMBER_WIDTH$}"));
        if seat == self.view.seat() { line.bold() } else { line }
    }

    /// The count that decides the race for a good, and the title that it holds.
    fn holding(&self, score: &Score, good: Good) -> [Span<'static>; 3] {
        let count = score.stall().total(good);
        let plain = Style::new();
        let (text, style) = match (
            count,
            score.title(good).filter(|_| self.is_over || self.view.is_contested(good)),
        ) {
            (0, None) => (". ".to_owned(), plain.fg(FAINT)),
            (0, Some(title)) => (format!("0{}", initial(title)), plain.fg(FAINT)),
            (_, None) => (format!("{count} "), plain),
            (_, Some(title)) => (format!("{count}{}", initial(title)), colours(title)),
        };
        self.placed(Span::styled(text, style))
    }

    /// Lines up a number and the one letter after it under a good's name.
    fn placed(&self, text: Span<'static>) -> [Span<'static>; 3] {
        let before = (self.cell / 2 + 1).saturating_sub(text.width());
        let after = self.cell.saturating_sub(before + text.width());
        [" ".repeat(before).into(), text, " ".repeat(after).into()]
    }

    fn bonuses(&self, title: Title) -> Line<'static> {
        let label = match title {
            Title::King => " king gets",
            Title::Queen => " queen gets",
        };
        let mut line = Line::from(vec![
            " ".into(),
            Span::styled(initial(title), colours(title)),
            format!("{label:<0$}", self.margin + NUMBER_WIDTH - 2).fg(FAINT),
        ]);
        let edition = self.view.edition();
        for &good in edition.legal_goods() {
            line.extend(self.placed(format!("{} ", edition.bonus(good, title)).fg(FAINT)));
        }
        if title == Title::King {
            let width = self.cell * (edition.goods().len() - edition.legal_goods().len()) - 1;
            line.push_span(format!("'{:-^1$}'", " contraband ", width - 2).fg(FAINT));
        }
        line
    }
}

fn initial(title: Title) -> &'static str {
    match title {
        Title::King => "K",
        Title::Queen => "Q",
    }
}

fn colours(title: Title) -> Style {
    match title {
        Title::King => GOLD,
        Title::Queen => SILVER,
    }
}
