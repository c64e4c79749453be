//! Tries many games, and keeps those that show something of which it has few examples.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use super::draft::Draft;
use super::trial::{Aim, Examiner, Trial};
use crate::{Edition, Rng};

/// How long to search, in bags played, so that big tables take no longer than small ones.
const EFFORT: usize = 600_000;
/// A game that is thrown out counts as this many bags.
const WASTED_EFFORT: usize = 10;
const FEWEST_EXAMPLES: usize = 12;

pub(super) struct Shortlist {
    pub(super) trials: Vec<Trial>,
    /// How many of all the games that were tried met each aim.
    pub(super) frequency: BTreeMap<Aim, usize>,
    /// Places in `trials`.
    examples: BTreeMap<Aim, Vec<usize>>,
    examples_wanted: usize,
}

impl Shortlist {
    /// It has at least `count` games, and an example of every aim that the search met.
    pub(super) fn search(
        examiner: &Examiner,
        edition: Edition,
        count: usize,
        rng: &mut Rng,
    ) -> Self {
        let mut list = Self {
            trials: Vec::new(),
            frequency: BTreeMap::new(),
            examples: BTreeMap::new(),
            examples_wanted: FEWEST_EXAMPLES.max(count / 4),
        };
        let (mut effort, mut results) = (0, BTreeSet::new());
        while effort < EFFORT || list.trials.len() < count {
            // A game that nearly ruins a player is the best start for one that does.
            let parent = if rng.below(2) == 0 { list.example_of_something_rare(rng) } else { None };
            let draft = match parent {
                Some(parent) => parent.varied(rng),
                None => Draft::random(edition, rng),
            };
            let Some(trial) = examiner.try_out(draft) else {
                effort += WASTED_EFFORT;
                continue;
            };
            effort += trial.bags;
            let is_first_example = trial.aims.iter().any(|aim| !list.examples.contains_key(aim));
            let is_wanted = list.count_in(&trial) || list.trials.len() < count;
            // A game with another's result is mostly its near copy.
            if is_wanted && (results.insert(trial.printed.clone()) || is_first_example) {
                list.keep(trial);
            }
        }
        list
    }

    fn example_of_something_rare(&self, rng: &mut Rng) -> Option<&Draft> {
        let scarce = self.examples.values().filter(|found| found.len() < self.examples_wanted);
        let examples = *rng.choose(&scarce.collect::<Vec<_>>())?;
        Some(&self.trials[*rng.choose(examples)?].draft)
    }

    /// Whether it meets an aim that lacks examples.
    fn count_in(&mut self, trial: &Trial) -> bool {
        let mut is_needed = false;
        for aim in &trial.aims {
            *self.frequency.entry(*aim).or_default() += 1;
            is_needed |= self.examples.get(aim).map_or(0, Vec::len) < self.examples_wanted;
        }
        is_needed
    }

    fn keep(&mut self, trial: Trial) {
        for &aim in &trial.aims {
            self.examples.entry(aim).or_default().push(self.trials.len());
        }
        self.trials.push(trial);
    }
}
