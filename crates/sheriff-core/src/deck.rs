use alloc::vec::Vec;

use crate::edition::rule_book::ShuffledDeck;
use crate::hand::Hand;
use crate::tally::Tally;
use crate::{Edition, Good, Rng, Seed, Turn, nibbles};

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
    shuffler: Option<Shuffler>,
}

#[derive(Clone, Debug)]
struct Shuffler {
    edition: Edition,
    rng: Rng,
}

/// A summary of the cards from the top of the deck down to some point.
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
            shuffler: None,
            cards,
        }
    }

    /// Becomes a new random deck, in the same memory. One of no fixed size gets `needed` cards.
    pub(crate) fn reshuffle(&mut self, edition: Edition, needed: usize, seed: Seed) {
        self.cards.clear();
        match edition.rules().shuffled_deck {
            ShuffledDeck::Copies(copies) => {
                for &(good, count) in copies {
                    self.cards.resize(self.cards.len() + count, good);
                }
            }
            // Placeholders, until the cards are decided.
            ShuffledDeck::AnyGoodEvenly => self.cards.resize(needed, Good::Apple),
        }
        self.prefixes.truncate(1);
        (self.dealt, self.drawn) = (self.cards.len(), 0);
        self.shuffler = Some(Shuffler { edition, rng: Rng::new(seed) });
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
        let mut cards = self.cards[..self.dealt].to_vec();
        if let Some(shuffler) = &self.shuffler
            && let Some(undecided) = cards.get_mut(self.decided()..)
        {
            shuffler.clone().decide_front(undecided, undecided.len());
        }
        cards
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

    /// How many cards from the top can no longer change.
    #[inline]
    fn decided(&self) -> usize {
        self.prefixes.len() - 1
    }

    /// Fixes the first `count` cards and the rest of their block, or as many as there are.
    fn decide(&mut self, count: usize) {
        let first = self.decided();
        let end = count.next_multiple_of(BLOCK).min(self.cards.len());
        if let Some(shuffler) = &mut self.shuffler
            && let Some(undecided) = self.cards.get_mut(first..self.dealt)
        {
            shuffler.decide_front(undecided, undecided.len().min(end - first));
        }
        let mut prefix = self.prefixes[first];
        self.prefixes.extend(self.cards[first..end].iter().map(move |&good| {
            prefix = Prefix {
                latest: nibbles::push(prefix.latest, good.code()),
                tally: prefix.tally + Tally::one(good),
            };
            prefix
        }));
    }
}

impl Shuffler {
    /// Picks the first `count` of these cards.
    #[inline(always)]
    fn decide_front(&mut self, undecided: &mut [Good], count: usize) {
        self.edition.specialise(
            #[inline(always)]
            |edition| match edition.rules().shuffled_deck {
                ShuffledDeck::Copies(_) => self.rng.shuffle_front(undecided, count),
                ShuffledDeck::AnyGoodEvenly => {
                    let goods = edition.goods();
                    for card in &mut undecided[..count] {
                        *card = goods[self.rng.below(goods.len() as u32) as usize];
                    }
                }
            },
        );
    }
}
