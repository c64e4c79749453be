//! The order of play: who packs, who is judged, when the sheriff changes, who draws, and when it ends.
//!
//! The referee and the wizard follow [`Queue::next_step`], and differ only in where the cards, bags
//! and verdicts come from. [`Game::preview`](crate::Game::preview) takes the same steps in plain
//! loops, and shares the rest of this module.
//!
//! An `edition` is always the table's, given apart so that a caller can pass it as a constant.

use core::iter;

use crate::edition::rule_book::{RoundEnds, RuleBook, UnpackedCards};
use crate::seat::Seats;
use crate::table::Table;
use crate::{Cards, Edition, Seat};

/// What must happen next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// This merchant packs. Then call [`Queue::mark_packed`].
    Pack(Seat),
    /// The sheriff judges this merchant's bag, or picks another if the edition allows it. Then call
    /// [`Queue::mark_judged`].
    Judge(Seat),
    /// The seats in [`refilling`] draw. Then call [`Queue::next_sheriff`].
    NextSheriff,
    GameOver,
}

/// The merchants with whom the present sheriff has not finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Queue {
    unpacked: Seats,
    unjudged: Seats,
}

impl Queue {
    /// The queue before the first bag under this table's sheriff.
    #[inline]
    pub(crate) fn new(table: &Table) -> Self {
        Self { unpacked: table.merchants(), unjudged: table.merchants() }
    }

    #[inline]
    pub(crate) fn next_step(self, table: &Table) -> Step {
        if let Some(merchant) = self.unpacked.first() {
            Step::Pack(merchant)
        } else if let Some(merchant) = self.unjudged.first() {
            Step::Judge(merchant)
        } else if has_last_sheriff(table) {
            Step::GameOver
        } else {
            Step::NextSheriff
        }
    }

    /// Whether the verdict that is due is the last before [`Step::NextSheriff`].
    #[inline]
    pub(crate) fn changes_sheriff_next(self, table: &Table) -> bool {
        self.unjudged.without_first().is_empty() && !has_last_sheriff(table)
    }

    /// Whether any bag has been packed for this table's sheriff.
    #[inline]
    pub(crate) fn has_begun(self, table: &Table) -> bool {
        self.unpacked != table.merchants()
    }

    /// The merchants whose bags the sheriff can see. There are none until everyone has packed.
    #[inline]
    pub(crate) fn waiting(self) -> Seats {
        if self.unpacked.is_empty() { self.unjudged } else { Seats::default() }
    }

    /// Whether this seat has packed a bag that is not yet settled.
    #[inline]
    pub(crate) fn has_closed_bag(self, seat: Seat) -> bool {
        self.unjudged.contains(seat) && !self.unpacked.contains(seat)
    }

    #[inline]
    pub(crate) fn mark_packed(&mut self, merchant: Seat) {
        self.unpacked = self.unpacked.without(merchant);
    }

    /// [`mark_packed`](Self::mark_packed), but cheaper, for the merchant of [`Step::Pack`].
    #[inline]
    pub(crate) fn mark_next_packed(&mut self) {
        self.unpacked = self.unpacked.without_first();
    }

    #[inline]
    pub(crate) fn mark_judged(&mut self, merchant: Seat) {
        self.unjudged = self.unjudged.without(merchant);
    }

    /// Makes the next seat sheriff, and calls for bags again.
    #[inline]
    pub(crate) fn next_sheriff(&mut self, edition: Edition, table: &mut Table) {
        change_sheriff(edition, table);
        *self = Self::new(table);
    }
}

/// The seats that draw before the first bag of a game, in seat order.
#[inline]
pub(crate) fn first_to_draw(table: &Table) -> Seats {
    match table.edition.rules().unpacked_cards {
        UnpackedCards::Kept => Seats::all(table.players),
        UnpackedCards::Burned => table.merchants(),
    }
}

/// The seats that draw, in seat order, when this table's sheriff has judged the last bag.
#[inline]
pub(crate) fn refilling(rules: &RuleBook, table: &Table) -> Seats {
    match rules.unpacked_cards {
        UnpackedCards::Kept => table.merchants(),
        UnpackedCards::Burned => Seats::all(table.players).without(next_sheriff(table)),
    }
}

/// How many cards a seat in [`refilling`] draws, given the last bag that it `packed`.
#[inline]
pub(crate) fn cards_to_draw(edition: Edition, packed: Cards) -> usize {
    if edition.keeps_cards() { packed.len() } else { edition.hand_size() }
}

/// The round in which the seats in [`refilling`] are said to draw.
pub(crate) fn round_of_refill(table: &Table) -> usize {
    match table.edition.rules().unpacked_cards {
        // A refill is the end of this sheriff's turn, while fresh hands begin the next one's.
        UnpackedCards::Kept => table.round,
        UnpackedCards::Burned => round_of_next_sheriff(table.edition, table),
    }
}

/// The seat of each sheriff still to come.
pub(crate) fn later_sheriffs(table: &Table) -> impl Iterator<Item = Seat> + use<> {
    let mut table = *table;
    iter::from_fn(move || {
        if has_last_sheriff(&table) {
            return None;
        }
        change_sheriff(table.edition, &mut table);
        Some(table.sheriff)
    })
}

#[inline]
pub(crate) fn has_last_sheriff(table: &Table) -> bool {
    table.round == table.rounds && next_sheriff(table) == Seat::FIRST
}

#[inline]
pub(crate) fn change_sheriff(edition: Edition, table: &mut Table) {
    table.round = round_of_next_sheriff(edition, table);
    table.sheriff = next_sheriff(table);
}

#[inline]
fn next_sheriff(table: &Table) -> Seat {
    table.sheriff.next(table.players)
}

#[inline]
fn round_of_next_sheriff(edition: Edition, table: &Table) -> usize {
    let round_ends = match edition.rules().round_ends {
        RoundEnds::AfterEachSheriff => true,
        RoundEnds::AfterEveryoneWasSheriff => next_sheriff(table) == Seat::FIRST,
    };
    table.round + usize::from(round_ends)
}
