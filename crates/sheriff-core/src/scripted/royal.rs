//! Chases the king's and queen's bonuses honestly, and inspects bags of four or more.

use super::basic::Basic;
use super::{Merchant, Scripted, Sheriff};
use crate::edition::rule_book::RuleBook;
use crate::hand::Hand;
use crate::table::Table;
use crate::titles::Race;
use crate::{Bag, Coins, Good, Offer, Seat, Verdict};

const SMALLEST_BAG_INSPECTED: usize = 4;

pub(crate) struct Royal;

impl Scripted for Royal {
    #[inline(always)]
    fn pack(merchant: Merchant<'_>) -> Bag {
        // A copy, since lending the table would keep the other scripts' out of registers.
        let table = *merchant.table;
        match best_legal_good(&table, merchant.seat, *merchant.hand) {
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
    table.edition.specialise(
        #[inline(always)]
        |edition| {
            let mut best: Option<(_, Good)> = None;
            for &good in edition.legal_goods().iter().filter(|&&good| hand.count(good) > 0) {
                let earned = earnings(edition.rules(), table, seat, good, hand.count(good));
                let merit = (earned, good.profit());
                let comes_before = |other| {
                    hand.cards().iter().find(|&card| card == good || card == other) == Some(good)
                };
                if best.is_none_or(|(most, other)| {
                    merit > most || merit == most && comes_before(other)
                }) {
                    best = Some((merit, good));
                }
            }
            best.map(|(_, good)| good)
        },
    )
}

/// The profit and bonus from a good, if `added` cards of it joined this seat's stall and the game ended.
#[inline(always)]
fn earnings(rules: &RuleBook, table: &Table, seat: Seat, good: Good, added: usize) -> Coins {
    let count =
        |owner: Seat| table.stall(owner).count(good) + if owner == seat { added } else { 0 };
    let bonus = Race::between(rules, table, count).bonus(rules, good, seat, count(seat));
    good.profit() * count(seat) + bonus
}
