//! A hand's best bag for given rates of inspection, found quickly enough to try thousands of hands.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::rates::{Claim, Rates};
use super::search::{Plan, Search};
use crate::tally::Tally;
use crate::wizard::outlook::{Gathered, Outlook};
use crate::{Bag, Cards, Edition, Good, Offer};

/// In thirds: about how often a bag is opened. It only ranks the cards with which to lie.
const USUAL_RATE: i32 = 2;

pub(super) struct Packer<'a> {
    outlook: &'a Outlook,
    edition: Edition,
    /// Each copy of each good that a hand can have, the best to smuggle first.
    ranking: Vec<NthCopy>,
}

#[derive(Clone, Copy)]
struct NthCopy {
    good: Good,
    /// Counted from 1.
    number: usize,
}

impl<'a> Packer<'a> {
    pub(super) fn new(outlook: &'a Outlook) -> Self {
        let edition = outlook.edition();
        let mut ranked = Vec::new();
        for &good in edition.goods() {
            let (mut gathered, mut appeal) = (Gathered::default(), i32::MAX);
            for number in 1..=edition.hand_size() {
                let (worth, fine) =
                    (outlook.gather(&mut gathered, good), outlook.value_of_coins(good.penalty()));
                // A later copy cannot be packed without the earlier ones.
                appeal = appeal.min((3 - USUAL_RATE) * worth - USUAL_RATE * fine);
                ranked.push((Reverse(appeal), NthCopy { good, number }));
            }
        }
        ranked.sort_by_key(|&(appeal, _)| appeal);
        Self { outlook, edition, ranking: ranked.into_iter().map(|(_, copy)| copy).collect() }
    }

    pub(super) fn bag_for(&self, hand: Tally, rates: &Rates) -> Bag {
        let Plan { claim: Claim { declared, count }, true_cards, .. } = self.best_plan(hand, rates);
        let others = self.in_order(hand).iter().filter(|&good| good != declared);
        let false_cards: Cards = others.take(count - true_cards).collect();
        Bag::new(Cards::repeat(declared, true_cards).followed_by(false_cards), declared)
    }

    pub(super) fn best_plan(&self, hand: Tally, rates: &Rates) -> Plan {
        self.edition.specialise(
            #[inline(always)]
            |edition| {
                let mut search = Search::new(self.outlook, edition, rates);
                let cards = self.in_order(hand);
                for &declared in edition.legal_goods() {
                    if hand.of(declared) > 0 {
                        search.try_true_cards_first(declared, hand.of(declared), cards);
                    }
                }
                search.try_wholly_false(cards);
                search.best()
            },
        )
    }

    /// What opening the bag is worth to the sheriff, scaled as at a table of two.
    ///
    /// The sheriff gets the whole fine, but shares the good of stopping the cards with the other rivals.
    pub(super) fn sheriffs_gain(&self, plan: &Plan) -> i32 {
        let rivals = self.outlook.rivals();
        let stopped = (plan.goods_if_passed - plan.goods_if_opened) / rivals;
        (self.outlook.value_of_coins(plan.fine) + stopped) * 2 / (rivals + 1)
    }

    /// Whether passing is at least as good as opening, even if every card is the best contraband.
    pub(super) fn bribe_beats_any_find(&self, offer: Offer) -> bool {
        let find = |&good: &Good| {
            let stopped =
                self.outlook.gather(&mut Gathered::default(), good) / self.outlook.rivals();
            stopped + self.outlook.value_of_coins(good.penalty())
        };
        let best_find = self.edition.contraband().iter().map(find).max().unwrap_or(0);
        self.outlook.value_of_coins(offer.bribe()) >= best_find * offer.count() as i32
    }

    /// The hand's cards, the best to smuggle first.
    fn in_order(&self, hand: Tally) -> Cards {
        let held = self.ranking.iter().filter(|copy| hand.of(copy.good) >= copy.number);
        held.map(|copy| copy.good).take(hand.total()).collect()
    }
}
