//! The cards that the wizard has not seen, and the draws that they can give.

use alloc::vec::Vec;
use core::iter;

use super::weighted::{CERTAIN, Weighted, normalise};
use crate::edition::rule_book::ShuffledDeck;
use crate::hand::Hand;
use crate::tally::Tally;
use crate::{Edition, Good, Rng, View};

/// A deck may have any mix, so no good is ever taken to have run out.
const FEWEST_COPIES: usize = 6;
/// There are two million different 2019 hands, so this many are sampled.
const SAMPLED_HANDS: usize = 1500;

/// The cards that may still be drawn.
pub(super) struct Unseen {
    edition: Edition,
    cards: Vec<Good>,
    /// For each number of cards, what drawing that many can give and how likely each is.
    /// It is empty if hands are always fresh, since those are sampled instead.
    draws: Vec<Vec<Weighted<Tally>>>,
}

impl Unseen {
    pub(super) fn new(view: &View<'_>) -> Self {
        let edition = view.edition();
        let seen = |good| {
            view.hand.count(good)
                + view.turns().iter().map(|turn| turn.bag().cards().count(good)).sum::<usize>()
        };
        let mix: Vec<(Good, usize)> = match edition.rules().shuffled_deck {
            ShuffledDeck::Copies(copies) => copies
                .iter()
                .map(|&(good, usual)| (good, usual.saturating_sub(seen(good)).max(FEWEST_COPIES)))
                .collect(),
            ShuffledDeck::AnyGoodEvenly => edition.goods().iter().map(|&good| (good, 1)).collect(),
        };
        let cards = mix.iter().flat_map(|&(good, copies)| iter::repeat_n(good, copies)).collect();
        let draws =
            if edition.keeps_cards() { every_draw(&mix, edition.hand_size()) } else { Vec::new() };
        Self { edition, cards, draws }
    }

    pub(super) fn copies(&self, good: Good) -> usize {
        self.cards.iter().filter(|&&card| card == good).count()
    }

    #[inline]
    pub(super) fn draw(&self, rng: &mut Rng) -> Good {
        self.cards[rng.below(self.cards.len() as u32) as usize]
    }

    #[inline]
    pub(super) fn refill(&self, mut hand: Hand, rng: &mut Rng) -> Hand {
        hand.extend((hand.len()..self.edition.hand_size()).map(|_| self.draw(rng)));
        hand
    }

    /// Calls `visit` with each hand that refilling `kept` can give, and its probability.
    pub(super) fn each_refill(
        &self,
        kept: Tally,
        rng: &mut Rng,
        mut visit: impl FnMut(Tally, u64),
    ) {
        match self.draws.get(self.edition.hand_size() - kept.total()) {
            Some(draws) => draws.iter().for_each(|draw| visit(kept + draw.item, draw.weight)),
            None => {
                for _ in 0..SAMPLED_HANDS {
                    visit(self.refill(Hand::EMPTY, rng).tally(), CERTAIN / SAMPLED_HANDS as u64);
                }
            }
        }
    }
}

/// The hypergeometric distribution for each size of draw up to `most`.
fn every_draw(mix: &[(Good, usize)], most: usize) -> Vec<Vec<Weighted<Tally>>> {
    // A draw's weight is the number of ways to pick its cards.
    let mut draws = alloc::vec![Weighted::new(Tally::EMPTY, 1)];
    for &(good, copies) in mix {
        for index in 0..draws.len() {
            let Weighted { item: without_good, weight: mut ways } = draws[index];
            for count in 1..=most - without_good.total() {
                // From "`copies` choose `count - 1`" to "`copies` choose `count`".
                ways = ways * (copies + 1 - count) as u64 / count as u64;
                draws.push(Weighted::new(without_good + Tally::new(good, count), ways));
            }
        }
    }
    let of_size = |size| {
        let mut draws: Vec<_> =
            draws.iter().copied().filter(|draw| draw.item.total() == size).collect();
        normalise(&mut draws);
        draws
    };
    (0..=most).map(of_size).collect()
}
