use super::Strategy;
use crate::{Bag, Bot, Offer, Seed, Verdict, View};

/// A [`Strategy`] with a secret seed. It has no memory, and can play any number of games.
#[derive(Clone, Debug)]
pub struct BuiltIn {
    strategy: Strategy,
    secret: Seed,
}

impl BuiltIn {
    pub(super) const fn new(strategy: Strategy, secret: Seed) -> Self {
        Self { strategy, secret }
    }
}

impl Bot for BuiltIn {
    fn pack(&mut self, view: &View<'_>) -> Bag {
        self.strategy.pack_with(self.secret, view)
    }

    fn judge(&mut self, view: &View<'_>, offer: Offer) -> Verdict {
        self.strategy.judge_with(self.secret, view, offer)
    }

    fn pick(&mut self, view: &View<'_>) -> Option<Offer> {
        self.strategy.pick(view)
    }
}
