//! What a rival's name and past moves say about how it plays.

use alloc::vec::Vec;

use super::history::{PastTurn, replay};
use super::odds::{ALWAYS, TOO_RISKY};
use crate::hand::Hand;
use crate::strategy::Script;
use crate::table::Table;
use crate::{Bag, Offer, Seat, Strategy, Verdict, View};

/// A way of playing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Script(Script),
    /// Nothing is assumed of it: whatever it has done so far may have been bait.
    Stranger,
}

pub(super) struct Rival {
    pub(super) seat: Seat,
    pub(super) style: Style,
    pub(super) sent: Vec<SentBag>,
}

/// A bag of the rival's that has been settled.
pub(super) struct SentBag {
    pub(super) bag: Bag,
    pub(super) packed_at: Table,
}

impl Rival {
    /// A script's name is believed for as long as that script fits the moves.
    pub(super) fn study(view: &View<'_>, seat: Seat) -> Self {
        let mut named =
            Strategy::from_name(&view.players()[seat.index()]).and_then(Strategy::script);
        let mut sent = Vec::new();
        replay(view, |PastTurn { turn, packed_at, judged_at }| {
            let bag = turn.bag();
            if turn.merchant() == seat {
                named = named.filter(|&script| could_send(script, packed_at, seat, bag));
                sent.push(SentBag { bag, packed_at: *packed_at });
            } else if turn.sheriff() == seat {
                let (offer, inspected) =
                    (bag.offered_by(turn.merchant()), turn.verdict() == Verdict::Inspect);
                named = named.filter(|&script| inspects(script, judged_at, offer) == inspected);
            }
        });
        Self { seat, style: named.map_or(Style::Stranger, Style::Script), sent }
    }

    /// The chance that it opens this bag as sheriff. A stranger is taken to leave lies no profit.
    #[inline]
    pub(super) fn inspection_chance(&self, table: &Table, offer: Offer) -> i32 {
        match self.style {
            Style::Script(script) if inspects(script, table, offer) => ALWAYS,
            Style::Script(_) => 0,
            Style::Stranger => TOO_RISKY,
        }
    }
}

/// A script that would ever send this bag also sends it when it holds nothing else.
fn could_send(script: Script, table: &Table, seat: Seat, bag: Bag) -> bool {
    let hand: Hand = bag.cards().iter().collect();
    script.pack(table, seat, hand).equals_in_any_order(bag)
}

fn inspects(script: Script, table: &Table, offer: Offer) -> bool {
    script.judge(table, offer) == Verdict::Inspect
}
