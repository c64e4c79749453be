//! Sends its most frequent legal good honestly, and inspects everyone.

use super::{Merchant, Scripted, Sheriff};
use crate::edition::script_rules::LastTie;
use crate::hand::Hand;
use crate::tally::Tally;
use crate::{Bag, Cards, Edition, Good, Offer, Verdict, nibbles};

pub(crate) struct Basic;

impl Scripted for Basic {
    #[inline(always)]
    fn pack(merchant: Merchant<'_>) -> Bag {
        let best = Preference::highest(merchant.rules.edition, merchant.hand);
        match best.good() {
            Some(good) => {
                merchant.honest_bag(break_tie(merchant, good, best.count()), best.count())
            }
            None => without_legal_cards(merchant),
        }
    }

    #[inline]
    fn judge(Sheriff { rules, table }: Sheriff<'_>, _: Offer) -> Verdict {
        match rules.scripts.coins_to_inspect {
            Some(needed) if table.coins(table.sheriff) < needed => Verdict::PassRefusingBribe,
            _ => Verdict::Inspect,
        }
    }
}

/// Chooses among the goods with the same count and profit, of which `highest_id` is one.
#[inline]
fn break_tie(merchant: Merchant<'_>, highest_id: Good, count: usize) -> Good {
    match merchant.rules.scripts.last_tie {
        // Of the four goods of 2018, only bread and chicken have the same profit.
        LastTie::FirstInHand => {
            if highest_id == Good::Chicken && merchant.hand.count(Good::Bread) == count {
                merchant.hand.older_of(Good::Bread, Good::Chicken)
            } else {
                highest_id
            }
        }
        LastTie::HigherId => highest_id,
    }
}

/// Its best illegal card as an apple, or an empty bag if it fears the fine.
#[inline]
fn without_legal_cards(merchant: Merchant<'_>) -> Bag {
    let needed = merchant.rules.scripts.coins_to_risk_a_fine;
    let risks_the_fine = needed.is_none_or(|needed| merchant.coins() >= needed);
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

    #[inline]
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
