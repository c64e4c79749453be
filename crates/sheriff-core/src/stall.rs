use core::fmt;

use crate::{Cards, Edition, Good};

/// The goods that a player has got past the sheriff.
// The longest game delivers 30 bags of 8, so a byte is enough.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Stall([u8; Good::CODES]);

impl Stall {
    /// How many cards of this good it holds.
    #[inline]
    pub fn count(&self, good: Good) -> usize {
        self.0[good.code()].into()
    }

    /// How many of this good its illegal cards will add at the end.
    pub fn brought(&self, good: Good) -> usize {
        let mut total = 0;
        for (held, cards) in self.iter() {
            for &(brought, each) in held.brings() {
                if brought == good {
                    total += cards * each;
                }
            }
        }
        total
    }

    /// The count that decides the titles in a good: its cards, and those that will be brought.
    pub fn total(&self, good: Good) -> usize {
        self.count(good) + self.brought(good)
    }

    /// The final count of each good by code, with what the illegal cards bring.
    #[inline]
    pub(crate) fn holdings(&self, edition: Edition) -> [usize; Good::CODES] {
        let mut holdings = self.0.map(usize::from);
        for &illegal in edition.contraband() {
            for &(good, count) in illegal.brings() {
                holdings[good.code()] += count * self.count(illegal);
            }
        }
        holdings
    }

    /// Each good that it holds, with its count.
    pub fn iter(&self) -> impl Iterator<Item = (Good, usize)> {
        Good::ALL.into_iter().map(|good| (good, self.count(good))).filter(|&(_, count)| count > 0)
    }

    #[inline]
    pub(crate) fn add(&mut self, good: Good, count: usize) {
        self.0[good.code()] += count as u8;
    }

    #[inline]
    pub(crate) fn less_one(mut self, good: Good) -> Self {
        self.0[good.code()] -= 1;
        self
    }

    #[inline(always)]
    pub(crate) fn add_all(&mut self, cards: Cards) {
        for (good, count) in cards.tally().iter() {
            self.add(good, count);
        }
    }
}

impl fmt::Debug for Stall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
