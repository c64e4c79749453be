//! What more goods are worth to the wizard, titles included.
//!
//! A lead over the average rival is a sum over the goods, so one table for each good prices every bag.

use super::endings::{Endings, LEGAL_CODES, MOST_GAINED};
use super::odds::Odds;
use super::rival::ALWAYS;
use crate::hand::Hand;
use crate::table::Table;
use crate::tally::Tally;
use crate::{Bag, Cards, Coins, Edition, Good, Stall};

/// Values are counted in this many parts, so that an average keeps its fraction.
const PRECISION: i32 = 64;

#[derive(Clone)]
pub(super) struct Outlook {
    edition: Edition,
    rivals: i32,
    /// For each legal good, the lead that gaining `n` of it adds.
    gains: [[i32; MOST_GAINED + 1]; LEGAL_CODES],
}

impl Outlook {
    pub(super) fn new(table: &Table, endings: &Endings) -> Self {
        let rivals = table.players as i32 - 1;
        let mut gains = endings.steps;
        for &good in table.edition.legal_goods() {
            let mut titles = 0;
            for (gain, value) in gains[good.code()].iter_mut().enumerate() {
                titles += *value;
                *value = PRECISION * rivals * (good.profit() * gain).get()
                    + PRECISION * titles / endings.count.max(1);
            }
        }
        Self { edition: table.edition, rivals, gains }
    }

    pub(super) fn of_profits(table: &Table) -> Self {
        Self::new(table, &Endings::default())
    }

    /// The expected value of sending `bag` on top of the goods already `gained`, where `then` values
    /// all the goods gained once it is settled.
    #[inline(always)]
    pub(super) fn expect(
        &self,
        bag: Bag,
        gained: &Stall,
        odds: &Odds,
        mut then: impl FnMut(&Stall) -> i32,
    ) -> i32 {
        // A coin paid is lost to the wizard and also gained by a rival.
        let paying = |coins: Coins| -PRECISION * (self.rivals + 1) * coins.get();
        let inspected = odds.inspected(bag);
        if bag.is_honest() {
            let mut all = *gained;
            all.add(bag.declared(), bag.cards().len());
            let payments =
                inspected * paying(bag.fine()) + (ALWAYS - inspected) * paying(bag.bribe());
            return (payments + ALWAYS * then(&all)) / ALWAYS;
        }
        let (mut value, mut declared, mut all) = (0, *gained, *gained);
        if inspected > 0 {
            declared.add(bag.declared(), bag.cards().count(bag.declared()));
            value += inspected * (paying(bag.fine()) + then(&declared));
        }
        if inspected < ALWAYS {
            all.add_all(bag.cards());
            value += (ALWAYS - inspected) * (paying(bag.bribe()) + then(&all));
        }
        value / ALWAYS
    }

    #[inline(always)]
    pub(super) fn value(&self, gained: &Stall) -> i32 {
        self.edition.specialise(
            #[inline(always)]
            |edition| {
                let holdings = gained.holdings(edition);
                let legal = edition
                    .legal_goods()
                    .iter()
                    .map(|good| self.gains[good.code()][holdings[good.code()]]);
                let illegal = edition
                    .contraband()
                    .iter()
                    .map(|&good| (good.profit() * gained.count(good)).get());
                legal.sum::<i32>() + PRECISION * self.rivals * illegal.sum::<i32>()
            },
        )
    }

    /// The best of the few bags that are nearly always best, with its value: all the cards of one
    /// legal good, or the most valuable cards that can be smuggled.
    pub(super) fn good_bag(&self, hand: Hand, gained: &Stall, odds: &Odds) -> (Bag, i32) {
        let limit = self.edition.bag_limit();
        let legal = self.edition.legal_goods().iter().filter(|&&good| hand.count(good) > 0);
        let honest = legal
            .clone()
            .map(|&good| Bag::new(Cards::repeat(good, hand.count(good).min(limit)), good));
        let route = odds.route.or(legal.clone().next().is_none().then_some((1, Coins::ZERO)));
        let smuggled = route.map(|(size, bribe)| {
            let cards = self.most_valuable(hand, size, gained);
            let declared =
                legal.max_by_key(|&&good| cards.count(good)).copied().unwrap_or(Good::Apple);
            Bag::new(cards, declared).with_bribe(bribe)
        });
        let valued = honest
            .chain(smuggled)
            .map(|bag| (bag, self.expect(bag, gained, odds, |goods| self.value(goods))));
        valued
            .max_by_key(|&(_, value)| value)
            .expect("a hand is either legal in part or can be smuggled")
    }

    /// Leaves out the least valuable card until only `size` are left.
    fn most_valuable(&self, hand: Hand, size: usize, gained: &Stall) -> Cards {
        self.edition.specialise(
            #[inline(always)]
            |edition| {
                let (mut chosen, mut all) = (hand.tally(), *gained);
                edition.goods().iter().for_each(|&good| all.add(good, chosen.of(good)));
                while chosen.total() > size {
                    let holdings = all.holdings(edition);
                    let mut least = (i32::MAX, Good::Apple);
                    for &good in edition.goods() {
                        if chosen.of(good) > 0 && self.last_card(good, &holdings) <= least.0 {
                            least = (self.last_card(good, &holdings), good);
                        }
                    }
                    (chosen, all) = (chosen - Tally::one(least.1), all.less_one(least.1));
                }
                let copies =
                    edition.goods().iter().map(|&good| Cards::repeat(good, chosen.of(good)));
                copies.fold(Cards::EMPTY, Cards::followed_by)
            },
        )
    }

    /// What one card of a good adds to `holdings`, which include it.
    #[inline(always)]
    fn last_card(&self, good: Good, holdings: &[usize; Good::CODES]) -> i32 {
        let last = |good: Good, count: usize| {
            let (gains, held) = (&self.gains[good.code()], holdings[good.code()]);
            gains[held] - gains[held - count]
        };
        if good.is_legal() {
            return last(good, 1);
        }
        let brought: i32 = good.brings().iter().map(|&(good, count)| last(good, count)).sum();
        PRECISION * self.rivals * good.profit().get() + brought
    }
}
