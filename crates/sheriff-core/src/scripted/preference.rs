//! Finds the most frequent legal good of a hand by table.

use crate::tally::Tally;
use crate::{Cards, Edition, Good, nibbles};

/// Ranks a legal good by its count in the hand, then its profit, then its id.
///
/// The count is the high nibble and the good's place in [`Good::LEGAL_BY_PROFIT_AND_ID`] the low
/// one, so that finding the best good takes no branches.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Preference(u8);

const PLACE_NIBBLE: usize = 0;
const COUNT_NIBBLE: usize = 1;
const VALUES: usize = 1 << u8::BITS;
const LEGAL: [Good; 10] = Good::LEGAL_BY_PROFIT_AND_ID;
const LEGAL_PAIRS: usize = LEGAL.len() / 2;

/// The higher preference in each pair of legal goods, for every value of [`Tally::of_pair`].
static BEST_OF_PAIR: [[Preference; Tally::PAIR_VALUES]; LEGAL_PAIRS] = {
    let mut best = [[Preference(0); Tally::PAIR_VALUES]; LEGAL_PAIRS];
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

/// Every result of [`Preference::all_copies`].
static ALL_COPIES: [Option<(Good, Cards)>; VALUES] = {
    let mut copies = [None; VALUES];
    let mut value = 0;
    while value < VALUES {
        let place = nibbles::get(value as u64, PLACE_NIBBLE);
        let count = nibbles::get(value as u64, COUNT_NIBBLE);
        if place < LEGAL.len() && count > 0 {
            copies[value] = Some((LEGAL[place], Cards::repeat(LEGAL[place], count)));
        }
        value += 1;
    }
    copies
};

impl Preference {
    const fn new(good: Good, count: usize) -> Self {
        let mut place = 0;
        while LEGAL[place].code() != good.code() {
            place += 1;
        }
        Self((nibbles::single(COUNT_NIBBLE, count) | nibbles::single(PLACE_NIBBLE, place)) as u8)
    }

    #[inline(always)]
    pub(super) fn highest(edition: Edition, hand: Tally) -> Self {
        let pairs = 0..edition.legal_goods().len().div_ceil(2);
        pairs.map(|pair| BEST_OF_PAIR[pair][hand.of_pair(pair)]).fold(Self(0), Ord::max)
    }

    /// The good and all its copies in the hand, if there are any.
    #[inline(always)]
    pub(super) fn all_copies(self) -> Option<(Good, Cards)> {
        ALL_COPIES[usize::from(self.0)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Rng, Seed};

    #[test]
    fn the_tables_agree_with_a_search_of_the_hand() {
        let mut rng = Rng::new(Seed::new(1));
        for &edition in Edition::ALL.iter().cycle().take(10_000) {
            let goods = &edition.goods()[rng.below(edition.goods().len() as u32) as usize..];
            let hand: Cards =
                (0..edition.hand_size()).map(|_| *rng.choose(goods).unwrap()).collect();
            let legal = hand.iter().filter(|good| good.is_legal());
            let best =
                legal.max_by_key(|&good| (hand.count(good), good.profit(), edition.id(good)));
            let copies = best.map(|good| (good, Cards::repeat(good, hand.count(good))));
            assert_eq!(Preference::highest(edition, hand.tally()).all_copies(), copies, "{hand}");
        }
    }
}
