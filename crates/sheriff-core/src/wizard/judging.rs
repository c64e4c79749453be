//! The wizard as sheriff.

use super::endings::lead;
use super::future::Knowledge;
use crate::score::totals;
use crate::{Offer, Rng, Verdict, View};

/// Plays out both verdicts in the same imagined games, and takes the one that ends further ahead.
pub(crate) fn judge(view: &View<'_>, offer: Offer) -> Verdict {
    let mut rng = super::rng_for(view);
    let knowledge = Knowledge::gather(view, &mut rng);
    let mut gain_by_inspecting = 0;
    // Verdicts are seldom close, so they get less of the budget than bags do.
    for _ in 0..knowledge.futures() / 4 {
        let future = knowledge.imagine(&mut rng);
        let lead_after = |verdict, rng: &mut Rng| {
            let mut future = future;
            future.settle(offer.merchant(), verdict);
            knowledge.play_out(&mut future, false, rng);
            let scores = totals(&future.table);
            lead(&future.table, view.seat(), |seat| scores[seat.index()])
        };
        gain_by_inspecting +=
            lead_after(Verdict::Inspect, &mut rng.clone()) - lead_after(Verdict::Pass, &mut rng);
    }
    if gain_by_inspecting > 0 { Verdict::Inspect } else { Verdict::Pass }
}
