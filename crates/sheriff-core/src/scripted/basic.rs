//! Sends its most frequent legal good honestly, and inspects everyone.

use super::{Merchant, Scripted, Sheriff};
use crate::hand::Hand;
use crate::{Bag, Cards, Coins, Edition, Good, Offer, Verdict, nibbles};

/// The worst that an inspection can cost in 2019: eight honest cards.
const RESERVE_2019: Coins = Coins::new(16);

pub(crate) struct Basic;

impl Scripted for Basic {
    #[inline(always)]
    fn pack(merchant: Merchant<'_>) -> Bag {
        let Merchant { edition, hand, .. } = merchant;
        let preferences = edition.legal_goods().iter().map(|&good| Preference::new(good, hand));
        let best = preferences.fold(Preference::LOWEST, Ord::max);
        match (best.good(), best.count()) {
            (Some(good), count @ 1..) => {
                merchant.honest_bag(break_tie(merchant, good, count), count)
            }
            _ => without_legal_cards(merchant),
        }
    }

    #[inline(always)]
    fn judge(sheriff: Sheriff<'_>, _: Offer) -> Verdict {
        let is_too_poor = match sheriff.edition {
            Edition::Y2018 => false,
            Edition::Y2019 => sheriff.table.coins(sheriff.table.sheriff) < RESERVE_2019,
        };
        if is_too_poor { Verdict::PassRefusingBribe } else { Verdict::Inspect }
    }
}

/// Chooses among the goods with the same count and profit, of which `highest_id` is one.
#[inline(always)]
fn break_tie(merchant: Merchant<'_>, highest_id: Good, count: usize) -> Good {
    match merchant.edition {
        // The first in the hand. Only bread and chicken have the same profit.
        Edition::Y2018 => {
            if highest_id == Good::Chicken && merchant.hand.count(Good::Bread) == count {
                older_of(merchant.hand, Good::Bread, Good::Chicken)
            } else {
                highest_id
            }
        }
        Edition::Y2019 => highest_id,
    }
}

fn older_of(hand: Hand, good: Good, other: Good) -> Good {
    hand.cards().iter().find(|&card| card == good || card == other).unwrap_or(good)
}

/// Its best illegal card as an apple, or an empty bag if it fears the fine.
#[inline(always)]
fn without_legal_cards(merchant: Merchant<'_>) -> Bag {
    let risks_the_fine = match merchant.edition {
        Edition::Y2018 => true,
        Edition::Y2019 => merchant.coins() >= Good::Silk.penalty(),
    };
    let size = if risks_the_fine { 1 } else { 0 };
    Bag::new(merchant.with_contraband(Cards::EMPTY, size), Good::Apple)
}

/// Ranks a legal good by its count in the hand, then its profit, then its id.
///
/// The three share one integer, so that finding the best good takes no branches.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Preference(u64);

impl Preference {
    const LOWEST: Self = Self(0);
    const CODE_NIBBLE: usize = 0;
    const PROFIT_NIBBLE: usize = 1;
    const COUNT_NIBBLE: usize = 2;

    #[inline(always)]
    fn new(good: Good, hand: Hand) -> Self {
        Self(
            nibbles::single(Self::COUNT_NIBBLE, hand.count(good))
                | nibbles::single(Self::PROFIT_NIBBLE, good.profit().get() as usize)
                | nibbles::single(Self::CODE_NIBBLE, good.code()),
        )
    }

    #[inline(always)]
    fn good(self) -> Option<Good> {
        Good::from_code(nibbles::get(self.0, Self::CODE_NIBBLE))
    }

    #[inline(always)]
    fn count(self) -> usize {
        nibbles::get(self.0, Self::COUNT_NIBBLE)
    }
}
