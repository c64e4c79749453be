//! All that the records say about the target.

use std::collections::HashMap;

use sheriff_core::{Cards, Turn};

use crate::situation::{Kind, Situation};

/// A kind's own examples outweigh the estimate for the broader kind once it has this many.
const TRUSTED_EXAMPLES: f64 = 25.0;
/// More add time and little accuracy.
const MOST_BAGS_WEIGHED: usize = 1000;

#[derive(Default)]
pub(crate) struct Dossier {
    verdicts: HashMap<Kind, Verdicts>,
    /// The false cards of each bag. Unlike the true ones, they carry over to another declared good.
    bags: HashMap<Kind, Vec<Cards>>,
    pub(crate) games: Vec<Vec<Turn>>,
}

#[derive(Default)]
struct Verdicts {
    all: usize,
    inspections: usize,
}

impl Dossier {
    pub(crate) fn note_verdict(&mut self, situation: Situation, inspected: bool) {
        for kind in situation.kinds() {
            let verdicts = self.verdicts.entry(kind).or_default();
            verdicts.all += 1;
            verdicts.inspections += usize::from(inspected);
        }
    }

    pub(crate) fn note_bag(&mut self, situation: Situation, cards: Cards) {
        let false_cards = cards.iter().filter(|&good| good != situation.claim.declared).collect();
        for kind in situation.kinds() {
            self.bags.entry(kind).or_default().push(false_cards);
        }
    }

    pub(crate) fn note_game(&mut self, turns: &[Turn]) {
        self.games.push(turns.to_vec());
    }

    pub(crate) fn inspection_chance(&self, situation: Situation) -> f64 {
        let seen = situation.kinds().map_while(|kind| self.verdicts.get(&kind));
        seen.fold(0.5, |broader, own| refined(broader, own.inspections as f64, own.all))
    }

    /// The mean `value` of the false cards in the bags that the target sends in such a situation.
    pub(crate) fn mean_over_bags(&self, situation: Situation, value: impl Fn(Cards) -> f64) -> f64 {
        // The broadest kind has bags of every size, which say nothing about this one.
        let seen = situation.kinds().skip(1).map_while(|kind| self.bags.get(&kind));
        seen.fold(0.0, |broader, bags| {
            let latest = &bags[bags.len().saturating_sub(MOST_BAGS_WEIGHED)..];
            refined(broader, latest.iter().map(|&bag| value(bag)).sum(), latest.len())
        })
    }
}

fn refined(broader: f64, total: f64, examples: usize) -> f64 {
    (total + broader * TRUSTED_EXAMPLES) / (examples as f64 + TRUSTED_EXAMPLES)
}
