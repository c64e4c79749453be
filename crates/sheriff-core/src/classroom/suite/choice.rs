//! Picks games one at a time, each the one that adds the most to those before it.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::trial::{Aim, Trial};

/// An aim is worth this many times less whenever a game meets it. A second and third game still
/// count, since a program can get a branch wrong and one result right by luck.
const DECAY: u64 = 8;

pub(super) fn choose(trials: &[Trial], count: usize) -> Vec<&Trial> {
    let mut worth = Vec::new();
    let mut places = BTreeMap::new();
    let mut place_of = |aim: &Aim| {
        *places.entry(*aim).or_insert_with(|| {
            worth.push(first_worth(*aim));
            worth.len() - 1
        })
    };
    let aims: Vec<Vec<usize>> =
        trials.iter().map(|trial| trial.aims.iter().map(&mut place_of).collect()).collect();

    let (mut chosen, mut is_taken) = (Vec::new(), vec![false; trials.len()]);
    while chosen.len() < count {
        let gain = |trial: usize| aims[trial].iter().map(|&aim| worth[aim]).sum::<u64>();
        let free = (0..trials.len()).filter(|&trial| !is_taken[trial]);
        let Some(best) = free.max_by_key(|&trial| (gain(trial), Reverse(trials[trial].bags)))
        else {
            break;
        };
        aims[best].iter().for_each(|&aim| worth[aim] /= DECAY);
        is_taken[best] = true;
        chosen.push(&trials[best]);
    }
    chosen
}

/// Known mistakes come first, when there is little room.
fn first_worth(aim: Aim) -> u64 {
    match aim {
        Aim::Catch(_) => DECAY.pow(16),
        Aim::CatchRarer(_) | Aim::Reach(_) => DECAY.pow(15),
        Aim::TellApart { .. } => DECAY.pow(14) / 2,
    }
}
