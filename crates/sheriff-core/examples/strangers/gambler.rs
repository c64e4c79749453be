//! A rival for games of two that plays safe when it is ahead, and gambles when it is behind.

use std::cmp::Reverse;

use sheriff_core::{Bag, Bot, Cards, Good, Offer, Verdict, View};

use crate::lead::{bags_to_come, best_honest_bag, damages, expected_lead};

/// How far behind it must be to gamble, for each bag that is still to come.
const PATIENCE: i32 = 8;

pub(crate) struct Gambler;

impl Bot for Gambler {
    fn pack(&mut self, view: &View<'_>) -> Bag {
        let lead = |cards| expected_lead(view, view.seat(), cards);
        let honest = best_honest_bag(view);
        if let Some((bag, lead_if_opened)) = honest
            && lead_if_opened > -PATIENCE * bags_to_come(view)
        {
            return bag;
        }
        // The fewest cards that would put it ahead, since small bags are opened least.
        let mut hand: Vec<Good> = view.hand().iter().collect();
        hand.sort_by_key(|good| Reverse(good.worth()));
        let mut loads = (1..=*view.edition().bag_sizes().end())
            .map(|size| hand[..size].iter().copied().collect());
        let gamble = loads.find(|&cards| lead(cards) > PATIENCE * bags_to_come(view));
        let gamble = gamble.map(|cards| Bag::new(cards, Good::Bread));
        gamble
            .or(honest.map(|(bag, _)| bag))
            .unwrap_or(Bag::new(Cards::repeat(hand[0], 1), Good::Bread))
    }

    /// It passes a bag only if paying for an honest one is what would cost it the lead.
    fn judge(&mut self, view: &View<'_>, offer: Offer) -> Verdict {
        let claimed = Cards::repeat(offer.declared(), offer.count());
        let lead = -expected_lead(view, offer.merchant(), claimed);
        if (0..=damages(offer.count())).contains(&lead) { Verdict::Pass } else { Verdict::Inspect }
    }
}
