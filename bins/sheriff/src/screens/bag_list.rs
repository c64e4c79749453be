//! One sheriff's bags, a row each, and what the players have done before.

use parlour_text::counted;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use sheriff_core::{Bag, Coins, Good, Offer, Seat, Turn, Verdict, View};

use super::goods::{FAINT, chip, short_name};
use super::page::{Page, WIDTH};
use super::scoreboard::Term;
use super::words::{claim, grouped, name, name_cell, name_width};

const CLAIM_WIDTH: usize = 12;
const BRIBE_WIDTH: usize = 10;
const VERDICT_WIDTH: usize = 14;

/// The bag of a merchant, if it has been settled in this term.
pub(super) fn settled(view: &View<'_>, term: Term, merchant: Seat) -> Option<Turn> {
    view.turns().iter().copied().find(|&turn| Term::of(turn) == term && turn.merchant() == merchant)
}

pub(super) fn waiting(view: &View<'_>, merchant: Seat) -> Option<Offer> {
    view.offers().find(|offer| offer.merchant() == merchant)
}

/// A row for each merchant, with an arrow at `marked`.
pub(super) fn write(page: &mut Page, view: &View<'_>, term: Term, marked: Seat) {
    page.caption(header(view, settled(view, term, marked)).fg(FAINT));
    let row = |merchant| {
        let arrow = if merchant == marked { "> " } else { "  " };
        let mut line = Line::from(vec![arrow.cyan().bold(), name_cell(view, merchant), " ".into()]);
        match (settled(view, term, merchant), waiting(view, merchant)) {
            (Some(turn), _) => {
                let bag = turn.bag();
                line.extend(claim_cells(bag.cards().len(), bag.declared(), bag.bribe()));
                line.push_span(verdict(turn));
                line.extend(contents(view, turn, WIDTH - line.width()));
            }
            (None, Some(offer)) => {
                line.extend(claim_cells(offer.count(), offer.declared(), offer.bribe()));
                line.push_span(record_as_merchant(view, merchant));
            }
            (None, None) => line.push_span("...".fg(FAINT)),
        }
        line
    };
    page.lines(view.seats().filter(|&seat| seat != term.sheriff).map(row));
}

/// Settled and waiting bags share the columns, so it heads the row with the arrow.
fn header(view: &View<'_>, marked: Option<Turn>) -> String {
    let (third, fourth) =
        if marked.is_some() { ("verdict", "really held") } else { ("so far", "") };
    // The arrow, the name, a space, and the margin of the claim.
    let margin = 2 + name_width(view.edition()) + 2;
    let says = CLAIM_WIDTH + BRIBE_WIDTH - 1;
    format!("{:margin$}{:says$}{third:VERDICT_WIDTH$}{fourth}", "", "says")
}

fn claim_cells(count: usize, declared: Good, bribe: Coins) -> [Span<'static>; 3] {
    let claim = claim(count, declared);
    let padding = " ".repeat(CLAIM_WIDTH - claim.width());
    let bribe = match bribe {
        Coins::ZERO => format!("{:BRIBE_WIDTH$}", "no bribe").fg(FAINT),
        bribe => format!("{:BRIBE_WIDTH$}", format!("bribe {bribe}")).bold(),
    };
    [claim, padding.into(), bribe]
}

/// With what the merchant gets or pays, in words: a sign would read backwards to the sheriff.
fn verdict(turn: Turn) -> Span<'static> {
    let cell = |text: String| Span::raw(format!("{text:VERDICT_WIDTH$}"));
    let has_kept_its_bribe = turn.bag().bribe() > turn.payment();
    let free = if has_kept_its_bribe { " free" } else { "" };
    match (turn.verdict(), turn.bag().is_honest()) {
        (Verdict::Inspect, true) => cell(format!("true, gets {}", -turn.payment())).green().bold(),
        (Verdict::Inspect, false) => cell(format!("lied, pays {}", turn.payment())).red().bold(),
        (_, true) => cell(format!("passed{free}")),
        (_, false) => cell(format!("sneaked{free}")).magenta().bold(),
    }
}

/// What the bag really held, with whole names if they fit.
fn contents(view: &View<'_>, turn: Turn, room: usize) -> Vec<Span<'static>> {
    let written = |label: fn(Good, usize) -> String| -> Vec<Span<'static>> {
        let goods = grouped(view.edition(), turn.bag().cards());
        goods
            .flat_map(|(good, count)| [" ".into(), chip(good, label(good, count))])
            .skip(1)
            .collect()
    };
    let long = written(|good, count| match count {
        1 => good.name().to_owned(),
        _ => format!("{count} {good}"),
    });
    let short = written(|good, count| match count {
        1 => short_name(good).to_owned(),
        _ => format!("{count}{}", short_name(good)),
    });
    if long.iter().map(Span::width).sum::<usize>() <= room { long } else { short }
}

fn record_as_merchant(view: &View<'_>, merchant: Seat) -> String {
    let bags =
        view.turns().iter().filter(|turn| turn.merchant() == merchant).map(|turn| turn.bag());
    let lies = bags.clone().filter(|bag| !bag.is_honest());
    let has_bribe = |bag: &Bag| bag.bribe() > Coins::ZERO;
    let all =
        format!("lied in {} of {}", lies.clone().count(), counted(bags.clone().count(), "bag"));
    match (bags.clone().count(), bags.filter(has_bribe).count()) {
        (0, _) => "first bag".to_owned(),
        (_, 0) => all,
        (_, bribes) => {
            format!("{all}, {} of {bribes} with a bribe", lies.filter(has_bribe).count())
        }
    }
}

pub(super) fn record_as_sheriff(view: &View<'_>, sheriff: Seat) -> String {
    let judged = view.turns().iter().filter(|turn| turn.sheriff() == sheriff);
    let opened = judged.clone().filter(|turn| turn.verdict() == Verdict::Inspect);
    let has_bribe = |turn: &&Turn| turn.bag().bribe() > Coins::ZERO;
    let name = name(view, sheriff);
    let all = format!(
        "{name} has opened {} of {}",
        opened.clone().count(),
        counted(judged.clone().count(), "bag")
    );
    match (judged.clone().count(), judged.filter(has_bribe).count()) {
        (0, _) => format!("{name} has not been sheriff before."),
        (_, 0) => format!("{all}, and was never offered a bribe."),
        (_, bribes) => {
            format!("{all}, and {} of {bribes} with a bribe.", opened.filter(has_bribe).count())
        }
    }
}
