//! The moves that a seat can make.

use core::iter;
use core::ops::RangeInclusive;

use crate::order::Step;
use crate::tally::Tally;
use crate::{Action, Bag, Cards, Coins, Edition, Verdict, View};

const VERDICTS: [Verdict; 3] = [Verdict::Inspect, Verdict::Pass, Verdict::PassRefusingBribe];
const NO_BRIBES: RangeInclusive<Coins> = Coins::new(1)..=Coins::ZERO;

impl<'a> View<'a> {
    /// Every move that [`Game::play`](crate::Game::play) accepts from this seat now, which is none
    /// unless it is to move.
    ///
    /// A merchant gets each different choice of cards once for each declaration, with no bribe. Any
    /// other order of the cards is legal too, and so is any of [`legal_bribes`](Self::legal_bribes).
    /// A sheriff gets each verdict on each bag that may be judged next. A view cannot tell whether
    /// a stacked deck is about to [run out](crate::IllegalMove::DeckRunsOut).
    ///
    /// ```
    /// use sheriff_core::{Edition, Game, Rng, Seed, Setup};
    ///
    /// let mut game = Game::new(Setup::shuffled(Edition::Y2018, ["a", "b"], Seed::new(1)))?;
    /// let mut rng = Rng::new(Seed::new(2));
    /// while let Some(seat) = game.to_move() {
    ///     let actions: Vec<_> = game.view(seat).legal_actions().collect();
    ///     game.play(*rng.choose(&actions).unwrap())?;
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_actions(&self) -> impl Iterator<Item = Action> + Clone + use<'a> {
        let (bags, verdicts) = match self.public.next_step() {
            Step::Pack(merchant) if merchant == self.seat => (Some(self.legal_bags()), None),
            Step::Judge(_) if self.sheriff() == self.seat => (None, Some(self.legal_verdicts())),
            _ => (None, None),
        };
        bags.into_iter().flatten().chain(verdicts.into_iter().flatten())
    }

    /// The bribes that this seat can add to any legal bag: from nothing to all its coins. The range
    /// is empty unless the seat is to pack.
    ///
    /// ```
    /// use sheriff_core::{Coins, Edition, Game, Seed, Setup};
    ///
    /// let game = Game::new(Setup::shuffled(Edition::Y2018, ["a", "b"], Seed::new(1)))?;
    /// let merchant = game.view(game.to_move().unwrap());
    /// assert_eq!(merchant.legal_bribes(), Coins::ZERO..=Coins::new(50));
    /// assert!(game.view(merchant.sheriff()).legal_bribes().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_bribes(&self) -> RangeInclusive<Coins> {
        let is_to_pack = self.public.next_step() == Step::Pack(self.seat);
        if is_to_pack { self.public.bribes(self.seat) } else { NO_BRIBES }
    }

    fn legal_bags(&self) -> impl Iterator<Item = Action> + Clone + use<> {
        let (edition, hand) = (self.edition(), self.hand.tally());
        iter::successors(Some(Tally::EMPTY), move |&part| next_part(edition, hand, part))
            .filter(move |part| edition.bag_sizes().contains(&part.total()))
            .flat_map(move |part| {
                let cards = in_order_of_ids(edition, part);
                let declarations = edition.legal_goods().iter();
                declarations.map(move |&declared| Action::Pack(Bag::new(cards, declared)))
            })
    }

    fn legal_verdicts(&self) -> impl Iterator<Item = Action> + Clone + use<'a> {
        let view = *self;
        self.offers()
            .flat_map(|offer| VERDICTS.map(|verdict| Action::Judge(offer.merchant(), verdict)))
            .filter(move |&action| view.check(action).is_ok())
    }
}

/// Counts through the parts of a hand like an odometer, with a wheel for each good.
fn next_part(edition: Edition, hand: Tally, mut part: Tally) -> Option<Tally> {
    for &good in edition.goods() {
        if part.of(good) < hand.of(good) {
            return Some(part + Tally::one(good));
        }
        part = part - Tally::new(good, part.of(good));
    }
    None
}

fn in_order_of_ids(edition: Edition, part: Tally) -> Cards {
    let copies = edition.goods().iter().map(|&good| Cards::repeat(good, part.of(good)));
    copies.fold(Cards::EMPTY, Cards::followed_by)
}
