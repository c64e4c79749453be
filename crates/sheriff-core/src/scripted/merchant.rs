use crate::edition::rule_book::RuleBook;
use crate::edition::script_rules::Choice;
use crate::hand::Hand;
use crate::table::Table;
use crate::{Bag, Cards, Coins, Good, Seat};

/// What a script knows when it packs, and the ways of filling a bag that scripts share.
#[derive(Clone, Copy)]
pub(crate) struct Merchant<'a> {
    pub(crate) rules: &'a RuleBook,
    pub(crate) table: &'a Table,
    pub(crate) seat: Seat,
    pub(crate) hand: Hand,
}

impl Merchant<'_> {
    #[inline(always)]
    pub(super) fn coins(self) -> Coins {
        self.table.coins(self.seat)
    }

    /// An honest bag of `count` cards, or of as many as fit.
    #[inline(always)]
    pub(super) fn honest_bag(self, good: Good, count: usize) -> Bag {
        Bag::new(Cards::repeat(good, count.min(self.rules.scripts.largest_honest_bag)), good)
    }

    /// `cards`, and then illegal cards, up to `size` in all.
    #[inline(always)]
    pub(super) fn with_contraband(self, cards: Cards, size: usize, choice: Choice) -> Cards {
        match choice {
            Choice::Dearest => self.with_dearest_contraband(cards, size),
            Choice::FirstInHand => {
                let illegal = self.hand.cards().iter().filter(|good| !good.is_legal());
                cards.iter().chain(illegal).take(size).collect()
            }
        }
    }

    #[inline(always)]
    fn with_dearest_contraband(self, mut cards: Cards, size: usize) -> Cards {
        for &good in self.rules.contraband {
            let held = self.hand.count(good);
            if held > 0 {
                let room = size - cards.len();
                cards = cards.followed_by(Cards::repeat(good, held.min(room)));
            }
        }
        cards
    }
}
