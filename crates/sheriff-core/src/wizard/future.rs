//! Plays out the rest of the game as it might go.

use alloc::vec::Vec;

use super::holding::{Holding, Inference};
use super::odds::Odds;
use super::outlook::Outlook;
use super::rival::{ALWAYS, Rival, Style, replay};
use super::unseen::Unseen;
use super::weighted::Weighted;
use crate::hand::Hand;
use crate::seat::{SEATS, Seats};
use crate::strategy::Script;
use crate::table::Table;
use crate::{Bag, Rng, Seat, Stall, Verdict, View};

/// The search budget of one decision, in bags played out.
const BAGS_PER_DECISION: usize = 8000;
const FEWEST_FUTURES: usize = 48;

/// All that the wizard has worked out from its view.
pub(super) struct Knowledge<'a> {
    view: View<'a>,
    pub(super) unseen: Unseen,
    /// By seat. The wizard's own entry is `None`.
    rivals: Vec<Option<(Rival, Weighted<Holding>)>>,
    pub(super) odds: [Odds; SEATS],
    profits_only: Outlook,
}

/// One guess at everything hidden.
#[derive(Clone, Copy)]
pub(super) struct Future {
    pub(super) table: Table,
    styles: [Style; SEATS],
    hands: [Hand; SEATS],
    bags: [Bag; SEATS],
    /// Merchants whose bags are packed and not yet settled.
    waiting: Seats,
}

impl<'a> Knowledge<'a> {
    pub(super) fn gather(view: &View<'a>, rng: &mut Rng) -> Self {
        let unseen = Unseen::new(view);
        let packed_at = replay(view, |_, _, _| {});
        let mut odds = [Odds::default(); SEATS];
        let mut study = |seat: Seat| {
            let rival = Rival::study(view, seat);
            let offer = view.offers().find(|offer| offer.merchant() == seat);
            let holdings =
                Inference { rival: &rival, unseen: &unseen, rng }.holdings(&packed_at, offer);
            odds[seat.index()] = Odds::new(&rival, view.table(), view.seat());
            (rival, Weighted::new(holdings))
        };
        let rivals = view.seats().map(|seat| (seat != view.seat()).then(|| study(seat))).collect();
        Self { view: *view, unseen, rivals, odds, profits_only: Outlook::of_profits(view.table()) }
    }

    /// How many futures fit the budget.
    pub(super) fn futures(&self) -> usize {
        let table = self.view.table();
        let bags =
            core::iter::once(*table).chain(later_sheriffs(table)).count() * (table.players - 1);
        (BAGS_PER_DECISION / bags).max(FEWEST_FUTURES)
    }

    pub(super) fn imagine(&self, rng: &mut Rng) -> Future {
        let table = *self.view.table();
        let mut future = Future {
            table,
            styles: [None; SEATS],
            hands: [self.view.hand; SEATS],
            bags: [Bag::NONE; SEATS],
            waiting: Seats::default(),
        };
        let is_judging = self.view.offers().next().is_some();
        for (rival, holdings) in self.rivals.iter().flatten() {
            let (seat, holding) = (rival.seat.index(), holdings.draw(rng));
            (future.styles[seat], future.hands[seat]) = (holding.style, holding.kept);
            future.bags[seat] = self.view.public.offers[seat].holding(holding.packed);
        }
        if is_judging {
            future.waiting = self.view.public.waiting;
        } else {
            self.pack(&mut future, table.merchants().without(self.view.seat()), rng);
        }
        future
    }

    /// Plays to the end, leaving out the wizard's next bag if it is being `planned`.
    ///
    /// Returns the stalls as the wizard will see them when it packs that bag.
    pub(super) fn play_out(
        &self,
        future: &mut Future,
        mut planned: bool,
        rng: &mut Rng,
    ) -> Option<[Stall; SEATS]> {
        let (me, mut seen) = (self.view.seat(), None);
        loop {
            self.judge(future, rng);
            if future.table.has_last_sheriff() {
                return seen;
            }
            future.table.change_sheriff();
            let mut merchants = future.table.merchants();
            if planned && merchants.contains(me) {
                (seen, planned, merchants) =
                    (Some(future.table.stalls), false, merchants.without(me));
                future.hands[me.index()] = Hand::EMPTY;
            }
            self.pack(future, merchants, rng);
        }
    }

    fn pack(&self, future: &mut Future, merchants: Seats, rng: &mut Rng) {
        let Future { table, styles, hands, bags, waiting } = future;
        for seat in merchants.iter() {
            let hand = self.unseen.refill(hands[seat.index()], rng);
            let bag = if seat == self.view.seat() {
                self.profits_only
                    .good_bag(hand, &Stall::default(), &self.odds[table.sheriff.index()])
                    .0
            } else {
                styles[seat.index()].unwrap_or(Script::Basic).pack(table.edition, table, seat, hand)
            };
            hands[seat.index()] = hand.kept_after(bag.cards(), table.edition);
            bags[seat.index()] = bag;
        }
        *waiting = merchants;
    }

    fn judge(&self, future: &mut Future, rng: &mut Rng) {
        let sheriff = future.table.sheriff.index();
        for merchant in future.waiting.iter() {
            let (table, bag) = (&future.table, future.bags[merchant.index()]);
            let offer = bag.offered_by(merchant);
            let inspect_if = |suspicious| if suspicious { Verdict::Inspect } else { Verdict::Pass };
            let verdict = match (&self.rivals[sheriff], future.styles[sheriff]) {
                // A script's offer nearly always gives its lie away, so this flatters the wizard little.
                (None, _) => inspect_if(!bag.is_honest()),
                (Some(_), Some(script)) => script.judge(table.edition, table, offer),
                (Some((rival, _)), None) => inspect_if(
                    (rng.below(ALWAYS as u32) as i32) < rival.inspection_chance(None, table, offer),
                ),
            };
            future.settle(merchant, verdict);
        }
    }
}

impl Future {
    pub(super) fn settle(&mut self, merchant: Seat, verdict: Verdict) {
        self.table.settle(self.table.turn(merchant, self.bags[merchant.index()], verdict));
        self.waiting = self.waiting.without(merchant);
    }
}

/// The table under each sheriff still to come.
pub(super) fn later_sheriffs(table: &Table) -> impl Iterator<Item = Table> + use<> {
    let mut table = *table;
    core::iter::from_fn(move || {
        (!table.has_last_sheriff()).then(|| {
            table.change_sheriff();
            table
        })
    })
}
