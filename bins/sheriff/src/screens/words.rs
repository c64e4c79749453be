//! Names and phrases that several screens share.

use parlour_text::{columns, counted, fitted, harmless, listed};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use sheriff_core::{Cards, Coins, Edition, Good, Seat, View};

use super::goods::{FAINT, chip};
use super::page::WIDTH;

/// The person's name: on the screen, in a record, and to the bots.
pub(crate) const PERSON: &str = "you";

/// The most columns that a name takes. More goods leave fewer.
pub(super) fn name_width(edition: Edition) -> usize {
    if edition.goods().len() > 8 { 9 } else { 12 }
}

/// A seat's name, cut to fit. Rivals that would look alike are numbered.
pub(super) fn name(view: &View<'_>, seat: Seat) -> String {
    if seat == view.seat() {
        return PERSON.to_owned();
    }
    let width = name_width(view.edition());
    let whole = |seat: Seat| harmless(&view.players()[seat.index()]);
    let stem = |seat| shortened(&whole(seat), width - 2);
    let alike: Vec<Seat> = view.seats().filter(|&other| stem(other) == stem(seat)).collect();
    if alike.len() == 1 {
        return shortened(&whole(seat), width);
    }
    let number = alike.iter().filter(|&&other| other <= seat && other != view.seat()).count();
    format!("{} {number}", stem(seat))
}

/// The same, as wide as its column.
pub(super) fn name_cell(view: &View<'_>, seat: Seat) -> Span<'static> {
    let cell = Span::raw(fitted(&name(view, seat), name_width(view.edition())));
    if seat == view.seat() { cell.bold() } else { cell }
}

fn shortened(text: &str, width: usize) -> String {
    if columns(text) <= width {
        text.to_owned()
    } else {
        format!("{}~", fitted(text, width - 1).trim_end())
    }
}

pub(super) fn coins(amount: Coins) -> String {
    counted(amount, "coin")
}

/// Each good among the cards, with its count.
pub(super) fn grouped(edition: Edition, cards: Cards) -> impl Iterator<Item = (Good, usize)> {
    let counts = edition.goods().iter().map(move |&good| (good, cards.count(good)));
    counts.filter(|&(_, count)| count > 0)
}

pub(super) fn claim(count: usize, good: Good) -> Span<'static> {
    chip(good, format!(" {count} {good} "))
}

/// What a card of contraband adds at the end.
pub(super) fn brought_by(good: Good) -> String {
    listed(good.brings().iter().map(|(good, count)| format!("{count} {good}")), "and")
}

/// A rule across the page, with what is happening in its middle.
pub(super) fn heading(text: impl Into<Line<'static>>) -> Line<'static> {
    let text = text.into();
    let spare = WIDTH.saturating_sub(text.width() + 2);
    let (left, right) =
        ("-".repeat(spare / 2) + " ", " ".to_owned() + &"-".repeat(spare - spare / 2));
    let words = text.spans.into_iter().map(Stylize::bold);
    [left.fg(FAINT)].into_iter().chain(words).chain([right.fg(FAINT)]).collect()
}

/// One of the things that may happen, under a label.
pub(super) fn prospect(label: &str, text: String) -> Line<'static> {
    Line::from(vec![format!("{label:>14}  ").bold(), text.into()])
}

pub(super) fn tip(text: String) -> Line<'static> {
    Line::from(text.magenta().bold()).centered()
}
