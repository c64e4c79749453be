//! The wizard as sheriff, with a merchant whose script it knows.

use super::endings::lead;
use super::future::Future;
use super::knowledge::Knowledge;
use crate::score::totals;
use crate::{Offer, Rng, Verdict};

/// Plays out both verdicts in the same imagined games, and takes the one that ends further ahead.
pub(super) fn judge(knowledge: &Knowledge<'_>, offer: Offer, rng: &mut Rng) -> Verdict {
    let mut gain_by_inspecting = 0;
    // Verdicts are seldom close, so they get less of the budget than bags do.
    for _ in 0..knowledge.affordable_futures() / 4 {
        let future = Future::imagine(knowledge, rng);
        let lead_after = |verdict, rng: &mut Rng| {
            let mut future = future;
            future.settle(offer.merchant(), verdict);
            future.play_to_end(rng);
            let scores = totals(&future.table);
            lead(&future.table, knowledge.view.seat(), |seat| scores[seat.index()])
        };
        // Both verdicts meet the same draws, so that luck cancels out.
        let mut same_rng = rng.clone();
        gain_by_inspecting +=
            lead_after(Verdict::Inspect, &mut same_rng) - lead_after(Verdict::Pass, rng);
    }
    if gain_by_inspecting > 0 { Verdict::Inspect } else { Verdict::Pass }
}
