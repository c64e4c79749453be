//! What more goods are worth to the wizard, titles included.
//!
//! A lead over the average rival is a sum over the goods, so one table for each good prices every bag.

use super::odds::Odds;
use super::rival::ALWAYS;
use crate::hand::Hand;
use crate::score::Race;
use crate::seat::SEATS;
use crate::table::Table;
use crate::{Bag, Cards, Coins, Edition, Good, Seat, Stall};

/// A hand of ten beers brings 40 wine. In 2018, a bag and a hand of silk bring 33 cheese.
const MOST_GAINED: usize = 40;
/// One more than the highest code of a legal good.
const LEGAL_CODES: usize = Good::Sugar.code() + 1;
/// Values are counted in this many parts, so that an average keeps its fraction.
const PRECISION: i32 = 64;

/// The wizard's score once for each rival, less all of theirs.
#[inline]
pub(super) fn lead(table: &Table, me: Seat, score: impl Fn(Seat) -> Coins) -> i32 {
    let weight = |seat| if seat == me { table.players as i32 - 1 } else { -1 };
    table.seats().map(|seat| weight(seat) * score(seat).get()).sum()
}

/// How the title races stood in a number of imagined endings.
#[derive(Clone)]
pub(super) struct Endings {
    count: i32,
    /// For each good, what gaining its `n`th card added to the lead.
    steps: [[i32; MOST_GAINED + 1]; LEGAL_CODES],
}

impl Default for Endings {
    fn default() -> Self {
        Self { count: 0, steps: [[0; MOST_GAINED + 1]; LEGAL_CODES] }
    }
}

impl Endings {
    pub(super) fn merge(&mut self, other: &Self) {
        self.count += other.count;
        for (step, more) in self.steps.as_flattened_mut().iter_mut().zip(other.steps.as_flattened())
        {
            *step += more;
        }
    }
    pub(super) fn add(&mut self, ending: &Table, me: Seat) {
        self.count += 1;
        let mut holdings = [[0; Good::CODES]; SEATS];
        for seat in ending.seats() {
            holdings[seat.index()] = ending.stall(seat).holdings(ending.edition);
        }
        for &good in ending.edition.legal_goods() {
            let held = |seat: Seat| holdings[seat.index()][good.code()];
            let lead_with = |gain: usize| {
                let count = |seat: Seat| held(seat) + if seat == me { gain } else { 0 };
                let race = Race::between(ending, count);
                lead(ending, me, |seat| race.bonus(good, seat, count(seat)))
            };
            // Titles can change only on catching up with someone or on passing them.
            let gaps = ending
                .seats()
                .filter_map(|seat| held(seat).checked_sub(held(me)))
                .filter(|&gap| gap <= MOST_GAINED);
            let mut turning_points =
                gaps.fold(0_u64, |points, gap| points | 0b11 << gap) & ((2 << MOST_GAINED) - 2);
            let mut before = lead_with(0);
            while turning_points != 0 {
                let gain = turning_points.trailing_zeros() as usize;
                let after = lead_with(gain);
                self.steps[good.code()][gain] += after - before;
                (before, turning_points) = (after, turning_points & (turning_points - 1));
            }
        }
    }
}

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
    fn most_valuable(&self, mut hand: Hand, size: usize, gained: &Stall) -> Cards {
        let goods = self.edition.goods().iter().copied();
        let mut all = *gained;
        goods.clone().for_each(|good| all.add(good, hand.count(good)));
        while hand.len() > size {
            let held = goods.clone().filter(|&good| hand.count(good) > 0);
            let Some(least) = held.max_by_key(|&good| self.value(&all.less_one(good))) else {
                break;
            };
            (hand, all) = (hand.without(Cards::repeat(least, 1)), all.less_one(least));
        }
        goods.fold(Cards::EMPTY, |cards, good| {
            cards.followed_by(Cards::repeat(good, hand.count(good)))
        })
    }
}
