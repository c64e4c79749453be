//! The hands that a merchant may hold, as far as the whole table can tell.

use alloc::vec::Vec;

use crate::tally::Tally;
use crate::wizard::knowledge::Knowledge;
use crate::wizard::unseen::Unseen;
use crate::{Bag, Edition, Good, Rng, Seat};

/// How many sets of kept cards stand for them all.
const KEPT_SETS: usize = 256;
/// How often to look for a hand that explains a bag well, before taking any.
const TRIES: usize = 30;

pub(super) struct PossibleHands<'a> {
    edition: Edition,
    unseen: &'a Unseen,
    kept: Vec<Tally>,
}

impl<'a> PossibleHands<'a> {
    pub(super) fn of(knowledge: &'a Knowledge<'_>, merchant: Seat, rng: &mut Rng) -> Self {
        let edition = knowledge.view.edition();
        let mut hands =
            Self { edition, unseen: &knowledge.unseen, kept: alloc::vec![Tally::EMPTY; KEPT_SETS] };
        let turns = knowledge.view.turns().iter().filter(|_| edition.keeps_cards());
        for turn in turns.filter(|turn| turn.merchant() == merchant) {
            hands.kept = hands
                .kept
                .iter()
                .map(|&before| hands.kept_after(before, turn.bag(), rng))
                .collect();
        }
        hands
    }

    pub(super) fn draw(&self, rng: &mut Rng) -> Tally {
        let kept = rng.choose(&self.kept).copied().unwrap_or_default();
        self.filled(kept, self.edition.hand_size(), rng)
    }

    fn filled(&self, cards: Tally, size: usize, rng: &mut Rng) -> Tally {
        (cards.total()..size).fold(cards, |cards, _| cards + Tally::one(self.unseen.draw(rng)))
    }

    /// The bag's cards are taken to be the older ones where they can be, and otherwise new.
    fn kept_after(&self, before: Tally, bag: Bag, rng: &mut Rng) -> Tally {
        let room = self.edition.hand_size() - bag.cards().len();
        let mut older = before;
        for good in bag.cards().iter() {
            if older.of(good) > 0 {
                older = older - Tally::one(good);
            }
        }
        if older.total() > room {
            older = Tally::EMPTY;
        }
        let mut kept = self.filled(older, room, rng);
        for _ in 1..TRIES {
            if self.is_natural(kept, bag) {
                break;
            }
            kept = self.filled(older, room, rng);
        }
        kept
    }

    /// Merchants seldom hold back the good that they declare, or a better set than they send.
    fn is_natural(&self, kept: Tally, bag: Bag) -> bool {
        let sent = (bag.cards().len(), bag.declared().profit());
        let is_better = |&good: &Good| (kept.of(good), good.profit()) > sent;
        kept.of(bag.declared()) == 0 && !self.edition.legal_goods().iter().any(is_better)
    }
}
