//! Sends its most frequent legal good honestly, and inspects everyone.

use super::{Merchant, Scripted, Sheriff};
use crate::hand::Hand;
use crate::tally::Tally;
use crate::{Bag, Cards, Coins, Edition, Good, Offer, Verdict, nibbles};

/// The worst that an inspection can cost in 2019: eight honest cards.
const RESERVE_2019: Coins = Coins::new(16);

pub(crate) struct Basic;

impl Scripted for Basic {
    #[inline(always)]
    fn pack(merchant: Merchant<'_>) -> Bag {
        let Merchant { edition, hand, .. } = merchant;
        let best = Preference::highest(edition, hand);
        match best.good() {
            Some(good) => {
                merchant.honest_bag(break_tie(merchant, good, best.count()), best.count())
            }
            None => without_legal_cards(merchant),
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
                merchant.hand.older_of(Good::Bread, Good::Chicken)
            } else {
                highest_id
            }
        }
        Edition::Y2019 => highest_id,
    }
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
struct Preference(u16);

const LEGAL_PAIRS: usize = Good::Sugar.code() / 2;

/// The higher preference in each pair of legal goods, for every value of [`Tally::of_pair`].
static BEST_OF_PAIR: [[Preference; Tally::PAIR_VALUES]; LEGAL_PAIRS] = {
    let mut best = [[Preference::LOWEST; Tally::PAIR_VALUES]; LEGAL_PAIRS];
    let mut entry = 0;
    while entry < LEGAL_PAIRS * Tally::PAIR_VALUES {
        let (pair, counts) = (entry / Tally::PAIR_VALUES, entry % Tally::PAIR_VALUES);
        let first = Preference::new(Good::ALL[2 * pair], nibbles::get(counts as u64, 0));
        let second = Preference::new(Good::ALL[2 * pair + 1], nibbles::get(counts as u64, 1));
        best[pair][counts] = if first.0 > second.0 { first } else { second };
        entry += 1;
    }
    best
};

impl Preference {
    /// For a good that is not in the hand.
    const LOWEST: Self = Self(0);
    const CODE_NIBBLE: usize = 0;
    const PROFIT_NIBBLE: usize = 1;
    const COUNT_NIBBLE: usize = 2;

    const fn new(good: Good, count: usize) -> Self {
        if count == 0 {
            return Self::LOWEST;
        }
        let rank = nibbles::single(Self::COUNT_NIBBLE, count)
            | nibbles::single(Self::PROFIT_NIBBLE, good.profit().get() as usize)
            | nibbles::single(Self::CODE_NIBBLE, good.code());
        Self(rank as u16)
    }

    #[inline(always)]
    fn highest(edition: Edition, hand: Hand) -> Self {
        let pairs = 0..edition.legal_goods().len().div_ceil(2);
        pairs
            .map(|pair| BEST_OF_PAIR[pair][hand.tally().of_pair(pair)])
            .fold(Self::LOWEST, Ord::max)
    }

    #[inline(always)]
    fn good(self) -> Option<Good> {
        Good::from_code(nibbles::get(self.0.into(), Self::CODE_NIBBLE))
    }

    #[inline(always)]
    fn count(self) -> usize {
        nibbles::get(self.0.into(), Self::COUNT_NIBBLE)
    }
}
