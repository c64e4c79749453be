//! What the cards that stay in a hand add to the merchant's next bag.

use alloc::vec::Vec;

use crate::tally::Tally;
use crate::wizard::careful::expected_damages;
use crate::wizard::odds::ALWAYS;
use crate::wizard::outlook::{Gathered, Outlook};
use crate::wizard::unseen::Unseen;
use crate::{Edition, Good};

/// The value of every set of kept cards, over that of a fresh hand. Illegal cards count alike.
pub(super) struct Keeping {
    edition: Edition,
    /// By [`index`](Self::index). It is empty if nothing can be kept.
    values: Vec<Option<i32>>,
}

impl Keeping {
    pub(super) fn nothing(edition: Edition) -> Self {
        Self { edition, values: Vec::new() }
    }

    pub(super) fn new(outlook: &Outlook, unseen: &Unseen) -> Self {
        let edition = outlook.edition();
        let kinds = edition.legal_goods().len() as u32 + 1;
        let values = alloc::vec![None; (edition.hand_size() + 1).pow(kinds)];
        let mut keeping = Self { edition, values };
        let chances: Vec<(Good, i32)> =
            edition.goods().iter().map(|&good| (good, unseen.copies(good) as i32)).collect();
        keeping.work_out(Tally::EMPTY, outlook, &chances);
        keeping
    }

    #[inline]
    pub(super) fn value(&self, kept: Tally) -> i32 {
        let Some(&Some(fresh)) = self.values.first() else { return 0 };
        self.values[self.index(kept)].map_or(0, |value| value - fresh)
    }

    /// The mean value of the best honest bag, once the hand has been filled from these `copies`.
    fn work_out(&mut self, cards: Tally, outlook: &Outlook, copies: &[(Good, i32)]) -> i32 {
        let index = self.index(cards);
        if let Some(value) = self.values[index] {
            return value;
        }
        let value = if cards.total() == self.edition.hand_size() {
            let sets = self.edition.legal_goods().iter().map(|&good| {
                let (count, mut gathered) =
                    (cards.of(good).min(self.edition.bag_limit()), Gathered::default());
                let goods: i32 = (0..count).map(|_| outlook.gather(&mut gathered, good)).sum();
                goods + outlook.value_of_coins(expected_damages(good, count)) / ALWAYS
            });
            sets.max().unwrap_or(0)
        } else {
            let after_draws = copies.iter().map(|&(good, count)| {
                count * self.work_out(cards + Tally::one(good), outlook, copies)
            });
            after_draws.sum::<i32>() / copies.iter().map(|&(_, count)| count).sum::<i32>()
        };
        self.values[index] = Some(value);
        value
    }

    /// The counts of the illegal cards and of each legal good, as the digits of one number.
    #[inline]
    fn index(&self, cards: Tally) -> usize {
        let base = self.edition.hand_size() + 1;
        self.edition
            .legal_goods()
            .iter()
            .fold(cards.illegal(), |index, &good| index * base + cards.of(good))
    }
}
