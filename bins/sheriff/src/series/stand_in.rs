use sheriff_core::{Bag, Bot, Good, Offer, Verdict, View};

/// Finishes the game for a bot that has forfeited it, doing as little as the rules allow.
///
/// The bot could have made all these moves itself, so quitting gives it no new power over who wins.
pub(super) struct StandIn;

impl Bot for StandIn {
    fn pack(&mut self, view: &View<'_>) -> Bag {
        let mut hand: Vec<Good> = view.hand().iter().collect();
        hand.sort_by_key(|good| !good.is_legal());
        let declared = hand.first().copied().filter(|good| good.is_legal()).unwrap_or(Good::Apple);
        hand.truncate(*view.edition().bag_sizes().start());
        Bag::new(hand.into_iter().collect(), declared)
    }

    fn judge(&mut self, _: &View<'_>, _: Offer) -> Verdict {
        Verdict::Pass
    }
}
