use alloc::vec::Vec;
use core::iter;

use super::weighted::{CERTAIN, normalise};
use crate::edition::rule_book::ShuffledDeck;
use crate::hand::Hand;
use crate::tally::Tally;
use crate::{Edition, Good, Rng, View};

/// A deck may have any mix, so no good is ever taken to have run out.
const FEWEST_COPIES: usize = 6;
/// A 2019 hand can be two million things, so this many stand for them all.
const SAMPLED_HANDS: usize = 1500;

/// The cards that may still be drawn.
pub(super) struct Unseen {
    edition: Edition,
    cards: Vec<Good>,
    /// For each number of cards, what drawing that many can give and how likely each is.
    draws: Vec<Vec<(Tally, u64)>>,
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
            Some(draws) => draws.iter().for_each(|&(drawn, chance)| visit(kept + drawn, chance)),
            None => {
                for _ in 0..SAMPLED_HANDS {
                    visit(self.refill(Hand::EMPTY, rng).tally(), CERTAIN / SAMPLED_HANDS as u64);
                }
            }
        }
    }
}

/// The hypergeometric distribution for each size of draw up to `most`.
fn every_draw(mix: &[(Good, usize)], most: usize) -> Vec<Vec<(Tally, u64)>> {
    let mut draws = alloc::vec![(Tally::EMPTY, 1)];
    for &(good, copies) in mix {
        for known in 0..draws.len() {
            let (tally, mut ways) = draws[known];
            for count in 1..=most - tally.total() {
                ways = ways * (copies + 1 - count) as u64 / count as u64;
                draws.push((tally + Tally::new(good, count), ways));
            }
        }
    }
    let of_size = |size| {
        let mut draws: Vec<_> =
            draws.iter().copied().filter(|(tally, _)| tally.total() == size).collect();
        normalise(&mut draws);
        draws
    };
    (0..=most).map(of_size).collect()
}
