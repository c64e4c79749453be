use alloc::vec::Vec;

use crate::Good::{self, *};
use crate::hand::Hand;
use crate::tally::{BITS, Tally};
use crate::{Edition, Rng, Seed, Turn};

pub(crate) const MIX_2018: [(Good, usize); 7] =
    [(Apple, 50), (Cheese, 40), (Bread, 40), (Chicken, 26), (Silk, 20), (Pepper, 20), (Barrel, 20)];

/// How many cards are decided at a time. One by one costs more than the few that this wastes.
const BLOCK: usize = 8;

/// The draw pile. A random one is shuffled only as far as it is drawn.
#[derive(Clone, Debug)]
pub(crate) struct Deck {
    /// The deck as dealt, and then the confiscated cards.
    cards: Vec<Good>,
    dealt: usize,
    drawn: usize,
    /// Entry `n` sums up the first `n` cards, as far as they are decided. Drawing is then a subtraction.
    prefixes: Vec<Prefix>,
    /// `None` for a stacked deck.
    chance: Option<(Edition, Rng)>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Prefix {
    /// The codes of its last sixteen cards, the last lowest.
    latest: u64,
    tally: Tally,
}

/// A point that a deck can go back to.
#[derive(Clone, Copy)]
pub(crate) struct Bookmark {
    drawn: usize,
    len: usize,
}

impl Deck {
    pub(crate) fn stacked(cards: Vec<Good>) -> Self {
        Self {
            dealt: cards.len(),
            drawn: 0,
            prefixes: alloc::vec![Prefix::default()],
            chance: None,
            cards,
        }
    }

    /// Becomes a new random deck, in the same memory. A 2019 deck has just the cards `needed`.
    pub(crate) fn reshuffle(&mut self, edition: Edition, needed: usize, seed: Seed) {
        self.cards.clear();
        match edition {
            Edition::Y2018 => {
                for (good, copies) in MIX_2018 {
                    self.cards.resize(self.cards.len() + copies, good);
                }
            }
            Edition::Y2019 => self.cards.resize(needed, Apple),
        }
        self.prefixes.truncate(1);
        (self.dealt, self.drawn) = (self.cards.len(), 0);
        self.chance = Some((edition, Rng::new(seed)));
    }

    #[inline]
    pub(crate) fn bookmark(&self) -> Bookmark {
        Bookmark { drawn: self.drawn, len: self.cards.len() }
    }

    #[inline]
    pub(crate) fn go_back_to(&mut self, Bookmark { drawn, len }: Bookmark) {
        self.cards.truncate(len);
        self.prefixes.truncate(len + 1);
        self.drawn = drawn;
    }

    /// Goes back to the deck as dealt.
    #[inline]
    pub(crate) fn rewind(&mut self) {
        self.go_back_to(Bookmark { drawn: 0, len: self.dealt });
    }

    /// The deck as dealt.
    pub(crate) fn listed(&self) -> Vec<Good> {
        let mut whole = self.clone();
        whole.rewind();
        whole.decide(whole.dealt);
        whole.cards
    }

    #[inline]
    pub(crate) fn remaining(&self) -> usize {
        self.cards.len() - self.drawn
    }

    /// `hand` filled up to `size` cards, if enough remain.
    #[inline(always)]
    pub(crate) fn fill(&mut self, hand: Hand, size: usize) -> Option<Hand> {
        let end = self.drawn + size - hand.len();
        if end >= self.prefixes.len() {
            self.decide(end);
        }
        let (before, after) = (self.prefixes.get(self.drawn)?, self.prefixes.get(end)?);
        self.drawn = end;
        Some(hand.drawing(after.latest, after.tally - before.tally))
    }

    #[inline(always)]
    pub(crate) fn take_confiscated(&mut self, turn: Turn) {
        if turn.was_caught() {
            turn.bag().false_cards().for_each(|good| self.cards.push(good));
        }
    }

    /// Fixes the first `count` cards and the rest of their block, or as many as there are.
    fn decide(&mut self, count: usize) {
        let (first, end) =
            (self.prefixes.len() - 1, count.next_multiple_of(BLOCK).min(self.cards.len()));
        if let Some((edition, rng)) = &mut self.chance
            && let Some(undecided) = self.cards.get_mut(first..self.dealt)
        {
            let count = undecided.len().min(end - first);
            match edition {
                Edition::Y2018 => rng.shuffle_front(undecided, count),
                Edition::Y2019 => undecided[..count]
                    .fill_with(|| Good::ALL[rng.below(Good::ALL.len() as u32) as usize]),
            }
        }
        let mut prefix = self.prefixes[first];
        self.prefixes.extend(self.cards[first..end].iter().map(move |&good| {
            prefix = Prefix {
                latest: prefix.latest << BITS | good.code() as u64,
                tally: prefix.tally + Tally::one(good),
            };
            prefix
        }));
    }
}
