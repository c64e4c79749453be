use alloc::vec::Vec;
use core::iter;

use crate::edition::rule_book::ShuffledDeck;
use crate::hand::Hand;
use crate::table::Table;
use crate::tally::Tally;
use crate::{Edition, Good, Rng, Seed, Turn, nibbles};

/// How many cards are decided at a time. One by one costs more than the few that this wastes.
const BLOCK: usize = 4;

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

    /// A deck whose first `drawn` cards are gone, and whose others are yet to be shuffled.
    pub(crate) fn partly_drawn(
        edition: Edition,
        cards: Vec<Good>,
        drawn: usize,
        seed: Seed,
    ) -> Self {
        let mut prefixes = Vec::with_capacity(drawn + 4 * BLOCK);
        prefixes.push(Prefix::default());
        let shuffler = Some(Shuffler { edition, rng: Rng::new(seed) });
        let mut deck = Self { dealt: cards.len(), drawn, prefixes, shuffler, cards };
        deck.sum_up_to(drawn);
        deck
    }

    /// How many cards a random deck has. One of no fixed size has as many as the game draws.
    pub(crate) fn usual_size(table: &Table) -> usize {
        match table.edition.rules().shuffled_deck {
            ShuffledDeck::Copies(copies) => copies.iter().map(|&(_, count)| count).sum(),
            ShuffledDeck::AnyGoodEvenly => {
                let most_bags = table.rounds * table.players * (table.players - 1);
                most_bags * table.edition.hand_size()
            }
        }
    }

    /// Becomes a new random deck, in the same memory.
    pub(crate) fn reshuffle(&mut self, table: &Table, seed: Seed) {
        let edition = table.edition;
        self.cards.clear();
        edition.specialise(|edition| match edition.rules().shuffled_deck {
            ShuffledDeck::Copies(copies) => {
                for &(good, count) in copies {
                    self.cards.extend(iter::repeat_n(good, count));
                }
            }
            // Placeholders, until the cards are decided.
            ShuffledDeck::AnyGoodEvenly => self.cards.resize(Self::usual_size(table), Good::Apple),
        });
        self.prefixes.truncate(1);
        (self.dealt, self.drawn) = (self.cards.len(), 0);
        self.shuffler = Some(Shuffler { edition, rng: Rng::new(seed) });
        // Nearly every game draws two hands for each seat, and one long stretch is the cheapest.
        self.decide(2 * table.players * edition.hand_size());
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
    #[inline]
    pub(crate) fn fill(&mut self, hand: Hand, size: usize) -> Option<Hand> {
        let end = self.drawn + size - hand.len();
        let after = match self.prefixes.get(end) {
            Some(&after) => after,
            None => self.decide(end)?,
        };
        let before = self.prefixes[self.drawn];
        self.drawn = end;
        Some(hand.drawing(after.latest, after.tally - before.tally))
    }

    #[inline]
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

    /// Fixes the first `count` cards and the rest of their block, and sums up those `count`.
    /// `None` if there are fewer.
    #[cold]
    fn decide(&mut self, count: usize) -> Option<Prefix> {
        let first = self.decided();
        let end = count.next_multiple_of(BLOCK).min(self.cards.len());
        if let Some(shuffler) = &mut self.shuffler
            && let Some(undecided) = self.cards.get_mut(first..self.dealt)
        {
            shuffler.decide_front(undecided, undecided.len().min(end - first));
        }
        self.sum_up_to(end);
        self.prefixes.get(count).copied()
    }

    /// Adds the prefixes of the cards above `end`, which can then no longer change.
    #[inline]
    fn sum_up_to(&mut self, end: usize) {
        let first = self.decided();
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
                ShuffledDeck::Copies(_) => shuffle_front(&mut self.rng, undecided, count),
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

/// On its own the loop keeps everything in registers.
#[inline(never)]
fn shuffle_front(rng: &mut Rng, cards: &mut [Good], count: usize) {
    // The same swaps as `Rng::shuffle_front`, which also has to allow for huge slices.
    let len = cards.len() as u32;
    for place in 0..len.min(count as u32) {
        let picked = place + rng.below(len - place);
        cards.swap(place as usize, picked as usize);
    }
}
