//! The numbering of the small actions.

use std::fmt;

use sheriff_core::{Coins, Edition, Good, Verdict};

/// Twice the most that a script offers. The rules allow all of a merchant's coins.
pub(super) const LARGEST_BRIBE: usize = 20;
pub(super) const VERDICTS: [Verdict; 3] =
    [Verdict::Inspect, Verdict::Pass, Verdict::PassRefusingBribe];

/// One small action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Choice {
    /// Puts a card in the bag.
    Add(Good),
    /// Closes the bag.
    Declare(Good),
    /// Hands it over.
    Bribe(Coins),
    /// Decides on the next bag in seat order.
    Judge(Verdict),
}

/// An edition's choices, numbered in the order of [`Choice`]'s variants.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choices {
    pub(super) goods: &'static [Good],
    pub(super) legal_goods: &'static [Good],
}

impl Choices {
    #[inline]
    pub(super) fn of(edition: Edition) -> Self {
        Self { goods: edition.goods(), legal_goods: edition.legal_goods() }
    }

    /// In order.
    pub(super) fn all(self) -> impl Iterator<Item = Choice> {
        (0..).map_while(move |action| self.get(action))
    }

    #[inline]
    pub(super) fn get(self, action: usize) -> Option<Choice> {
        let Some(action) = action.checked_sub(self.goods.len()) else {
            return Some(Choice::Add(self.goods[action]));
        };
        let Some(action) = action.checked_sub(self.legal_goods.len()) else {
            return Some(Choice::Declare(self.legal_goods[action]));
        };
        match action.checked_sub(LARGEST_BRIBE + 1) {
            None => Some(Choice::Bribe(Coins::new(action as i32))),
            Some(verdict) => VERDICTS.get(verdict).copied().map(Choice::Judge),
        }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Add(good) => write!(f, "add {good}"),
            Self::Declare(good) => write!(f, "declare {good}"),
            Self::Bribe(coins) => write!(f, "bribe {coins}"),
            Self::Judge(Verdict::Inspect) => f.write_str("inspect"),
            Self::Judge(Verdict::Pass) => f.write_str("pass"),
            Self::Judge(_) => f.write_str("refuse bribe"),
        }
    }
}
