//! What a rival probably holds, by Bayes' rule: which hands would have sent the bags that it sent?

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::iter;

use super::rival::{ALWAYS, Rival, Style, is_same};
use super::unseen::Unseen;
use super::weighted::{CERTAIN, normalise};
use crate::hand::Hand;
use crate::strategy::Script;
use crate::table::Table;
use crate::tally::Tally;
use crate::{Bag, Cards, Good, Offer, Rng, Seat};

/// Kept cards less likely than this are forgotten, which bounds the work.
const NEGLIGIBLE: u64 = CERTAIN >> 13;
/// How likely a stranger is to make any one offer, and how many bags are imagined behind it.
const STRANGER_OFFERS: u64 = 32;

/// One possibility for a rival.
#[derive(Clone, Copy)]
pub(super) struct Holding {
    pub(super) style: Style,
    pub(super) kept: Hand,
    /// What its waiting bag holds, if it has one.
    pub(super) packed: Cards,
}

pub(super) struct Inference<'a> {
    pub(super) rival: &'a Rival,
    pub(super) unseen: &'a Unseen,
    pub(super) rng: &'a mut Rng,
}

impl Inference<'_> {
    /// The possibilities with their weights, given any offer that the rival has made at `table`.
    pub(super) fn holdings(mut self, table: &Table, offer: Option<Offer>) -> Vec<(Holding, u64)> {
        let mut holdings = Vec::new();
        for &(style, weight) in &self.rival.styles {
            let possible = match (style, offer) {
                (Some(script), None) => self
                    .kept(script)
                    .into_iter()
                    .map(|(kept, chance)| ((kept, Cards::EMPTY), chance))
                    .collect(),
                (Some(script), Some(offer)) => self.behind_scripted(script, table, offer),
                (None, None) => alloc::vec![((Tally::EMPTY, Cards::EMPTY), CERTAIN)],
                (None, Some(offer)) => self.behind_strange(offer),
            };
            let holding = |(kept, packed)| Holding {
                style,
                kept: in_order(kept, table.edition.goods().iter()),
                packed,
            };
            holdings.extend(
                possible.into_iter().map(|(cards, chance)| (holding(cards), chance * weight)),
            );
        }
        holdings.retain(|&(_, weight)| weight > 0);
        if let (Some(offer), []) = (offer, &holdings[..]) {
            // It has a script's name and has just stopped playing like one.
            let holding = |((_, packed), chance)| {
                (Holding { style: None, kept: Hand::EMPTY, packed }, chance)
            };
            holdings.extend(self.behind_strange(offer).into_iter().map(holding));
        }
        holdings
    }

    /// What it kept after its last settled bag.
    fn kept(&mut self, script: Script) -> Vec<(Tally, u64)> {
        let nothing = alloc::vec![(Tally::EMPTY, CERTAIN)];
        let mut kept = nothing.clone();
        for (table, sent) in self.rival.bags.iter().filter(|(table, _)| table.edition.keeps_cards())
        {
            let fits = self
                .packings(script, table, &kept, sent.cards().tally(), |bag| is_same(bag, *sent));
            kept = fits.into_iter().map(|((kept, _), chance)| (kept, chance)).collect();
            normalise(&mut kept);
            kept.retain(|&(_, chance)| chance > NEGLIGIBLE);
            if kept.is_empty() {
                kept.clone_from(&nothing);
            }
        }
        kept
    }

    fn behind_scripted(
        &mut self,
        script: Script,
        table: &Table,
        offer: Offer,
    ) -> Vec<((Tally, Cards), u64)> {
        let (seat, kept) = (self.rival.seat, self.kept(script));
        let declared = Tally::new(offer.declared(), offer.count());
        let mut fits =
            self.packings(script, table, &kept, Tally::EMPTY, |bag| bag.offered_by(seat) == offer);
        if fits.is_empty() && offer.count() > 0 {
            // Sampled hands can miss a rare offer. Try the plainest that could be behind it.
            let with_silk = declared - Tally::one(offer.declared()) + Tally::one(Good::Silk);
            let bags = [(declared, 1), (with_silk, 8)]
                .map(|(hand, chance)| (packed_by(script, table, seat, hand)[0], chance));
            let fitting = bags.into_iter().filter(|(bag, _)| bag.offered_by(seat) == offer);
            fits.extend(
                fitting.map(|(bag, chance)| ((Tally::EMPTY, bag.cards()), chance * NEGLIGIBLE)),
            );
        }
        fits
    }

    fn behind_strange(&mut self, offer: Offer) -> Vec<((Tally, Cards), u64)> {
        let lying = self.rival.lying_chance(offer) as u64;
        let part = CERTAIN / STRANGER_OFFERS / ALWAYS as u64;
        let honest =
            (Cards::repeat(offer.declared(), offer.count()), (ALWAYS as u64 - lying) * part);
        let mut lie = || {
            let false_cards = 1 + self.rng.below(offer.count().max(1) as u32) as usize;
            let smuggled = iter::repeat_with(|| self.unseen.draw(self.rng))
                .filter(|good| !good.is_legal())
                .take(false_cards);
            (
                smuggled.chain(iter::repeat(offer.declared())).take(offer.count()).collect(),
                lying * part / STRANGER_OFFERS,
            )
        };
        let bags = iter::once(honest).chain((0..STRANGER_OFFERS).map(|_| lie()));
        bags.map(|(cards, chance)| ((Tally::EMPTY, cards), chance)).collect()
    }

    /// Refills each of `kept`, has the script pack, and adds up the chances of the bags that `fit`.
    /// A hand must hold the cards `needed`.
    fn packings(
        &mut self,
        script: Script,
        table: &Table,
        kept: &[(Tally, u64)],
        needed: Tally,
        fit: impl Fn(Bag) -> bool,
    ) -> Vec<((Tally, Cards), u64)> {
        let edition = table.edition;
        let mut fits: BTreeMap<(Tally, Tally), u64> = BTreeMap::new();
        for &(kept, kept_chance) in kept {
            self.unseen.each_refill(kept, self.rng, |hand, chance| {
                if !hand.covers(needed) {
                    return;
                }
                for bag in packed_by(script, table, self.rival.seat, hand)
                    .into_iter()
                    .filter(|&bag| fit(bag))
                {
                    let kept = if edition.keeps_cards() {
                        hand - bag.cards().tally()
                    } else {
                        Tally::EMPTY
                    };
                    *fits.entry((kept, bag.cards().tally())).or_default() +=
                        kept_chance * chance / 2;
                }
            });
        }
        fits.into_iter()
            .map(|((kept, packed), chance)| {
                ((kept, in_order(packed, edition.goods().iter()).cards()), chance.div_ceil(CERTAIN))
            })
            .collect()
    }
}

/// The script's bag for each way in which the order of the hand can break a tie.
fn packed_by(script: Script, table: &Table, seat: Seat, hand: Tally) -> [Bag; 2] {
    let (edition, goods) = (table.edition, table.edition.goods().iter());
    let forwards = script.pack(edition, table, seat, in_order(hand, goods.clone()));
    let ties = |&other: &Good| {
        other != forwards.declared()
            && other.profit() == forwards.declared().profit()
            && hand.of(other) > 0
    };
    let may_tie = edition.legal_goods().iter().any(ties);
    [
        forwards,
        if may_tie {
            script.pack(edition, table, seat, in_order(hand, goods.rev()))
        } else {
            forwards
        },
    ]
}

fn in_order<'a>(hand: Tally, goods: impl Iterator<Item = &'a Good>) -> Hand {
    goods.fold(Hand::EMPTY, |held, &good| held.drawing_copies(good, hand.of(good)))
}
