use alloc::vec::Vec;

use crate::edition::rule_book::ShuffledDeck;
use crate::hand::Hand;
use crate::table::Table;
use crate::tally::Tally;
use crate::{Edition, Good, Rng, Seed, Turn, nibbles};

/// Cards are decided in multiples of this. One by one costs more than the few that this wastes.
const BLOCK: usize = 4;
/// About how many cards a bag holds, which its merchant then draws again.
const USUAL_BAG: usize = 2;

/// The draw pile. A random one is shuffled only as far as it is drawn.
#[derive(Clone, Debug)]
pub(crate) struct Deck {
    /// The deck as dealt, and then the confiscated cards that it has taken.
    cards: Vec<Good>,
    dealt: usize,
    /// How many turns, from the first, have had their confiscated cards added.
    turns_taken: usize,
    top: Position,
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

/// How far a deck has been drawn.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Position {
    drawn: usize,
    /// Of the cards drawn.
    tally: Tally,
}

impl Deck {
    pub(crate) fn stacked(cards: Vec<Good>) -> Self {
        Self {
            dealt: cards.len(),
            turns_taken: 0,
            top: Position::default(),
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
        add_prefixes(&mut prefixes, Prefix::default(), &cards[..drawn]);
        let top = Position { drawn, tally: prefixes[drawn].tally };
        let shuffler = Some(Shuffler { edition, rng: Rng::new(seed) });
        Self { dealt: cards.len(), turns_taken: 0, top, prefixes, shuffler, cards }
    }

    /// How many cards a random deck has. One of no fixed size has as many as the game draws.
    #[inline]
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
    ///
    /// `edition` is the table's, given apart so that it can be a constant.
    #[inline(always)]
    pub(crate) fn reshuffle(&mut self, edition: Edition, table: &Table, seed: Seed) {
        self.dealt = Self::usual_size(table);
        // Placeholders, until the cards are laid out or decided.
        self.cards.resize(self.dealt, Good::Apple);
        if let ShuffledDeck::Copies(copies) = edition.rules().shuffled_deck {
            lay_out(copies, &mut self.cards);
        }
        (self.top, self.turns_taken) = (Position::default(), 0);

        let shuffler =
            self.shuffler.get_or_insert_with(|| Shuffler { edition, rng: Rng::new(seed) });
        shuffler.rng.reseed(seed);
        // One long stretch is the cheapest.
        let count = usually_drawn(edition, table).next_multiple_of(BLOCK).min(self.dealt);
        decide_front(edition, &mut shuffler.rng, &mut self.cards, count);
        self.prefixes.truncate(1);
        add_prefixes(&mut self.prefixes, Prefix::default(), &self.cards[..count]);
    }

    /// Goes back to the deck as dealt.
    #[inline]
    pub(crate) fn rewind(&mut self) {
        self.cards.truncate(self.dealt);
        self.prefixes.truncate(self.dealt + 1);
        (self.top, self.turns_taken) = (Position::default(), 0);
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
    pub(crate) fn top(&self) -> Position {
        self.top
    }

    #[inline]
    pub(crate) fn remaining(&self) -> usize {
        self.cards.len() - self.top.drawn
    }

    /// `hand` with `count` more cards, if enough remain.
    #[inline(always)]
    pub(crate) fn draw(&mut self, hand: Hand, count: usize) -> Option<Hand> {
        let mut top = self.top;
        let hand = self.draw_from(&mut top, hand, count)?;
        self.top = top;
        Some(hand)
    }

    /// As [`draw`](Self::draw), but looks ahead from `position` and moves only that.
    #[inline(always)]
    pub(crate) fn draw_from(
        &mut self,
        position: &mut Position,
        hand: Hand,
        count: usize,
    ) -> Option<Hand> {
        let drawn = position.drawn + count;
        let Prefix { latest, tally } = *match self.prefixes.get(drawn) {
            Some(prefix) => prefix,
            None => self.decide(drawn)?,
        };
        let new = tally - position.tally;
        *position = Position { drawn, tally };
        Some(hand.drawing(count, latest, new))
    }

    pub(crate) fn turns_taken(&self) -> usize {
        self.turns_taken
    }

    /// Puts what the next turn confiscated under the deck.
    pub(crate) fn take_confiscated(&mut self, turn: Turn) {
        self.cards.extend(turn.confiscated().iter());
        self.turns_taken += 1;
    }

    /// How many cards from the top can no longer change.
    #[inline]
    fn decided(&self) -> usize {
        self.prefixes.len() - 1
    }

    /// Fixes the first `count` cards and the rest of their block, and sums up those `count`.
    /// `None` if there are fewer.
    #[cold]
    fn decide(&mut self, count: usize) -> Option<&Prefix> {
        let first = self.decided();
        let end = count.next_multiple_of(BLOCK).min(self.cards.len());
        if let Some(shuffler) = &mut self.shuffler
            && let Some(undecided) = self.cards.get_mut(first..self.dealt)
        {
            shuffler.decide_front(undecided, undecided.len().min(end - first));
        }
        let prefix = self.prefixes[first];
        add_prefixes(&mut self.prefixes, prefix, &self.cards[first..end]);
        self.prefixes.get(count)
    }
}

impl Shuffler {
    fn decide_front(&mut self, undecided: &mut [Good], count: usize) {
        self.edition.specialise(
            #[inline(always)]
            |edition| decide_front(edition, &mut self.rng, undecided, count),
        );
    }
}

/// Picks the first `count` of these cards.
#[inline(always)]
fn decide_front(edition: Edition, rng: &mut Rng, undecided: &mut [Good], count: usize) {
    match edition.rules().shuffled_deck {
        ShuffledDeck::Copies(_) => rng.shuffle_front(undecided, count),
        ShuffledDeck::AnyGoodEvenly => {
            let goods = edition.goods();
            for card in &mut undecided[..count] {
                *card = goods[rng.below(goods.len() as u32) as usize];
            }
        }
    }
}

/// Adds a prefix for each of the `cards` that follow the `last` one.
#[inline(always)]
fn add_prefixes(prefixes: &mut Vec<Prefix>, mut last: Prefix, cards: &[Good]) {
    prefixes.extend(cards.iter().map(move |&good| {
        last = Prefix {
            latest: nibbles::push(last.latest, good.code()),
            tally: last.tally + Tally::one(good),
        };
        last
    }));
}

/// Puts the copies of each good one after another.
#[inline(always)]
fn lay_out(copies: &[(Good, usize)], mut cards: &mut [Good]) {
    for &(good, count) in copies {
        let (alike, rest) = cards.split_at_mut(count);
        alike.fill(good);
        cards = rest;
    }
}

/// How many cards a game at this table is likely to draw: in its first round, if hands are burned.
#[inline]
fn usually_drawn(edition: Edition, table: &Table) -> usize {
    let (players, merchants) = (table.players, table.players - 1);
    if edition.keeps_cards() {
        players * edition.hand_size() + table.rounds * merchants * USUAL_BAG
    } else {
        players * merchants * edition.hand_size()
    }
}
