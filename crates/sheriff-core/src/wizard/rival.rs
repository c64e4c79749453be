//! What a rival's name and past moves say about how it plays.

use alloc::vec::Vec;

use crate::hand::Hand;
use crate::order::{Queue, Step};
use crate::strategy::Script;
use crate::table::Table;
use crate::{Bag, Offer, Seat, Strategy, Turn, Verdict, View};

/// A way of playing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Script(Script),
    /// Whatever it has done so far may have been bait, so it is imagined to play carefully.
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
}

/// A script that would ever send this bag also sends it when it holds nothing else.
pub(super) fn could_send(script: Script, table: &Table, seat: Seat, bag: Bag) -> bool {
    let hand: Hand = bag.cards().iter().collect();
    script.pack(table, seat, hand).equals_in_any_order(bag)
}

pub(super) fn inspects(script: Script, table: &Table, offer: Offer) -> bool {
    script.judge(table, offer) == Verdict::Inspect
}

/// A settled bag, with the tables at which it was packed and judged.
pub(super) struct PastTurn<'a> {
    pub(super) turn: Turn,
    pub(super) packed_at: &'a Table,
    pub(super) judged_at: &'a Table,
}

/// Shows each settled turn in order, and returns the table at which the present sheriff's bags
/// are packed.
pub(super) fn replay(view: &View<'_>, mut visit: impl FnMut(PastTurn<'_>)) -> Table {
    let mut table = view.table().at_start();
    let mut queue = Queue::new(&table);
    let mut packed_at = table;
    let mut turns = view.turns().iter();
    loop {
        match queue.next_step(&table) {
            Step::Pack(merchant) => queue.mark_packed(merchant),
            Step::Judge(_) => {
                let Some(&turn) = turns.next() else { return packed_at };
                visit(PastTurn { turn, packed_at: &packed_at, judged_at: &table });
                table.settle(turn);
                queue.mark_judged(turn.merchant());
            }
            Step::NextSheriff => {
                queue.next_sheriff(table.edition, &mut table);
                packed_at = table;
            }
            Step::GameOver => return packed_at,
        }
    }
}
