use super::{Method, Strategy};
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
        match self.strategy.method() {
            Method::Script(_) => self.strategy.pack(view),
            Method::Search { pack, .. } => pack(view, self.secret),
        }
    }

    fn judge(&mut self, view: &View<'_>, offer: Offer) -> Verdict {
        match self.strategy.method() {
            Method::Script(_) => self.strategy.judge(view, offer),
            Method::Search { judge, .. } => judge(view, offer, self.secret),
        }
    }

    fn pick(&mut self, view: &View<'_>) -> Option<Offer> {
        self.strategy.pick(view)
    }
}
