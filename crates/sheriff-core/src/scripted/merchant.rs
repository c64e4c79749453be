use core::cmp::Reverse;

use super::Script;
use crate::hand::Hand;
use crate::score::Race;
use crate::table::Table;
use crate::{Bag, Cards, Coins, Edition, Good, Seat};

const SMALL_BRIBE: Coins = Coins::new(5);
const LARGE_BRIBE: Coins = Coins::new(10);
/// The most illegal cards that the small bribe covers.
const SMALL_LOAD: usize = 2;

impl Script {
    #[inline(always)]
    pub(crate) fn pack(self, edition: Edition, table: &Table, seat: Seat, hand: Hand) -> Bag {
        let merchant = Merchant { edition, hand, coins: table.coins(seat) };
        match self {
            Self::Greedy if greed_stirs(edition, table, seat) => merchant.greedy(),
            Self::Basic | Self::Greedy => merchant.basic(),
            Self::Bribed => merchant.bribed(),
            Self::Royal => merchant.royal(table, seat),
        }
    }
}

#[inline]
fn greed_stirs(edition: Edition, table: &Table, seat: Seat) -> bool {
    let counted = match edition {
        // Its own turns as a merchant: the rounds so far, less those in which it was sheriff.
        Edition::Y2018 => {
            let first_as_sheriff = seat.index() + 1;
            table.round
                - usize::from(table.round > first_as_sheriff)
                - usize::from(table.round > first_as_sheriff + table.players)
        }
        Edition::Y2019 => table.round,
    };
    counted.is_multiple_of(2)
}

#[derive(Clone, Copy)]
struct Merchant {
    edition: Edition,
    hand: Hand,
    coins: Coins,
}

impl Merchant {
    #[inline(always)]
    fn basic(self) -> Bag {
        // The most cards, then the most profit, then the highest id.
        let appeal = |good: Good| {
            self.hand.count(good) << 8 | (good.profit().get() as usize) << 4 | good.code()
        };
        let best = self.edition.legal_goods().iter().fold(0, |best, &good| best.max(appeal(good)));
        match (Good::from_code(best as u64 % 16), best >> 8) {
            // In 2018 a tie goes to the first in the hand, and only these two can tie.
            (Some(Good::Chicken), count @ 1..)
                if self.edition == Edition::Y2018 && self.hand.count(Good::Bread) == count =>
            {
                self.all_of(older_of(self.hand, Good::Bread, Good::Chicken), count)
            }
            (Some(good), count @ 1..) => self.all_of(good, count),
            _ => self.without_legal_cards(),
        }
    }

    #[inline(always)]
    fn without_legal_cards(self) -> Bag {
        let is_too_poor = self.edition == Edition::Y2019 && self.coins < Good::Silk.penalty();
        Bag::new(self.with_contraband(Cards::EMPTY, usize::from(!is_too_poor)), Good::Apple)
    }

    #[inline(always)]
    fn greedy(self) -> Bag {
        let bag = self.basic();
        let honest_part = if bag.is_honest() { bag.cards() } else { Cards::EMPTY };
        let size = self.edition.bag_limit().min(bag.cards().len() + 1);
        Bag::new(self.with_contraband(honest_part, size), bag.declared())
    }

    #[inline(always)]
    fn bribed(self) -> Bag {
        let (cards, illegal) = match self.edition {
            Edition::Y2018 if self.coins >= SMALL_BRIBE => {
                let room =
                    if self.coins >= LARGE_BRIBE { self.edition.bag_limit() } else { SMALL_LOAD };
                let cards = self.with_contraband(Cards::EMPTY, room);
                (cards, cards.len())
            }
            Edition::Y2019 if self.coins > SMALL_BRIBE => {
                let cards = self.dearest_that_it_can_risk();
                (cards, cards.iter().filter(|good| !good.is_legal()).count())
            }
            _ => (Cards::EMPTY, 0),
        };
        match illegal {
            0 => self.basic(),
            1..=SMALL_LOAD => Bag::new(cards, Good::Apple).with_bribe(SMALL_BRIBE),
            _ => Bag::new(cards, Good::Apple).with_bribe(LARGE_BRIBE),
        }
    }

    fn dearest_that_it_can_risk(self) -> Cards {
        use Good::*;
        const LEGAL_BY_FALLING_PROFIT_AND_ID: [Good; 10] =
            [Wine, Chicken, Bread, Sugar, Potato, Tomato, Cheese, Salt, Corn, Apple];

        let (mut cards, mut at_risk) = (Cards::EMPTY, Coins::ZERO);
        for &good in self.edition.contraband().iter().chain(&LEGAL_BY_FALLING_PROFIT_AND_ID) {
            for _ in 0..self.hand.count(good) {
                if cards.len() < self.edition.bag_limit() && at_risk + good.penalty() < self.coins {
                    cards.push(good);
                    at_risk += good.penalty();
                }
            }
        }
        cards
    }

    #[inline(never)]
    fn royal(self, table: &Table, seat: Seat) -> Bag {
        let promise = |good: Good| {
            let count = |other: Seat| {
                table.stall(other).count(good)
                    + if other == seat { self.hand.count(good) } else { 0 }
            };
            good.profit() * count(seat) + Race::between(table, count).bonus(good, seat, count(seat))
        };
        let best = self
            .hand
            .cards()
            .iter()
            .filter(|good| good.is_legal())
            .min_by_key(|&good| Reverse((promise(good), good.profit())));
        best.map_or_else(|| self.basic(), |good| self.all_of(good, self.hand.count(good)))
    }

    #[inline(always)]
    fn all_of(self, good: Good, count: usize) -> Bag {
        Bag::new(Cards::repeat(good, count.min(self.edition.bag_limit())), good)
    }

    /// `cards`, and then the most profitable illegal cards, up to `size` in all.
    #[inline(always)]
    fn with_contraband(self, mut cards: Cards, size: usize) -> Cards {
        for &good in self.edition.contraband() {
            if self.hand.count(good) > 0 {
                cards = cards.followed_by(Cards::repeat(
                    good,
                    self.hand.count(good).min(size - cards.len()),
                ));
            }
        }
        cards
    }
}

fn older_of(hand: Hand, good: Good, other: Good) -> Good {
    hand.cards().iter().find(|&card| card == good || card == other).unwrap_or(good)
}
