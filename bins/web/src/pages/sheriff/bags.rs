//! Bags that have been settled.

use parlour_text::counted;
use sheriff_core::{Coins, Seat, Turn, Verdict, View};
use yew::prelude::*;

use super::cards::{backs, card, claim};
use super::name;
use crate::pages::widgets::spoken;

/// Whose unopened bags may be seen.
#[derive(Clone, Copy)]
pub(super) enum Sight {
    Only(Option<Seat>),
    /// In a replay.
    All,
}

pub(super) fn settled(view: &View<'_>, turn: Turn, sight: Sight) -> Html {
    let (bag, is_opened) = (turn.bag(), turn.verdict() == Verdict::Inspect);
    let is_seen = match sight {
        Sight::Only(seat) => is_opened || seat == Some(turn.merchant()),
        Sight::All => true,
    };
    let face = |good| {
        let is_seized = is_opened && good != bag.declared();
        html! {
            <span class={classes!("turned", is_seized.then_some("seized"))}>
                { card(good) }
                { spoken(if is_seized { ", seized. " } else { ". " }) }
            </span>
        }
    };
    let (class, stamp) = match (is_opened, bag.is_honest()) {
        (true, true) => ("true", "True"),
        (true, false) => ("lie", "Caught"),
        (false, false) if is_seen => ("sneaked", "Sneaked by"),
        (false, _) => ("passed", "Passed"),
    };
    html! {
        <li
            class="panel bag"
            key={format!("{} {} {}", turn.round(), turn.sheriff(), turn.merchant())}
        >
            <p>
                <b><bdi>{ name(view, turn.merchant()) }</bdi></b>
                { " declared " }
                { claim(bag.cards().len(), bag.declared()) }
                if bag.bribe() > Coins::ZERO { { format!(", with a bribe of {}", bag.bribe()) } }
            </p>
            <div class="cards">
                if is_seen {
                    { for bag.cards().iter().map(face) }
                } else {
                    { backs(bag.cards().len()) }
                }
            </div>
            <p>
                <span class={classes!("stamp", class)}>{ stamp }</span>
                { " " }
                { account(view, turn) }
            </p>
        </li>
    }
}

/// Only what everyone saw.
fn account(view: &View<'_>, turn: Turn) -> String {
    let (sheriff, merchant) = (name(view, turn.sheriff()), name(view, turn.merchant()));
    let (bag, payment) = (turn.bag(), turn.payment());
    match turn.verdict() {
        Verdict::Inspect if bag.is_honest() => {
            format!("{sheriff} opened it, and paid {}.", counted(-payment, "coin"))
        }
        Verdict::Inspect => {
            let seized = counted(turn.confiscated().len(), "card");
            format!("{merchant} lost {seized}, and paid {}.", counted(payment, "coin"))
        }
        _ if payment > Coins::ZERO => format!("{sheriff} took the bribe."),
        _ if bag.bribe() > Coins::ZERO => format!("{sheriff} refused the bribe."),
        _ => format!("{sheriff} did not look."),
    }
}
