//! The bags of a hand that are worth a thought, listed quickly enough to try thousands of hands.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::keeping::Keeping;
use super::rates::Claim;
use crate::tally::Tally;
use crate::wizard::outlook::{Gathered, Outlook};
use crate::{Bag, Cards, Coins, Good};

/// A lie has at most this many false cards more than the hand has illegal ones.
const MOST_PADDING: usize = 1;
/// A bag with no true card is the same whatever it is called, so a hand tries only this many names.
const NAMES_TRIED: usize = 4;
/// The most false cards in a small lie.
const SMALL_LIE: usize = 2;

/// Which lies to list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lies {
    /// Those with the best cards to smuggle. Rates that deter them deter the others too.
    Richest,
    /// Also those with only legal cards, which keep a sheriff guessing for a smaller fine.
    AlsoSmall,
}

/// A bag with no bribe, and the points that its goods and the kept cards add for the merchant.
/// A point is [`PRECISION`](crate::wizard::outlook::PRECISION).
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) bag: Bag,
    pub(super) gain_if_opened: i32,
    pub(super) gain_if_passed: i32,
}

impl Plan {
    #[inline]
    pub(super) fn claim(self) -> Claim {
        Claim::new(self.bag.declared(), self.bag.cards().len())
    }
}

pub(super) struct Planner {
    outlook: Outlook,
    keeping: Keeping,
    /// Each copy of each good that a hand can have, the best to smuggle first.
    ranking: Vec<NthCopy>,
}

#[derive(Clone, Copy)]
struct NthCopy {
    good: Good,
    /// Counted from 1.
    number: usize,
}

impl Planner {
    pub(super) fn new(outlook: Outlook, keeping: Keeping) -> Self {
        let edition = outlook.edition();
        let mut ranked = Vec::new();
        for &good in edition.goods() {
            let (mut gathered, mut worth) = (Gathered::default(), i32::MAX);
            for number in 1..=edition.hand_size() {
                // A later copy cannot be packed without the earlier ones.
                worth = worth.min(outlook.gather(&mut gathered, good));
                ranked.push((Reverse(worth), NthCopy { good, number }));
            }
        }
        ranked.sort_by_key(|&(worth, _)| worth);
        Self { outlook, keeping, ranking: ranked.into_iter().map(|(_, copy)| copy).collect() }
    }

    /// Each honest bag, and then the lies.
    #[inline(always)]
    pub(super) fn each_plan(&self, hand: Tally, lies: Lies, mut visit: impl FnMut(Plan)) {
        let edition = self.outlook.edition();
        if edition.bag_sizes().contains(&0) {
            visit(self.plan(Bag::new(Cards::EMPTY, Good::Apple), hand));
        }
        for &declared in edition.legal_goods() {
            for count in 1..=hand.of(declared).min(edition.bag_limit()) {
                visit(self.plan(Bag::new(Cards::repeat(declared, count), declared), hand));
            }
        }
        let in_order = self.in_order(hand);
        self.each_lie(hand, in_order, hand.illegal() + MOST_PADDING, &mut visit);
        if lies == Lies::AlsoSmall && hand.illegal() > 0 {
            let legal = in_order.iter().filter(|good| good.is_legal()).collect();
            self.each_lie(hand, legal, SMALL_LIE, &mut visit);
        }
    }

    /// Each number of true cards, with up to `most_false` of the first other cards of `in_order`.
    #[inline(always)]
    fn each_lie(
        &self,
        hand: Tally,
        in_order: Cards,
        most_false: usize,
        visit: &mut impl FnMut(Plan),
    ) {
        let edition = self.outlook.edition();
        let (limit, names) = (edition.bag_limit(), edition.legal_goods());
        // Any number that varies with the hand spreads the wholly false bags over all the names.
        let (before, after) =
            names.split_at(in_order.iter().map(Good::code).sum::<usize>() % names.len());
        for (place, &declared) in after.iter().chain(before).enumerate() {
            let (mut with_true_cards, mut if_opened) = (Gathered::default(), 0);
            let fewest_true = usize::from(place >= NAMES_TRIED);
            for true_cards in fewest_true..=hand.of(declared).min(limit - 1) {
                if true_cards > 0 {
                    if_opened += self.outlook.gather(&mut with_true_cards, declared);
                }
                let mut cards = Cards::repeat(declared, true_cards);
                let (mut gathered, mut if_passed) = (with_true_cards, if_opened);
                let others = in_order.iter().filter(|&good| good != declared);
                for good in others.take(most_false.min(limit - true_cards)) {
                    cards = cards.followed_by(Cards::repeat(good, 1));
                    if_passed += self.outlook.gather(&mut gathered, good);
                    visit(self.with_kept_cards(
                        Bag::new(cards, declared),
                        hand,
                        if_opened,
                        if_passed,
                    ));
                }
            }
        }
    }

    /// For any bag from this hand. Its bribe is left out.
    pub(super) fn plan(&self, bag: Bag, hand: Tally) -> Plan {
        let value = |cards: Cards| {
            let mut gathered = Gathered::default();
            cards.iter().map(|good| self.outlook.gather(&mut gathered, good)).sum()
        };
        let true_cards = Cards::repeat(bag.declared(), bag.cards().count(bag.declared()));
        self.with_kept_cards(
            bag.with_bribe(Coins::ZERO),
            hand,
            value(true_cards),
            value(bag.cards()),
        )
    }

    /// The best cards to smuggle that any hand could hold.
    pub(super) fn richest_load(&self, count: usize) -> Cards {
        self.ranking
            .iter()
            .map(|copy| copy.good)
            .filter(|good| !good.is_legal())
            .take(count)
            .collect()
    }

    #[inline(always)]
    fn with_kept_cards(&self, bag: Bag, hand: Tally, if_opened: i32, if_passed: i32) -> Plan {
        let kept = self.keeping.value(hand - bag.cards().tally());
        Plan { bag, gain_if_opened: if_opened + kept, gain_if_passed: if_passed + kept }
    }

    /// The hand's cards, the best to smuggle first.
    fn in_order(&self, hand: Tally) -> Cards {
        let held = self.ranking.iter().filter(|copy| hand.of(copy.good) >= copy.number);
        held.map(|copy| copy.good).take(hand.total()).collect()
    }
}
