//! Adds an illegal card to every other bag, and inspects whoever offers no bribe.

use super::basic::Basic;
use super::{Merchant, Scripted, Sheriff};
use crate::edition::rule_book::RoundEnds;
use crate::edition::script_rules::{GreedyAddsTo, SmugglingTurns};
use crate::{Bag, Cards, Coins, Offer, Verdict};

pub(crate) struct Greedy;

impl Scripted for Greedy {
    #[inline(always)]
    fn pack(merchant: Merchant<'_>) -> Bag {
        let bag = Basic::pack(merchant);
        if !smuggles_now(merchant) || !can_add_to(merchant, bag) {
            return bag;
        }
        // A false bag from `Basic` is the best illegal card, which is picked again here.
        let honest_part = if bag.is_honest() { bag.cards() } else { Cards::EMPTY };
        let (size, choice) = (bag.cards().len() + 1, merchant.rules.scripts.greedy_smuggles);
        Bag::new(merchant.with_contraband(honest_part, size, choice), bag.declared())
    }

    #[inline(always)]
    fn judge(sheriff: Sheriff<'_>, offer: Offer) -> Verdict {
        if offer.bribe() == Coins::ZERO { Basic::judge(sheriff, offer) } else { Verdict::Pass }
    }
}

#[inline(always)]
pub(crate) fn smuggles_now(merchant: Merchant<'_>) -> bool {
    match merchant.rules.scripts.greedy_smuggles_in {
        SmugglingTurns::OwnEvenBags => number_of_this_bag(merchant).is_multiple_of(2),
        SmugglingTurns::EvenRounds => merchant.table.round.is_multiple_of(2),
        SmugglingTurns::OddRounds => !merchant.table.round.is_multiple_of(2),
    }
}

/// Counts the merchant's own bags from 1.
#[inline(always)]
fn number_of_this_bag(Merchant { rules, table, seat, .. }: Merchant<'_>) -> usize {
    match rules.round_ends {
        RoundEnds::AfterEachSheriff => {
            let first_round_as_sheriff = seat.index() + 1;
            let second_round_as_sheriff = first_round_as_sheriff + table.players;
            let rounds_as_sheriff = usize::from(table.round > first_round_as_sheriff)
                + usize::from(table.round > second_round_as_sheriff);
            table.round - rounds_as_sheriff
        }
        RoundEnds::AfterEveryoneWasSheriff => {
            let in_earlier_rounds = (table.round - 1) * (table.players - 1);
            in_earlier_rounds + table.sheriff.index() + usize::from(table.sheriff < seat)
        }
    }
}

#[inline(always)]
fn can_add_to(Merchant { rules, .. }: Merchant<'_>, bag: Bag) -> bool {
    let has_room = bag.cards().len() < rules.edition.bag_limit();
    match rules.scripts.greedy_adds_to {
        GreedyAddsTo::AnyBag => has_room,
        GreedyAddsTo::HonestBag => has_room && bag.is_honest(),
    }
}
