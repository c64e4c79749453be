//! Adds an illegal card to every other bag, and inspects whoever offers no bribe.

use super::basic::Basic;
use super::{Merchant, Scripted, Sheriff};
use crate::edition::script_rules::SmugglingTurns;
use crate::{Bag, Cards, Coins, Offer, Verdict};

pub(crate) struct Greedy;

impl Scripted for Greedy {
    #[inline(always)]
    fn pack(merchant: Merchant<'_>) -> Bag {
        let bag = Basic::pack(merchant);
        if !smuggles_now(merchant) || bag.cards().len() == merchant.rules.edition.bag_limit() {
            return bag;
        }
        // A false bag from `Basic` is the best illegal card, which is picked again here.
        let honest_part = if bag.is_honest() { bag.cards() } else { Cards::EMPTY };
        Bag::new(merchant.with_contraband(honest_part, bag.cards().len() + 1), bag.declared())
    }

    #[inline]
    fn judge(sheriff: Sheriff<'_>, offer: Offer) -> Verdict {
        if offer.bribe() == Coins::ZERO { Basic::judge(sheriff, offer) } else { Verdict::Pass }
    }
}

#[inline]
fn smuggles_now(merchant: Merchant<'_>) -> bool {
    match merchant.rules.scripts.greedy_smuggles_in {
        SmugglingTurns::OwnEvenBags => number_of_this_bag(merchant).is_multiple_of(2),
        SmugglingTurns::EvenRounds => merchant.table.round.is_multiple_of(2),
    }
}

/// Counts the merchant's own bags from 1, where each round has one sheriff.
#[inline]
fn number_of_this_bag(Merchant { table, seat, .. }: Merchant<'_>) -> usize {
    let first_round_as_sheriff = seat.index() + 1;
    let second_round_as_sheriff = first_round_as_sheriff + table.players;
    let rounds_as_sheriff = usize::from(table.round > first_round_as_sheriff)
        + usize::from(table.round > second_round_as_sheriff);
    table.round - rounds_as_sheriff
}
