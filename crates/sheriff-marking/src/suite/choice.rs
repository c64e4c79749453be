//! Picks games one at a time, each the one that adds the most to those before it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::candidate::{Candidate, Goal};

/// A goal is worth this many times less whenever a game meets it. A second and third game still
/// count, since a program can get a branch wrong and one result right by luck.
const DECAY: u64 = 8;

pub(super) fn choose(candidates: &[Candidate], count: usize) -> Vec<&Candidate> {
    let mut worth = Vec::new();
    let mut places = BTreeMap::new();
    let mut place_of = |goal: &Goal| {
        *places.entry(*goal).or_insert_with(|| {
            worth.push(first_worth(*goal));
            worth.len() - 1
        })
    };
    let goals: Vec<Vec<usize>> = candidates
        .iter()
        .map(|candidate| candidate.goals.iter().map(&mut place_of).collect())
        .collect();

    let (mut chosen, mut is_taken) = (Vec::new(), vec![false; candidates.len()]);
    while chosen.len() < count {
        let gain = |candidate: usize| goals[candidate].iter().map(|&goal| worth[goal]).sum::<u64>();
        let free = (0..candidates.len()).filter(|&candidate| !is_taken[candidate]);
        let Some(best) =
            free.max_by_key(|&candidate| (gain(candidate), Reverse(candidates[candidate].bags)))
        else {
            break;
        };
        goals[best].iter().for_each(|&goal| worth[goal] /= DECAY);
        is_taken[best] = true;
        chosen.push(&candidates[best]);
    }
    chosen
}

/// Known mistakes come first, when there is little room.
fn first_worth(goal: Goal) -> u64 {
    match goal {
        Goal::Catch(_) => DECAY.pow(16),
        Goal::CatchRarer(_) | Goal::Reach(_) => DECAY.pow(15),
        Goal::TellApart { .. } => DECAY.pow(14) / 2,
    }
}
