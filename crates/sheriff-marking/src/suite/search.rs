//! Tries many games, and keeps those that show something of which it has few examples.

use std::collections::{BTreeMap, BTreeSet};

use sheriff_core::{Edition, Rng};

use super::candidate::{Candidate, Evaluator, Goal};
use crate::ScriptedGame;

/// How long to search, in bags played, so that big tables take no longer than small ones.
const EFFORT: usize = 600_000;
/// A game that is thrown out counts as this many bags.
const WASTED_EFFORT: usize = 10;
const FEWEST_EXAMPLES: usize = 12;

pub(super) struct Shortlist {
    pub(super) candidates: Vec<Candidate>,
    /// How many of all the games that were tried met each goal.
    pub(super) frequency: BTreeMap<Goal, usize>,
    /// Places in `candidates`.
    examples: BTreeMap<Goal, Vec<usize>>,
    examples_wanted: usize,
}

impl Shortlist {
    /// It has at least `count` games, and an example of every goal that the search met.
    pub(super) fn search(
        evaluator: &Evaluator,
        edition: Edition,
        count: usize,
        rng: &mut Rng,
    ) -> Self {
        let mut list = Self {
            candidates: Vec::new(),
            frequency: BTreeMap::new(),
            examples: BTreeMap::new(),
            examples_wanted: FEWEST_EXAMPLES.max(count / 4),
        };
        let (mut effort, mut results) = (0, BTreeSet::new());
        while effort < EFFORT || list.candidates.len() < count {
            // A game that nearly ruins a player is the best start for one that does.
            let parent = if rng.below(2) == 0 { list.example_of_something_rare(rng) } else { None };
            let draft = match parent {
                Some(parent) => parent.varied(rng),
                None => ScriptedGame::random(edition, rng),
            };
            let Some(candidate) = evaluator.try_out(draft) else {
                effort += WASTED_EFFORT;
                continue;
            };
            effort += candidate.bags;
            let is_first_example =
                candidate.goals.iter().any(|goal| !list.examples.contains_key(goal));
            let is_wanted = list.count_in(&candidate) || list.candidates.len() < count;
            // A game with another's result is mostly its near copy.
            if is_wanted && (results.insert(candidate.printed.clone()) || is_first_example) {
                list.keep(candidate);
            }
        }
        list
    }

    fn example_of_something_rare(&self, rng: &mut Rng) -> Option<&ScriptedGame> {
        let scarce = self.examples.values().filter(|found| found.len() < self.examples_wanted);
        let examples = *rng.choose(&scarce.collect::<Vec<_>>())?;
        Some(&self.candidates[*rng.choose(examples)?].game)
    }

    /// Whether it meets a goal that lacks examples.
    fn count_in(&mut self, candidate: &Candidate) -> bool {
        let mut is_needed = false;
        for goal in &candidate.goals {
            *self.frequency.entry(*goal).or_default() += 1;
            is_needed |= self.examples.get(goal).map_or(0, Vec::len) < self.examples_wanted;
        }
        is_needed
    }

    fn keep(&mut self, candidate: Candidate) {
        for &goal in &candidate.goals {
            self.examples.entry(goal).or_default().push(self.candidates.len());
        }
        self.candidates.push(candidate);
    }
}
