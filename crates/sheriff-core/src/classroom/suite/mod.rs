//! A small set of games that between them test every branch of the rules.

mod choice;
mod draft;
mod search;
mod trial;

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::{Misreading, Situation};
use crate::{Edition, Game, Rng, Seed, Strategy};
use search::Shortlist;
use trial::{Aim, Examiner, Trial};

/// Whether a suite holds programs to our answers where the assignment gives none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    /// No game depends on such a point.
    Lenient,
    /// They are tested like any other rule.
    Strict,
}

/// Test games, and what they leave out.
#[derive(Debug)]
pub struct Suite {
    /// The shortest first.
    pub exercises: Vec<Exercise>,
    /// The mistakes that it is meant to catch, and whose plainest form would pass.
    pub uncaught: Vec<&'static Misreading>,
    /// The situations that the search came across, and for which there was no room.
    pub unreached: Vec<Situation>,
}

/// One game of a suite.
#[derive(Debug)]
pub struct Exercise {
    /// It has not begun.
    pub game: Game,
    /// In seat order.
    pub strategies: Vec<Strategy>,
    /// The mistakes whose plainest form changes its ranking.
    pub catches: Vec<&'static Misreading>,
    /// What happens in it, the rarest first.
    pub situations: Vec<Situation>,
}

impl Suite {
    /// Searches for `count` games.
    pub fn compose(edition: Edition, count: usize, strictness: Strictness, seed: Seed) -> Self {
        let examiner = Examiner::new(edition, strictness);
        let mut shortlist = Shortlist::search(&examiner, edition, count, &mut Rng::new(seed));
        shortlist.trials.iter_mut().for_each(|trial| examiner.try_doubles(trial));
        let mut chosen = choice::choose(&shortlist.trials, count);
        chosen.sort_by_key(|trial| trial.bags);

        let met: BTreeSet<Aim> = chosen.iter().flat_map(|trial| &trial.aims).copied().collect();
        let catches = (0..examiner.singles.len()).map(Aim::Catch);
        let seen = shortlist.frequency.keys().copied();
        Self {
            uncaught: mistakes(catches.filter(|aim| !met.contains(aim)), &examiner),
            unreached: situations(seen.filter(|aim| !met.contains(aim))),
            exercises: chosen.iter().map(|trial| exercise(trial, &shortlist, &examiner)).collect(),
        }
    }
}

fn exercise(trial: &Trial, shortlist: &Shortlist, examiner: &Examiner) -> Exercise {
    let mut situations = situations(trial.aims.iter().copied());
    situations.sort_by_key(|&situation| shortlist.frequency[&Aim::Reach(situation)]);
    Exercise {
        game: trial.draft.game(),
        strategies: trial.draft.strategies.clone(),
        catches: mistakes(trial.aims.iter().copied(), examiner),
        situations,
    }
}

fn mistakes(aims: impl Iterator<Item = Aim>, examiner: &Examiner) -> Vec<&'static Misreading> {
    let mistake = |aim| match aim {
        Aim::Catch(single) => Some(examiner.singles[single].mistakes()[0]),
        Aim::Reach(_) | Aim::CatchRarer(_) | Aim::TellApart { .. } => None,
    };
    aims.filter_map(mistake).collect()
}

fn situations(aims: impl Iterator<Item = Aim>) -> Vec<Situation> {
    let situation = |aim| match aim {
        Aim::Reach(situation) => Some(situation),
        Aim::Catch(_) | Aim::CatchRarer(_) | Aim::TellApart { .. } => None,
    };
    aims.filter_map(situation).collect()
}
