//! Adds an illegal card to every other bag, and inspects whoever offers no bribe.

use super::basic::{self, Basic};
use super::{Merchant, Scripted, Sheriff};
use crate::edition::script_rules::SmugglingTurns;
use crate::{Bag, Coins, Offer, Verdict};

pub(crate) struct Greedy;

impl Scripted for Greedy {
    #[inline(always)]
    fn pack(merchant: Merchant<'_>) -> Bag {
        let Some(bag) = basic::honest_bag(merchant) else {
            return basic::without_legal_cards(merchant, smuggles_now(merchant).into());
        };
        if smuggles_now(merchant) && bag.cards().len() < merchant.rules.edition.bag_limit() {
            Bag::new(merchant.with_contraband(bag.cards(), 1), bag.declared())
        } else {
            bag
        }
    }

    #[inline(always)]
    fn judge(sheriff: Sheriff<'_>, offer: Offer) -> Verdict {
        if offer.bribe() == Coins::ZERO { Basic::judge(sheriff, offer) } else { Verdict::Pass }
    }
}

#[inline(always)]
fn smuggles_now(merchant: Merchant<'_>) -> bool {
    match merchant.rules.scripts.greedy_smuggles_in {
        SmugglingTurns::OwnEvenBags => number_of_this_bag(merchant).is_multiple_of(2),
        SmugglingTurns::EvenRounds => merchant.table.round.is_multiple_of(2),
    }
}

/// Counts the merchant's own bags from 1, where each round has one sheriff and there are two laps.
#[inline(always)]
fn number_of_this_bag(Merchant { table, seat, .. }: Merchant<'_>) -> usize {
    let is_second_lap = table.round > table.players;
    let rounds_as_sheriff = usize::from(is_second_lap) + usize::from(table.sheriff > seat);
    table.round - rounds_as_sheriff
}
