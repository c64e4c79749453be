//! The course's strategies, as plain functions of the table so that the wizard can foresee them.

pub(crate) mod basic;
pub(crate) mod bribed;
pub(crate) mod greedy;
mod preference;
pub(crate) mod royal;

use crate::edition::rule_book::RuleBook;
use crate::hand::Hand;
use crate::seat::Seats;
use crate::table::Table;
use crate::{Bag, Cards, Coins, Good, Offer, Seat, Verdict};

/// How one script plays.
///
/// Its moves must be legal, since [`Game::preview`](crate::Game::preview) does not check them.
/// To recognise it, the wizard also relies on two things: it would send any bag of its from a hand
/// of just those cards, and the order of a hand only breaks ties between goods of equal profit.
pub(crate) trait Scripted {
    fn pack(merchant: Merchant<'_>) -> Bag;

    fn judge(sheriff: Sheriff<'_>, offer: Offer) -> Verdict;

    /// Whose bag to judge next, where the rules leave that to the sheriff. `None` keeps seat order.
    #[inline]
    fn pick(_sheriff: Sheriff<'_>, _waiting: Seats) -> Option<Seat> {
        None
    }
}

/// What a script knows when it judges.
#[derive(Clone, Copy)]
pub(crate) struct Sheriff<'a> {
    pub(crate) rules: &'a RuleBook,
    pub(crate) table: &'a Table,
}

/// What a script knows when it packs, and the ways of filling a bag that scripts share.
#[derive(Clone, Copy)]
pub(crate) struct Merchant<'a> {
    pub(crate) rules: &'a RuleBook,
    pub(crate) table: &'a Table,
    pub(crate) seat: Seat,
    pub(crate) hand: &'a Hand,
}

impl Merchant<'_> {
    #[inline]
    fn coins(self) -> Coins {
        self.table.coins(self.seat)
    }

    /// An honest bag of `count` cards, or of as many as fit.
    #[inline]
    fn honest_bag(self, good: Good, count: usize) -> Bag {
        Bag::new(Cards::repeat(good, count.min(self.rules.edition.bag_limit())), good)
    }

    /// `cards`, and then up to `room` of its dearest illegal cards.
    #[inline(always)]
    fn with_contraband(self, mut cards: Cards, mut room: usize) -> Cards {
        for &good in self.rules.contraband {
            let held = self.hand.count(good);
            if held >= room {
                return cards.followed_by(Cards::repeat(good, room));
            }
            if held > 0 {
                cards = cards.followed_by(Cards::repeat(good, held));
                room -= held;
            }
        }
        cards
    }
}
