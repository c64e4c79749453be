use core::iter;
use core::ops::{Add, Sub};

use crate::{Good, nibbles};

/// No good has the code 0, which leaves that nibble free.
const TOTAL_NIBBLE: usize = 0;

/// How many there are of each good among at most 15 cards. A good's code is the nibble of its count.
///
/// Sums wrap, so the difference of two running totals is right however long they run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Tally(u64);

/// The tally of one card, by its code. A load is cheaper than the shifts.
static ONE_CARD: [Tally; Good::CODES] = {
    let mut tallies = [Tally::EMPTY; Good::CODES];
    let mut code = 1;
    while code < Good::CODES {
        tallies[code] = Tally(nibbles::single(code, 1) | nibbles::single(TOTAL_NIBBLE, 1));
        code += 1;
    }
    tallies
};

/// By a good's code, the nibbles of all the other goods.
static OTHER_GOODS: [u64; Good::CODES] = {
    let mut masks = [0; Good::CODES];
    let mut code = 1;
    while code < Good::CODES {
        masks[code] = !(ONE_CARD[code].0 * nibbles::LARGEST);
        code += 1;
    }
    masks
};

impl Tally {
    pub(crate) const EMPTY: Self = Self(0);
    /// The length of a table indexed by [`of_pair`](Self::of_pair).
    pub(crate) const PAIR_VALUES: usize = 1 << (2 * nibbles::BITS);

    #[inline]
    pub(crate) const fn new(good: Good, count: usize) -> Self {
        Self(Self::one(good).0 * count as u64)
    }

    #[inline]
    pub(crate) const fn one(good: Good) -> Self {
        ONE_CARD[good.code()]
    }

    #[inline]
    pub(crate) fn of(self, good: Good) -> usize {
        nibbles::get(self.0, good.code())
    }

    /// The counts of two neighbours in [`Good::ALL`], in a nibble each. Pair 0 is the first two.
    #[inline]
    pub(crate) fn of_pair(self, pair: usize) -> usize {
        let first = Good::ALL[2 * pair].code();
        (self.0 >> (nibbles::BITS * first)) as usize % Self::PAIR_VALUES
    }

    /// Each good that there is some of, with its count.
    #[inline(always)]
    pub(crate) fn iter(self) -> impl Iterator<Item = (Good, usize)> {
        let mut rest = self.0 & !nibbles::single(TOTAL_NIBBLE, nibbles::LARGEST as usize);
        iter::from_fn(move || {
            let good = Good::from_code(nibbles::lowest_in_use(rest)?)?;
            rest &= OTHER_GOODS[good.code()];
            Some((good, self.of(good)))
        })
    }

    /// How many of the cards are illegal. Those goods have the highest codes.
    #[inline]
    pub(crate) fn illegal(self) -> usize {
        nibbles::sum(self.0 >> (nibbles::BITS * Good::Silk.code()))
    }

    /// Whether there is no card of any other good.
    #[inline]
    pub(crate) fn is_all(self, good: Good) -> bool {
        self.0 & OTHER_GOODS[good.code()] == 0
    }

    #[inline]
    pub(crate) fn has_illegal(self) -> bool {
        self.0 >> (nibbles::BITS * Good::Silk.code()) != 0
    }

    /// Whether there are at least as many of each good as in `other`.
    #[inline]
    pub(crate) fn covers(self, other: Self) -> bool {
        // A count that falls short borrows from the lowest bit of the next nibble.
        let (difference, highest_falls_short) = self.0.overflowing_sub(other.0);
        let difference_without_borrowing = self.0 ^ other.0;
        let borrowed_bits = difference ^ difference_without_borrowing;
        !highest_falls_short && borrowed_bits & nibbles::repeated(1) == 0
    }

    #[inline]
    pub(crate) fn total(self) -> usize {
        nibbles::get(self.0, TOTAL_NIBBLE)
    }
}

impl Add for Tally {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Tally {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}
