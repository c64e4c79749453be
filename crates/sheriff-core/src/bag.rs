use crate::{Cards, Coins, Good, Seat};

/// A merchant's move: some cards, what they are said to be, and a bribe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Bag {
    cards: Cards,
    declared: Good,
    bribe: Coins,
}

impl Bag {
    /// What stands in a seat's place before it has packed.
    pub(crate) const NONE: Self =
        Self { cards: Cards::EMPTY, declared: Good::Apple, bribe: Coins::ZERO };

    /// A bag with no bribe. [`Game::play`](crate::Game::play) decides whether it is legal.
    #[inline]
    pub fn new(cards: Cards, declared: Good) -> Self {
        Self { cards, declared, bribe: Coins::ZERO }
    }

    /// The same bag with this bribe.
    #[must_use]
    #[inline]
    pub fn with_bribe(self, bribe: Coins) -> Self {
        Self { bribe, ..self }
    }

    /// What is really in it.
    #[inline]
    pub fn cards(self) -> Cards {
        self.cards
    }

    /// What the merchant says is in it.
    #[inline]
    pub fn declared(self) -> Good {
        self.declared
    }

    /// What the sheriff can take for not looking.
    #[inline]
    pub fn bribe(self) -> Coins {
        self.bribe
    }

    /// Whether every card is the declared good.
    #[inline]
    pub fn is_honest(self) -> bool {
        self.cards.tally().is_all(self.declared)
    }

    /// Whether the bags differ at most in the order of their cards.
    #[inline]
    pub(crate) fn equals_in_any_order(self, other: Self) -> bool {
        self.cards.tally() == other.cards.tally()
            && self.declared == other.declared
            && self.bribe == other.bribe
    }

    /// The cards that are not the declared good, in order.
    #[inline]
    pub(crate) fn false_cards(self) -> impl Iterator<Item = Good> {
        self.cards.iter().filter(move |&good| good != self.declared)
    }

    /// What an inspection costs the merchant. It is negative for an honest bag: the sheriff pays.
    #[inline(always)]
    pub(crate) fn fine(self) -> Coins {
        debug_assert!(self.declared.is_legal());
        if self.is_honest() {
            return -(Good::LEGAL_PENALTY * self.cards.len());
        }
        let illegal = self.cards.tally().illegal();
        let legal_but_false = self.cards.len() - self.cards.count(self.declared) - illegal;
        Good::LEGAL_PENALTY * legal_but_false + Good::ILLEGAL_PENALTY * illegal
    }

    #[inline(always)]
    pub(crate) fn offered_by(self, merchant: Seat) -> Offer {
        Offer {
            merchant,
            count: self.cards.len() as u8,
            declared: self.declared,
            bribe: self.bribe,
        }
    }
}

/// A closed bag, as the sheriff sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Offer {
    merchant: Seat,
    count: u8,
    declared: Good,
    bribe: Coins,
}

impl Offer {
    #[cfg(feature = "serde")]
    pub(crate) fn new(merchant: Seat, count: u8, declared: Good, bribe: Coins) -> Self {
        Self { merchant, count, declared, bribe }
    }

    /// Whose bag it is.
    #[inline]
    pub fn merchant(self) -> Seat {
        self.merchant
    }

    /// How many cards it holds.
    #[inline]
    pub fn count(self) -> usize {
        self.count.into()
    }

    /// What the merchant says they are.
    #[inline]
    pub fn declared(self) -> Good {
        self.declared
    }

    /// What the sheriff can take for not looking.
    #[inline]
    pub fn bribe(self) -> Coins {
        self.bribe
    }

    /// What the sheriff pays for opening it, if it is honest.
    pub fn damages(self) -> Coins {
        self.declared.penalty() * self.count()
    }

    /// The same offer from this seat. A caller that knows the seat is then spared a load and its checks.
    #[inline(always)]
    pub(crate) fn by(self, merchant: Seat) -> Self {
        Self { merchant, ..self }
    }

    /// The bag, given what it holds.
    #[inline(always)]
    pub(crate) fn holding(self, cards: Cards) -> Bag {
        Bag { cards, declared: self.declared, bribe: self.bribe }
    }
}
