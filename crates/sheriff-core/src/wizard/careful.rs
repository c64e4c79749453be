//! How a careful player acts in imagined games.
//!
//! At the right rates a lie is worth hardly more than the truth, so it is imagined to be honest.

use super::endings::title_lead;
use super::odds::{ALWAYS, TOO_RISKY};
use crate::seat::SEATS;
use crate::table::Table;
use crate::tally::Tally;
use crate::{Bag, Cards, Coins, Good, Rng, Seat, Verdict};

/// All the cards of one legal good in a hand.
#[derive(Clone, Copy)]
pub(super) struct BestSet {
    pub(super) bag: Bag,
    /// What it adds to the merchant's [`lead`](super::endings::lead), with the damages that it can expect.
    pub(super) gain: i32,
}

/// The set that would add the most if the game ended then, unless the hand has no legal card.
pub(super) fn best_set(table: &Table, merchant: Seat, hand: Tally) -> Option<BestSet> {
    let rivals = table.players as i32 - 1;
    let mut holdings = [[0; Good::CODES]; SEATS];
    for seat in table.seats() {
        holdings[seat.index()] = table.stall(seat).holdings(table.edition);
    }
    let held = table.edition.legal_goods().iter().filter(|&&good| hand.of(good) > 0);
    let sets = held.map(|&good| {
        let count = hand.of(good).min(table.edition.bag_limit());
        let titles = |added: usize| {
            title_lead(table, merchant, good, |seat| {
                holdings[seat.index()][good.code()] + if seat == merchant { added } else { 0 }
            })
        };
        let damages = (rivals + 1) * expected_damages(good, count).get() / ALWAYS;
        let gain = rivals * (good.profit() * count).get() + damages + titles(count) - titles(0);
        BestSet { bag: Bag::new(Cards::repeat(good, count), good), gain }
    });
    sets.max_by_key(|set| set.gain)
}

/// What a careful sheriff pays for honest cards, in [`ALWAYS`] bags.
pub(super) fn expected_damages(good: Good, count: usize) -> Coins {
    good.penalty() * count * TOO_RISKY as usize
}

pub(super) fn verdict(rng: &mut Rng) -> Verdict {
    if (rng.below(ALWAYS as u32) as i32) < TOO_RISKY { Verdict::Inspect } else { Verdict::Pass }
}
