use alloc::vec::Vec;
use core::iter;

use crate::deck::Deck;
use crate::edition::rule_book::ShuffledDeck;
use crate::table::Table;
use crate::{Cards, Edition, Good, Rng, Stall, View};

/// What is left of the usual deck once a seat's own cards and the settled bags are taken out.
pub(super) enum Unseen {
    Pile(Vec<Good>),
    AnyGoodOf(Edition),
}

impl Unseen {
    pub(super) fn by(view: &View<'_>) -> Self {
        let ShuffledDeck::Copies(copies) = view.edition().rules().shuffled_deck else {
            return Self::AnyGoodOf(view.edition());
        };
        let mut seen = Stall::default();
        seen.add_all(view.hand());
        let bags = view.turns().iter().map(|turn| turn.bag()).chain(view.closed_bag());
        bags.for_each(|bag| seen.add_all(bag.cards()));

        let mut pile = Vec::with_capacity(Deck::usual_size(view.table()));
        for &(good, usual) in copies {
            // A stacked deck can show more of a good than is usual. The sample's is then longer.
            pile.extend(iter::repeat_n(good, usual.saturating_sub(seen.count(good))));
        }
        Self::Pile(pile)
    }

    #[inline(always)]
    pub(super) fn draw(&mut self, rng: &mut Rng) -> Good {
        match self {
            Self::Pile(pile) => pile.swap_remove(rng.below(pile.len() as u32) as usize),
            Self::AnyGoodOf(edition) => {
                edition.goods()[rng.below(edition.goods().len() as u32) as usize]
            }
        }
    }

    pub(super) fn draw_many(&mut self, count: usize, rng: &mut Rng) -> Cards {
        (0..count).map(|_| self.draw(rng)).collect()
    }

    /// Completes a deck with cards that are yet to be shuffled.
    pub(super) fn put_under(self, cards: &mut Vec<Good>, table: &Table) {
        match self {
            Self::Pile(pile) => cards.extend(pile),
            // Placeholders, until the cards are decided.
            Self::AnyGoodOf(_) => cards.resize(Deck::usual_size(table), Good::Apple),
        }
    }
}
