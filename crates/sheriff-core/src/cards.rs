use core::{fmt, iter};

use crate::tally::Tally;
use crate::{Good, nibbles};

/// A hand or the contents of a bag: up to 15 cards in order, in two machine words.
///
/// ```
/// use sheriff_core::{Cards, Good};
///
/// let hand: Cards = [Good::Silk, Good::Bread, Good::Bread].into_iter().collect();
/// let legal: Cards = hand.iter().filter(|good| good.is_legal()).collect();
/// assert_eq!(legal, Cards::repeat(Good::Bread, 2));
/// assert_eq!(hand.to_string(), "silk bread bread");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cards {
    /// A nibble for each card, the first lowest, and zeros above the last.
    codes: u64,
    tally: Tally,
}

/// Every result of [`Cards::repeat`], by code and count. Most bags are among them.
static REPEATED: [[Cards; Cards::CAPACITY + 1]; Good::CODES] = {
    let mut repeated = [[Cards::EMPTY; Cards::CAPACITY + 1]; Good::CODES];
    let mut code = 1;
    while let Some(good) = Good::from_code(code) {
        let mut count = 1;
        while count <= Cards::CAPACITY {
            let codes = nibbles::lowest(nibbles::repeated(code), count);
            repeated[code][count] = Cards { codes, tally: Tally::new(good, count) };
            count += 1;
        }
        code += 1;
    }
    repeated
};

impl Cards {
    /// No cards.
    pub const EMPTY: Self = Self { codes: 0, tally: Tally::EMPTY };
    /// The most that it holds, which is more than any hand.
    pub const CAPACITY: usize = 15;

    /// `count` cards of one good.
    ///
    /// # Panics
    ///
    /// If `count` is above [`CAPACITY`](Self::CAPACITY).
    #[inline]
    pub const fn repeat(good: Good, count: usize) -> Self {
        assert!(count <= Self::CAPACITY, "too many cards");
        REPEATED[good.code()][count]
    }

    /// These cards in order, unless there are more than [`CAPACITY`](Self::CAPACITY).
    pub fn from_slice(goods: &[Good]) -> Option<Self> {
        (goods.len() <= Self::CAPACITY).then(|| goods.iter().copied().collect())
    }

    /// How many cards there are.
    #[inline]
    pub fn len(self) -> usize {
        self.tally.total()
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.codes == 0
    }

    /// How many are of this good.
    #[inline]
    pub fn count(self, good: Good) -> usize {
        self.tally.of(good)
    }

    /// The cards in order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Good> + Clone {
        let mut rest = self.codes;
        iter::from_fn(move || {
            let good = Good::from_code(nibbles::get(rest, 0))?;
            rest >>= nibbles::BITS;
            Some(good)
        })
    }

    /// Adds a card at the end.
    ///
    /// # Panics
    ///
    /// If there are [`CAPACITY`](Self::CAPACITY) already.
    #[inline]
    pub fn push(&mut self, good: Good) {
        assert!(self.len() < Self::CAPACITY, "too many cards");
        *self = self.followed_by(Self::repeat(good, 1));
    }

    #[inline]
    pub(crate) fn tally(self) -> Tally {
        self.tally
    }

    #[inline]
    pub(crate) fn followed_by(self, more: Self) -> Self {
        debug_assert!(self.len() + more.len() <= Self::CAPACITY);
        Self {
            codes: self.codes | more.codes << (nibbles::BITS * self.len()),
            tally: self.tally + more.tally,
        }
    }
}

/// Panics above [`Cards::CAPACITY`].
impl FromIterator<Good> for Cards {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Good>>(goods: I) -> Self {
        let mut cards = Self::EMPTY;
        goods.into_iter().for_each(|good| cards.push(good));
        cards
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

/// The names, with a space between.
impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for good in self.iter() {
            write!(f, "{separator}{good}")?;
            separator = " ";
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::{Rng, Seed};

    #[test]
    fn packed_cards_behave_like_a_list() {
        let mut rng = Rng::new(Seed::new(1));
        for len in (0..=Cards::CAPACITY).cycle().take(2000) {
            let kinds = 1 + rng.below(15) as usize;
            let list: Vec<Good> =
                (0..len).map(|_| *rng.choose(&Good::ALL[15 - kinds..]).unwrap()).collect();
            let cards: Cards = list.iter().copied().collect();
            assert_eq!((cards.len(), cards.iter().collect()), (len, list.clone()));
            let front: Cards = list[..len / 2].iter().copied().collect();
            assert_eq!(
                (cards.tally().covers(front.tally()), front.tally().covers(cards.tally())),
                (true, len == 0)
            );
            assert_eq!(cards.tally().has_illegal(), list.iter().any(|good| !good.is_legal()));
            let counts = Good::ALL.map(|good| (good, cards.count(good)));
            assert!(cards.tally().iter().eq(counts.into_iter().filter(|&(_, count)| count > 0)));
            for good in Good::ALL {
                assert_eq!(cards.tally().is_all(good), list.iter().all(|&card| card == good));
                assert_eq!(cards.count(good), list.iter().filter(|&&card| card == good).count());
                assert_eq!(cards.tally().covers(Tally::one(good)), list.contains(&good));
            }
        }
    }
}
