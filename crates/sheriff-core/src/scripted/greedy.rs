//! Adds an illegal card to every other bag, and inspects whoever offers no bribe.

use super::basic::Basic;
use super::{Merchant, Scripted, Sheriff};
use crate::{Bag, Cards, Coins, Edition, Offer, Verdict};

pub(crate) struct Greedy;

impl Scripted for Greedy {
    #[inline(always)]
    fn pack(merchant: Merchant<'_>) -> Bag {
        let bag = Basic::pack(merchant);
        if !smuggles_now(merchant) {
            return bag;
        }
        // A false bag from `Basic` is the best illegal card, which is picked again here.
        let honest_part = if bag.is_honest() { bag.cards() } else { Cards::EMPTY };
        let size = merchant.edition.bag_limit().min(bag.cards().len() + 1);
        Bag::new(merchant.with_contraband(honest_part, size), bag.declared())
    }

    #[inline(always)]
    fn judge(sheriff: Sheriff<'_>, offer: Offer) -> Verdict {
        if offer.bribe() == Coins::ZERO { Basic::judge(sheriff, offer) } else { Verdict::Pass }
    }
}

#[inline(always)]
fn smuggles_now(Merchant { edition, table, seat, .. }: Merchant<'_>) -> bool {
    match edition {
        // In its own second, fourth and sixth bag.
        Edition::Y2018 => {
            let first_round_as_sheriff = seat.index() + 1;
            let second_round_as_sheriff = first_round_as_sheriff + table.players;
            let rounds_as_sheriff = usize::from(table.round > first_round_as_sheriff)
                + usize::from(table.round > second_round_as_sheriff);
            (table.round - rounds_as_sheriff).is_multiple_of(2)
        }
        Edition::Y2019 => table.round.is_multiple_of(2),
    }
}
