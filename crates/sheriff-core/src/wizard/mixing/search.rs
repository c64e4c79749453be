//! Builds a hand's bags card by card, and keeps the best.

use super::rates::{Claim, Rates, WHOLE};
use crate::tally::Tally;
use crate::wizard::outlook::{Gathered, Outlook};
use crate::{Cards, Coins, Edition, Good};

/// A bag with its cards left unsaid: so many as declared, and then the best others.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) claim: Claim,
    pub(super) true_cards: usize,
    /// To the merchant, from the goods that reach its stall if the bag is opened and if it is not.
    pub(super) goods_if_opened: i32,
    pub(super) goods_if_passed: i32,
    /// What the merchant pays if it is opened. It is negative for an honest bag.
    pub(super) fine: Coins,
}

impl Plan {
    fn empty(declared: Good) -> Self {
        let claim = Claim { declared, count: 0 };
        Self { claim, true_cards: 0, goods_if_opened: 0, goods_if_passed: 0, fine: Coins::ZERO }
    }
}

pub(super) struct Search<'a> {
    outlook: &'a Outlook,
    edition: Edition,
    rates: &'a Rates,
    best: Plan,
    best_value: i64,
}

impl<'a> Search<'a> {
    #[inline(always)]
    pub(super) fn new(outlook: &'a Outlook, edition: Edition, rates: &'a Rates) -> Self {
        let best_value = if edition.bag_sizes().contains(&0) { 0 } else { i64::MIN };
        Self { outlook, edition, rates, best: Plan::empty(Good::Apple), best_value }
    }

    pub(super) fn best(&self) -> Plan {
        self.best
    }

    /// The honest bags of this good, and the lies that add the first of `cards` to the largest.
    #[inline(always)]
    pub(super) fn try_true_cards_first(&mut self, declared: Good, held: usize, cards: Cards) {
        let (mut plan, mut gathered) = (Plan::empty(declared), Gathered::default());
        while plan.true_cards < held.min(self.edition.bag_limit()) {
            plan.claim.count += 1;
            plan.true_cards += 1;
            plan.goods_if_passed += self.outlook.gather(&mut gathered, declared);
            plan.goods_if_opened = plan.goods_if_passed;
            plan.fine -= declared.penalty();
            self.consider(plan);
        }
        plan.fine = Coins::ZERO;
        let room = self.edition.bag_limit() - plan.true_cards;
        for good in cards.iter().filter(|&good| good != declared).take(room) {
            let worth = self.add_false_card(&mut plan, good, &mut gathered);
            self.consider(plan);
            if !self.is_worth_going_on(good, worth, plan.claim) {
                break;
            }
        }
    }

    /// Such a bag is the same whatever it is called, so it takes the name that is opened least.
    #[inline(always)]
    pub(super) fn try_wholly_false(&mut self, cards: Cards) {
        let (mut plan, mut gathered) = (Plan::empty(Good::Apple), Gathered::default());
        let mut packed = Tally::EMPTY;
        for good in cards.iter().take(self.edition.bag_limit()) {
            let worth = self.add_false_card(&mut plan, good, &mut gathered);
            packed = packed + Tally::one(good);
            let names = self.edition.legal_goods().iter().filter(|&&name| packed.of(name) == 0);
            let claims = names.map(|&declared| Claim { declared, ..plan.claim });
            let Some(claim) = claims.min_by_key(|&claim| self.rates.of(claim)) else { break };
            self.consider(Plan { claim, ..plan });
            if !self.is_worth_going_on(good, worth, claim) {
                break;
            }
        }
    }

    /// Gives what the card is worth if the bag passes.
    #[inline(always)]
    fn add_false_card(&self, plan: &mut Plan, good: Good, gathered: &mut Gathered) -> i32 {
        let worth = self.outlook.gather(gathered, good);
        plan.claim.count += 1;
        plan.goods_if_passed += worth;
        plan.fine += good.penalty();
        worth
    }

    /// The cards come best first, so once one is not worth its own risk, none of the rest is.
    /// They may still serve as padding, if a larger bag is opened less.
    #[inline]
    fn is_worth_going_on(&self, last: Good, worth: i32, claim: Claim) -> bool {
        let larger = Claim { count: (claim.count + 1).min(self.edition.bag_limit()), ..claim };
        self.expected(claim, -self.outlook.value_of_coins(last.penalty()), worth) > 0
            || self.rates.of(larger) < self.rates.of(claim)
    }

    #[inline]
    fn consider(&mut self, plan: Plan) {
        let if_opened = plan.goods_if_opened - self.outlook.value_of_coins(plan.fine);
        let value = self.expected(plan.claim, if_opened, plan.goods_if_passed);
        if value > self.best_value {
            (self.best, self.best_value) = (plan, value);
        }
    }

    #[inline]
    fn expected(&self, claim: Claim, if_opened: i32, if_passed: i32) -> i64 {
        let rate = i64::from(self.rates.of(claim));
        rate * i64::from(if_opened) + (i64::from(WHOLE) - rate) * i64::from(if_passed)
    }
}
