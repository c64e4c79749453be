use core::ops::{Add, Sub};

use crate::Good;

/// A card's code, and a count of cards, each take this many bits.
pub(crate) const BITS: usize = 4;
pub(crate) const LOWEST: u64 = 0xF;
/// A one in each of the sixteen places.
pub(crate) const ONES: u64 = 0x1111_1111_1111_1111;

/// How many there are of each good among at most 15 cards: the total lowest, then a count for each code.
///
/// Sums wrap, so the difference of two running totals is right however long they run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Tally(u64);

impl Tally {
    pub(crate) const EMPTY: Self = Self(0);

    #[inline]
    pub(crate) fn new(good: Good, count: usize) -> Self {
        Self(Self::one(good).0 * count as u64)
    }

    #[inline]
    pub(crate) fn one(good: Good) -> Self {
        static SINGLES: [u64; Good::CODES] = {
            let (mut singles, mut code) = ([0; Good::CODES], 1);
            while code < Good::CODES {
                singles[code] = 1 << (BITS * code) | 1;
                code += 1;
            }
            singles
        };
        Self(SINGLES[good.code()])
    }

    #[inline]
    pub(crate) fn of(self, good: Good) -> usize {
        (self.0 >> (BITS * good.code()) & LOWEST) as usize
    }

    /// Whether there are at least as many of each good as in `other`.
    #[inline]
    pub(crate) fn covers(self, other: Self) -> bool {
        let (difference, borrows_at_top) = self.0.overflowing_sub(other.0);
        !borrows_at_top && (difference ^ self.0 ^ other.0) & ONES == 0
    }

    #[inline]
    pub(crate) fn total(self) -> usize {
        (self.0 & LOWEST) as usize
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
