//! A rival for games of two that plays for points: it is always honest, and opens every bag.

use sheriff_core::{Bag, Bot, Offer, Strategy, Verdict, View};

use crate::lead::best_honest_bag;

/// Unlike `basic`, it chooses its goods for their titles.
pub(crate) struct Opener;

impl Bot for Opener {
    fn pack(&mut self, view: &View<'_>) -> Bag {
        best_honest_bag(view).map_or_else(|| Strategy::Basic.pack(view), |(bag, _)| bag)
    }

    fn judge(&mut self, _: &View<'_>, _: Offer) -> Verdict {
        Verdict::Inspect
    }
}
