//! The table while the person only watches: every merchant's row, and one bag's cards.

use ratatui::style::Stylize;
use ratatui::text::Line;
use sheriff_core::{Coins, Seat, Turn, Verdict, View};

use super::bag_list;
use super::cards::{self, Card};
use super::judging::Judging;
use super::page::Page;
use super::scoreboard::Term;
use super::words::{coins, heading, name};

/// Shows the bag of `owner`, and until it is settled says that `thinker` is to move.
pub(super) fn write(page: &mut Page, view: &View<'_>, term: Term, owner: Seat, thinker: Seat) {
    match bag_list::settled(view, term, owner) {
        Some(turn) => {
            write_with(page, view, term, owner, result(view, turn), Some(&revealed(turn)))
        }
        None => {
            let deed = if thinker == term.sheriff { "looks over the bags" } else { "is packing" };
            let news = format!("{} {deed}...", name(view, thinker));
            let backs = bag_list::waiting(view, owner).map(|offer| vec![Card::Back; offer.count()]);
            write_with(page, view, term, owner, news.into(), backs.as_deref());
        }
    }
}

pub(super) fn write_with(
    page: &mut Page,
    view: &View<'_>,
    term: Term,
    owner: Seat,
    news: Line<'static>,
    cards: Option<&[Card]>,
) {
    page.line(heading(news));
    page.gap();
    bag_list::write(page, view, term, owner);
    page.gap();
    page.lines(cards.map(cards::row).unwrap_or_default());
    // Where the sheriff's choices stood, so that the cards stay in place as they turn.
    page.picture(vec![Line::default(); Judging::ROWS_BELOW_THE_CARDS]);
}

fn revealed(turn: Turn) -> Vec<Card> {
    let card = |good| {
        if turn.confiscated().count(good) > 0 { Card::Seized(good) } else { Card::Face(good) }
    };
    turn.bag().cards().iter().map(card).collect()
}

/// How a bag that the person sent or judged has turned out.
fn result(view: &View<'_>, turn: Turn) -> Line<'static> {
    let is_own = turn.merchant() == view.seat();
    let rival = name(view, if is_own { turn.sheriff() } else { turn.merchant() });
    let was_opened = turn.verdict() == Verdict::Inspect;
    let cry = match (is_own, was_opened, turn.bag().is_honest()) {
        (true, true, true) => "Opened, and every word was true!".green(),
        (true, true, false) => "Caught!".red(),
        (true, false, true) => "Your bag passes.".into(),
        (true, false, false) => "You got away with it!".green(),
        (false, true, true) => "Every word was true.".red(),
        (false, true, false) => "Caught in a lie!".green(),
        (false, false, true) => "It was an honest bag.".into(),
        (false, false, false) => "You were fooled!".red(),
    };
    let gain = if is_own { -turn.payment() } else { turn.payment() };
    let money = match gain {
        Coins::ZERO if was_opened || turn.bag().bribe() == Coins::ZERO => String::new(),
        Coins::ZERO => " The bribe is refused.".to_owned(),
        _ if gain > Coins::ZERO => format!(" {rival} pays you {}.", coins(gain)),
        _ => format!(" You pay {} to {rival}.", coins(-gain)),
    };
    Line::from(vec![cry, money.into()])
}
