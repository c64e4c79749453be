use crate::tally::Tally;
use crate::{Cards, Edition, Good, IllegalMove, nibbles};

/// A player's cards, kept so that packing some is one subtraction.
///
/// A bag takes the oldest copies of each good, so those still held are the newest that were drawn.
/// Their order seldom matters, and is worked out from that when it does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hand {
    /// A nibble for each of the last cards drawn, newest lowest.
    drawn: u128,
    held: Tally,
}

impl Hand {
    pub(crate) const EMPTY: Self = Self { drawn: 0, held: Tally::EMPTY };
    /// How many draws back a held card can lie.
    #[cfg(test)]
    pub(crate) const REMEMBERED: usize = u128::BITS as usize / nibbles::BITS;

    #[inline]
    pub(crate) fn len(self) -> usize {
        self.held.total()
    }

    #[inline]
    pub(crate) fn count(self, good: Good) -> usize {
        self.held.of(good)
    }

    #[inline]
    pub(crate) fn tally(self) -> Tally {
        self.held
    }

    /// The cards, oldest first.
    pub(crate) fn cards(self) -> Cards {
        let mut cards = Cards::EMPTY;
        let (mut drawn, mut not_found) = (self.drawn, self.held);
        while not_found != Tally::EMPTY
            && let Some(newest) = Good::from_code(nibbles::get(drawn as u64, 0))
        {
            if not_found.of(newest) > 0 {
                not_found = not_found - Tally::one(newest);
                cards = Cards::repeat(newest, 1).followed_by(cards);
            }
            drawn >>= nibbles::BITS;
        }
        if not_found == Tally::EMPTY {
            return cards;
        }
        // After the refill that follows its last bag, one card can lie further back than is remembered.
        let oldest = Good::ALL.into_iter().filter(|&good| not_found.of(good) > 0);
        oldest.collect::<Cards>().followed_by(cards)
    }

    /// Of two goods of which it holds `count` each, the one that comes first in
    /// [`cards`](Self::cards).
    #[inline(always)]
    pub(crate) fn older_of(&self, good: Good, other: Good, count: usize) -> Good {
        // Going back through the draws, the older is the one with a card still to be found.
        let (mut drawn, mut goods_left, mut others_left) = (self.drawn, count, count);
        while drawn != 0 {
            let newest = nibbles::get(drawn as u64, 0);
            goods_left -= usize::from(newest == good.code());
            if goods_left == 0 {
                return other;
            }
            others_left -= usize::from(newest == other.code());
            if others_left == 0 {
                break;
            }
            drawn >>= nibbles::BITS;
        }
        good
    }

    /// The hand after drawing the `count` cards in `new`, whose codes are the lowest nibbles of
    /// `latest`.
    #[inline]
    pub(crate) fn drawing(self, count: usize, latest: u64, new: Tally) -> Self {
        let older_codes = self.drawn << (nibbles::BITS * count);
        let new_codes = nibbles::lowest(latest, count);
        Self { drawn: older_codes | u128::from(new_codes), held: self.held + new }
    }

    #[inline]
    pub(crate) fn drawing_copies(self, good: Good, count: usize) -> Self {
        let copies = Cards::repeat(good, count);
        self.drawing(count, nibbles::repeated(good.code()), copies.tally())
    }

    #[inline(always)]
    pub(crate) fn check_holds(self, cards: Cards) -> Result<(), IllegalMove> {
        if self.held.covers(cards.tally()) {
            return Ok(());
        }
        let lacking = cards.iter().find(|&good| cards.count(good) > self.count(good));
        Err(IllegalMove::NotInHand(lacking.expect("some good is not covered")))
    }

    /// The hand after packing cards that it holds.
    #[inline]
    pub(crate) fn without(self, packed: Cards) -> Self {
        Self { held: self.held - packed.tally(), ..self }
    }

    /// What is left for the next bag: the rest of the hand, if the edition keeps cards.
    #[inline]
    pub(crate) fn kept_after(self, packed: Cards, edition: Edition) -> Self {
        if edition.keeps_cards() { self.without(packed) } else { Self::EMPTY }
    }
}

impl FromIterator<Good> for Hand {
    fn from_iter<I: IntoIterator<Item = Good>>(goods: I) -> Self {
        let mut hand = Self::EMPTY;
        hand.extend(goods);
        hand
    }
}

impl Extend<Good> for Hand {
    #[inline]
    fn extend<I: IntoIterator<Item = Good>>(&mut self, goods: I) {
        for good in goods {
            *self = Self {
                drawn: self.drawn << nibbles::BITS | good.code() as u128,
                held: self.held + Tally::one(good),
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::{Edition, Rng, Seed};

    #[test]
    fn a_hand_keeps_its_order_through_the_longest_game() {
        let mut rng = Rng::new(Seed::new(1));
        for _ in 0..2000 {
            let (mut hand, mut list) = (Hand::EMPTY, Vec::new());
            for _turn in 0..6 {
                while list.len() < 6 {
                    list.push(*rng.choose(Edition::Y2018.goods()).unwrap());
                    hand.extend(list.last().copied());
                }
                assert_eq!(hand.cards(), list.iter().copied().collect());
                let (first, last) = (list[0], list[5]);
                if first != last && hand.count(first) == hand.count(last) {
                    assert_eq!(hand.older_of(first, last, hand.count(first)), first);
                    assert_eq!(hand.older_of(last, first, hand.count(first)), first);
                }
                // Full bags that mostly spare the oldest card push it furthest back.
                for _ in 0..(2 + rng.below(6)).min(5) {
                    let good = *rng.choose(&list[1..]).unwrap();
                    list.remove(list.iter().position(|&held| held == good).unwrap());
                    hand = hand.without(Cards::repeat(good, 1));
                }
            }
        }
    }

    #[test]
    fn a_card_that_outlasts_six_full_bags_is_still_held() {
        let apples = Cards::repeat(Good::Apple, 5);
        let mut hand: Hand = [Good::Silk].into_iter().chain(apples.iter()).collect();
        for _bag in 0..6 {
            hand = hand.without(apples).drawing_copies(Good::Apple, 5);
        }
        assert_eq!(hand.cards(), Cards::repeat(Good::Silk, 1).followed_by(apples));
    }
}
