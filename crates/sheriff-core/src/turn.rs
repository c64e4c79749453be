use crate::{Bag, Cards, Coins, Good, Seat, Verdict};

/// A bag that has been settled, and so is known to everyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    pub(crate) bag: Bag,
    pub(crate) verdict: Verdict,
    pub(crate) round: u8,
    pub(crate) sheriff: Seat,
    pub(crate) merchant: Seat,
}

impl Turn {
    /// The round, counted from 1.
    pub fn round(self) -> usize {
        self.round.into()
    }

    /// Who judged the bag.
    pub fn sheriff(self) -> Seat {
        self.sheriff
    }

    /// Who packed it.
    pub fn merchant(self) -> Seat {
        self.merchant
    }

    /// The bag itself.
    pub fn bag(self) -> Bag {
        self.bag
    }

    /// What the sheriff decided.
    pub fn verdict(self) -> Verdict {
        self.verdict
    }

    /// What the merchant paid the sheriff. It is negative if the sheriff paid.
    #[inline(always)]
    pub fn payment(self) -> Coins {
        match self.verdict {
            Verdict::Inspect => self.bag.fine(),
            Verdict::Pass => self.bag.bribe(),
            Verdict::PassRefusingBribe => Coins::ZERO,
        }
    }

    /// The cards that went under the deck, in bag order.
    #[inline]
    pub fn confiscated(self) -> Cards {
        if self.was_caught() { self.bag.false_cards().collect() } else { Cards::EMPTY }
    }

    #[inline]
    fn was_caught(self) -> bool {
        self.verdict == Verdict::Inspect && !self.bag.is_honest()
    }

    /// What the delivered cards add to the merchant's score. Titles come on top.
    pub fn worth(self) -> Coins {
        self.delivered().iter().map(Good::worth).sum()
    }

    /// The cards that reached the merchant's stall.
    #[inline]
    pub fn delivered(self) -> Cards {
        let (cards, declared) = (self.bag.cards(), self.bag.declared());
        if self.verdict == Verdict::Inspect {
            Cards::repeat(declared, cards.count(declared))
        } else {
            cards
        }
    }
}
