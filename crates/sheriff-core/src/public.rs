//! What everyone knows, and the rules that can be checked with no more than that.
//!
//! An `edition` is always the table's, given apart so that a caller can pass it as a constant.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use crate::order::{Queue, Step};
use crate::seat::SEATS;
use crate::table::Table;
use crate::{Bag, Coins, Edition, IllegalMove, Offer, Seat, Turn, Verdict};

/// A [`View`](crate::View) borrows only this and its own seat's cards, so it cannot leak a hidden one.
#[derive(Clone, Debug)]
pub(crate) struct Public {
    pub(crate) players: Vec<String>,
    pub(crate) table: Table,
    pub(crate) queue: Queue,
    /// Each seat's latest. Only those of [`Queue::waiting`] are on show.
    pub(crate) offers: [Offer; SEATS],
    pub(crate) turns: Vec<Turn>,
}

impl Public {
    pub(crate) fn new(edition: Edition, players: Vec<String>, rounds: usize) -> Self {
        let table = Table::new(edition, players.len(), rounds);
        Self {
            players,
            table,
            queue: Queue::new(&table),
            offers: [Bag::NONE.offered_by(Seat::FIRST); SEATS],
            turns: Vec::new(),
        }
    }

    /// Never [`Step::NextSheriff`] between moves: that happens along with the verdict before it.
    #[inline]
    pub(crate) fn next_step(&self) -> Step {
        self.queue.next_step(&self.table)
    }

    #[inline]
    pub(crate) fn to_move(&self) -> Option<Seat> {
        match self.next_step() {
            Step::Pack(merchant) => Some(merchant),
            Step::Judge(_) => Some(self.table.sheriff),
            Step::NextSheriff | Step::GameOver => None,
        }
    }

    /// A merchant in debt can still offer nothing.
    #[inline]
    pub(crate) fn bribes(&self, merchant: Seat) -> RangeInclusive<Coins> {
        Coins::ZERO..=self.table.coins(merchant).max(Coins::ZERO)
    }

    #[inline(always)]
    pub(crate) fn check_offer(&self, edition: Edition, offer: &Offer) -> Result<(), IllegalMove> {
        if !edition.bag_sizes().contains(&offer.count()) {
            return Err(IllegalMove::BagSize(offer.count(), edition));
        }
        if !edition.can_declare(offer.declared()) {
            return Err(IllegalMove::Undeclarable(offer.declared()));
        }
        let (merchant, bribe) = (offer.merchant(), offer.bribe());
        if bribe != Coins::ZERO && !self.bribes(merchant).contains(&bribe) {
            return Err(IllegalMove::Bribe { bribe, coins: self.table.coins(merchant) });
        }
        Ok(())
    }

    /// `next` is the merchant whose bag is next in seat order.
    #[inline]
    pub(crate) fn check_verdict(
        &self,
        edition: Edition,
        next: Seat,
        merchant: Seat,
        verdict: Verdict,
    ) -> Result<(), IllegalMove> {
        if merchant != next {
            if !self.queue.waiting().contains(merchant) {
                return Err(IllegalMove::NoBag(merchant));
            }
            if !edition.sheriff_picks_bags() {
                return Err(IllegalMove::OutOfOrder(next));
            }
        }
        if verdict == Verdict::PassRefusingBribe && !edition.sheriff_may_refuse_bribes() {
            return Err(IllegalMove::RefusedBribe);
        }
        Ok(())
    }

    /// Takes the offer of the merchant who is to pack.
    #[inline(always)]
    pub(crate) fn note_offer(&mut self, offer: Offer) {
        self.offers[offer.merchant().index()] = offer;
        self.queue.mark_next_packed();
    }

    #[inline(always)]
    pub(crate) fn note_turn(&mut self, turn: Turn) {
        self.table.settle(turn);
        self.queue.mark_judged(turn.merchant());
        self.turns.push(turn);
    }
}
