//! What a rival probably holds, by Bayes' rule: which hands would have sent the bags that it sent?

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::rival::{Rival, SentBag};
use super::unseen::Unseen;
use super::weighted::{CERTAIN, Weighted, normalise};
use crate::hand::Hand;
use crate::strategy::Script;
use crate::table::Table;
use crate::tally::Tally;
use crate::{Bag, Cards, Good, Offer, Rng, Seat};

/// Kept cards less likely than this are forgotten, which bounds the work.
const NEGLIGIBLE: u64 = CERTAIN / 8192;
/// How many orders of a hand [`packed_by`] tries.
const HAND_ORDERS: usize = 2;

/// One possibility for a rival.
#[derive(Clone, Copy)]
pub(super) struct Holding {
    pub(super) kept: Hand,
    /// What its waiting bag holds, if it has one.
    pub(super) packed: Cards,
}

impl Holding {
    /// Where a stranger's cards only colour the future, they are taken to be new and its bag honest.
    pub(super) fn of_stranger(offer: Option<Offer>) -> Self {
        let honest = |offer: Offer| Cards::repeat(offer.declared(), offer.count());
        Self { kept: Hand::EMPTY, packed: offer.map_or(Cards::EMPTY, honest) }
    }
}

/// How a hand was divided between the next turn and the bag.
#[derive(Clone, Copy)]
struct Split {
    kept: Tally,
    packed: Cards,
}

impl Split {
    fn keeping(kept: Tally) -> Self {
        Self { kept, packed: Cards::EMPTY }
    }

    fn packing(packed: Cards) -> Self {
        Self { kept: Tally::EMPTY, packed }
    }
}

/// A [`Split`] without the order of the bag, so that the chances of equal ones can be added up.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct UnorderedSplit {
    kept: Tally,
    packed: Tally,
}

pub(super) struct Inference<'a> {
    pub(super) rival: &'a Rival,
    pub(super) unseen: &'a Unseen,
    pub(super) rng: &'a mut Rng,
}

impl Inference<'_> {
    /// The possibilities if it plays this script, given any offer that it has made at `table`.
    /// There are none if the script never makes that offer.
    pub(super) fn holdings(
        mut self,
        script: Script,
        table: &Table,
        offer: Option<Offer>,
    ) -> Vec<Weighted<Holding>> {
        let splits = match offer {
            Some(offer) => self.behind_scripts_offer(script, table, offer),
            None => self.kept_by(script).into_iter().map(|kept| kept.map(Split::keeping)).collect(),
        };
        let holding = |Split { kept, packed }: Split| Holding {
            kept: in_order(kept, table.edition.goods().iter()),
            packed,
        };
        splits
            .into_iter()
            .filter(|split| split.weight > 0)
            .map(|split| split.map(holding))
            .collect()
    }

    /// What it kept after its last settled bag.
    fn kept_by(&mut self, script: Script) -> Vec<Weighted<Tally>> {
        let nothing = Weighted::new(Tally::EMPTY, CERTAIN);
        let mut kept = alloc::vec![nothing];
        for SentBag { bag: sent, packed_at } in &self.rival.sent {
            if !packed_at.edition.keeps_cards() {
                continue;
            }
            let is_sent = |bag: Bag| bag.equals_in_any_order(*sent);
            let splits =
                self.fitting_splits(script, packed_at, &kept, sent.cards().tally(), is_sent);
            kept = splits.into_iter().map(|split| split.map(|split| split.kept)).collect();
            normalise(&mut kept);
            kept.retain(|cards| cards.weight > NEGLIGIBLE);
            if kept.is_empty() {
                kept.push(nothing);
            }
        }
        kept
    }

    fn behind_scripts_offer(
        &mut self,
        script: Script,
        table: &Table,
        offer: Offer,
    ) -> Vec<Weighted<Split>> {
        let seat = self.rival.seat;
        let is_offered = |bag: Bag| bag.offered_by(seat) == offer;
        let kept = self.kept_by(script);
        let mut splits = self.fitting_splits(script, table, &kept, Tally::EMPTY, is_offered);
        if splits.is_empty() && offer.count() > 0 {
            // Sampled hands can miss a rare offer. Try the plainest that could be behind it.
            let as_declared = Tally::new(offer.declared(), offer.count());
            let with_silk = as_declared - Tally::one(offer.declared()) + Tally::one(Good::Silk);
            for (hand, weight) in [(as_declared, NEGLIGIBLE), (with_silk, 8 * NEGLIGIBLE)] {
                let [bag, _] = packed_by(script, table, seat, hand);
                if is_offered(bag) {
                    splits.push(Weighted::new(Split::packing(bag.cards()), weight));
                }
            }
        }
        splits
    }

    /// Refills each of `kept_before`, has the script pack, and adds up the chances of the bags that
    /// `fit`. Hands without the cards `needed` are skipped.
    fn fitting_splits(
        &mut self,
        script: Script,
        table: &Table,
        kept_before: &[Weighted<Tally>],
        needed: Tally,
        fit: impl Fn(Bag) -> bool,
    ) -> Vec<Weighted<Split>> {
        let edition = table.edition;
        // Products of two probabilities, so out of `CERTAIN` squared.
        let mut chances: BTreeMap<UnorderedSplit, u64> = BTreeMap::new();
        for before in kept_before {
            self.unseen.each_refill(before.item, self.rng, |hand, refill_chance| {
                if !hand.covers(needed) {
                    return;
                }
                for bag in packed_by(script, table, self.rival.seat, hand) {
                    if fit(bag) {
                        let packed = bag.cards().tally();
                        let kept = if edition.keeps_cards() { hand - packed } else { Tally::EMPTY };
                        *chances.entry(UnorderedSplit { kept, packed }).or_default() +=
                            before.weight * refill_chance / HAND_ORDERS as u64;
                    }
                }
            });
        }
        let splits = chances.into_iter().map(|(UnorderedSplit { kept, packed }, chance)| {
            let packed = in_order(packed, edition.goods().iter()).cards();
            Weighted::new(Split { kept, packed }, chance.div_ceil(CERTAIN))
        });
        splits.collect()
    }
}

/// The script's bags from a hand in rising and in falling order of ids, since order can break a tie.
fn packed_by(script: Script, table: &Table, seat: Seat, hand: Tally) -> [Bag; HAND_ORDERS] {
    let edition = table.edition;
    let rising = script.pack(table, seat, in_order(hand, edition.goods().iter()));
    let chosen = rising.declared();
    let could_tie =
        |&other: &Good| other != chosen && other.profit() == chosen.profit() && hand.of(other) > 0;
    if !edition.legal_goods().iter().any(could_tie) {
        return [rising, rising];
    }
    let falling = script.pack(table, seat, in_order(hand, edition.goods().iter().rev()));
    [rising, falling]
}

/// These cards as if they had been drawn in the order of `goods`.
pub(super) fn in_order<'a>(cards: Tally, goods: impl Iterator<Item = &'a Good>) -> Hand {
    goods.fold(Hand::EMPTY, |hand, &good| hand.drawing_copies(good, cards.of(good)))
}
