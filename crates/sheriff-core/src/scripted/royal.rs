//! Chases the king's and queen's bonuses honestly, and inspects bags of four or more.

use core::cmp::Reverse;

use super::basic::Basic;
use super::{Merchant, Scripted, Sheriff};
use crate::hand::Hand;
use crate::table::Table;
use crate::titles::Race;
use crate::{Bag, Coins, Good, Offer, Seat, Verdict};

const SMALLEST_BAG_INSPECTED: usize = 4;

pub(crate) struct Royal;

impl Scripted for Royal {
    #[inline(always)]
    fn pack(merchant: Merchant<'_>) -> Bag {
        match best_legal_good(merchant.table, merchant.seat, merchant.hand) {
            Some(good) => merchant.honest_bag(good, merchant.hand.count(good)),
            None => Basic::pack(merchant),
        }
    }

    /// It inspects however poor it is, in every edition.
    #[inline(always)]
    fn judge(_: Sheriff<'_>, offer: Offer) -> Verdict {
        if offer.count() >= SMALLEST_BAG_INSPECTED { Verdict::Inspect } else { Verdict::Pass }
    }
}

/// The one that earns the most, then has the highest profit, then comes first in the hand.
// Inlining this would slow the other scripts, which share a loop with it.
#[inline(never)]
fn best_legal_good(table: &Table, seat: Seat, hand: Hand) -> Option<Good> {
    let legal = hand.cards().iter().filter(|good| good.is_legal());
    // Of equals, `min_by_key` gives the first and `max_by_key` the last.
    legal
        .min_by_key(|&good| Reverse((earnings(table, seat, good, hand.count(good)), good.profit())))
}

/// The profit and bonus from a good, if `added` cards of it joined this seat's stall and the game ended.
#[inline]
fn earnings(table: &Table, seat: Seat, good: Good, added: usize) -> Coins {
    let count =
        |owner: Seat| table.stall(owner).count(good) + if owner == seat { added } else { 0 };
    let bonus = table.edition.specialise(
        #[inline(always)]
        |edition| Race::between(edition.rules(), table, count).bonus(good, seat, count(seat)),
    );
    good.profit() * count(seat) + bonus
}
