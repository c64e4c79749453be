//! What more goods are worth to the wizard, titles included.
//!
//! A lead over the average rival is a sum over the goods, so one table for each good prices every bag.

use super::endings::{ALL_ZERO, ByGoodAndGain, Endings};
use super::odds::{ALWAYS, Odds, Smuggling};
use crate::hand::Hand;
use crate::table::Table;
use crate::tally::Tally;
use crate::{Bag, Cards, Coins, Edition, Good, Stall};

/// Values are counted in this many parts, so that an average keeps its fraction.
pub(super) const PRECISION: i32 = 64;
/// What is sent when smuggling is too risky and the hand has no legal card.
const LEAST_SMUGGLING: Smuggling = Smuggling { size: 1, bribe: Coins::ZERO };

#[derive(Clone)]
pub(super) struct Outlook {
    edition: Edition,
    rivals: i32,
    /// What gaining that many cards adds to the lead.
    values: ByGoodAndGain,
}

#[derive(Clone, Copy)]
pub(super) struct PricedBag {
    pub(super) bag: Bag,
    pub(super) value: i32,
}

/// By code, the legal goods that some cards add to a stall, with those that they bring.
#[derive(Clone, Copy, Default)]
pub(super) struct Gathered([u8; Good::CODES]);

impl Outlook {
    pub(super) fn new(table: &Table, endings: &Endings) -> Self {
        let rivals = table.players as i32 - 1;
        let mut values = ALL_ZERO;
        for &good in table.edition.legal_goods() {
            let mut from_titles = 0;
            for (gain, last_card) in endings.lead_from_last_card[good.code()].iter().enumerate() {
                from_titles += last_card;
                let from_profit = rivals * (good.profit() * gain).get();
                values[good.code()][gain] =
                    PRECISION * from_profit + PRECISION * from_titles / endings.count.max(1);
            }
        }
        Self::with_values(table, values)
    }

    pub(super) fn with_values(table: &Table, values: ByGoodAndGain) -> Self {
        Self { edition: table.edition, rivals: table.players as i32 - 1, values }
    }

    /// An outlook that ignores titles.
    pub(super) fn of_profits(table: &Table) -> Self {
        Self::new(table, &Endings::default())
    }

    pub(super) fn edition(&self) -> Edition {
        self.edition
    }

    /// The same outlook for a margin over the average rival, as if that were the only one.
    pub(super) fn per_rival(self) -> Self {
        let values = self.values.map(|by_gain| by_gain.map(|value| value / self.rivals));
        Self { rivals: 1, values, ..self }
    }

    /// A coin that changes hands is gained by one player and also lost by a rival.
    #[inline]
    pub(super) fn value_of_coins(&self, coins: Coins) -> i32 {
        PRECISION * (self.rivals + 1) * coins.get()
    }

    /// Adds one card to those `gathered`, and gives the value that it adds.
    #[inline]
    pub(super) fn gather(&self, gathered: &mut Gathered, good: Good) -> i32 {
        let mut add = |legal: Good, count: usize| {
            let (values, held) = (&self.values[legal.code()], &mut gathered.0[legal.code()]);
            let before = values[usize::from(*held)];
            *held += count as u8;
            values[usize::from(*held)] - before
        };
        if good.is_legal() {
            return add(good, 1);
        }
        let brought: i32 = good.brings().iter().map(|&(legal, count)| add(legal, count)).sum();
        self.value_of_profit(good.profit()) + brought
    }

    /// The expected value of sending `bag` on top of the goods already `gained`, where `value_of`
    /// values all the goods gained once it is settled.
    #[inline]
    pub(super) fn expected_value(
        &self,
        bag: Bag,
        gained: &Stall,
        odds: &Odds,
        mut value_of: impl FnMut(&Stall) -> i32,
    ) -> i32 {
        let paying = |coins: Coins| -self.value_of_coins(coins);
        let inspected = odds.inspected(bag);
        let passed = ALWAYS - inspected;
        if bag.is_honest() {
            let mut goods = *gained;
            goods.add(bag.declared(), bag.cards().len());
            let payments = inspected * paying(bag.fine()) + passed * paying(bag.bribe());
            return (payments + ALWAYS * value_of(&goods)) / ALWAYS;
        }
        let mut value = 0;
        if inspected > 0 {
            let mut goods = *gained;
            goods.add(bag.declared(), bag.cards().count(bag.declared()));
            value += inspected * (paying(bag.fine()) + value_of(&goods));
        }
        if passed > 0 {
            let mut goods = *gained;
            goods.add_all(bag.cards());
            value += passed * (paying(bag.bribe()) + value_of(&goods));
        }
        value / ALWAYS
    }

    /// The expected value of sending `bag` on top of the goods already `gained`, and no bag after it.
    #[inline]
    pub(super) fn price(&self, bag: Bag, gained: &Stall, odds: &Odds) -> PricedBag {
        PricedBag { bag, value: self.expected_value(bag, gained, odds, |goods| self.value(goods)) }
    }

    /// The best of the few bags that are nearly always best: all the cards of one legal good, or
    /// the most valuable cards that can be smuggled.
    pub(super) fn best_simple_bag(&self, hand: Hand, gained: &Stall, odds: &Odds) -> PricedBag {
        let limit = self.edition.bag_limit();
        let legal = self.edition.legal_goods().iter().filter(|&&good| hand.count(good) > 0);
        let honest = legal
            .clone()
            .map(|&good| Bag::new(Cards::repeat(good, hand.count(good).min(limit)), good));

        let must_smuggle = legal.clone().next().is_none();
        let smuggling = odds.best_smuggling.or(must_smuggle.then_some(LEAST_SMUGGLING));
        let smuggled = smuggling.map(|Smuggling { size, bribe }| {
            let cards = self.most_valuable(hand, size, gained);
            let most_packed = legal.max_by_key(|&&good| cards.count(good));
            Bag::new(cards, most_packed.copied().unwrap_or(Good::Apple)).with_bribe(bribe)
        });

        let priced = honest.chain(smuggled).map(|bag| self.price(bag, gained, odds));
        priced.max_by_key(|priced| priced.value).expect("a hand with no legal card is smuggled")
    }

    #[inline(always)]
    fn value(&self, gained: &Stall) -> i32 {
        self.edition.specialise(
            #[inline(always)]
            |edition| {
                let holdings = gained.holdings(edition);
                let mut legal_value = 0;
                for &good in edition.legal_goods() {
                    legal_value += self.values[good.code()][holdings[good.code()]];
                }
                let mut illegal_profit = Coins::ZERO;
                for &good in edition.contraband() {
                    illegal_profit += good.profit() * gained.count(good);
                }
                legal_value + self.value_of_profit(illegal_profit)
            },
        )
    }

    #[inline]
    fn value_of_profit(&self, profit: Coins) -> i32 {
        PRECISION * self.rivals * profit.get()
    }

    /// Leaves out the least valuable card until only `size` are left.
    fn most_valuable(&self, hand: Hand, size: usize, gained: &Stall) -> Cards {
        self.edition.specialise(
            #[inline(always)]
            |edition| {
                let mut chosen = hand.tally();
                let mut with_chosen = *gained;
                for &good in edition.goods() {
                    with_chosen.add(good, chosen.of(good));
                }
                while chosen.total() > size {
                    let least = self.least_valuable(edition, chosen, &with_chosen);
                    chosen = chosen - Tally::one(least);
                    with_chosen = with_chosen.less_one(least);
                }
                let mut cards = Cards::EMPTY;
                for &good in edition.goods() {
                    cards = cards.followed_by(Cards::repeat(good, chosen.of(good)));
                }
                cards
            },
        )
    }

    /// The card among `chosen` that adds the least to `gained`, which includes them all.
    #[inline(always)]
    fn least_valuable(&self, edition: Edition, chosen: Tally, gained: &Stall) -> Good {
        let holdings = gained.holdings(edition);
        let (mut least, mut least_value) = (Good::Apple, i32::MAX);
        for &good in edition.goods() {
            if chosen.of(good) > 0 {
                let value = self.value_of_last_card(good, &holdings);
                if value <= least_value {
                    (least, least_value) = (good, value);
                }
            }
        }
        least
    }

    /// What one card of a good adds to `holdings`, which include it.
    #[inline]
    fn value_of_last_card(&self, good: Good, holdings: &[usize; Good::CODES]) -> i32 {
        let value_of_last = |count: usize, legal: Good| {
            let (values, held) = (&self.values[legal.code()], holdings[legal.code()]);
            values[held] - values[held - count]
        };
        if good.is_legal() {
            return value_of_last(1, good);
        }
        let brought = good.brings().iter().map(|&(legal, count)| value_of_last(count, legal));
        self.value_of_profit(good.profit()) + brought.sum::<i32>()
    }
}
