//! A small set of games that between them test every branch of the rules.

mod candidate;
mod choice;
mod draft;
mod official;
mod search;

use std::collections::BTreeSet;

pub use candidate::Strictness;
use candidate::{Candidate, Evaluator, Goal};
pub(crate) use draft::pick;
use search::Shortlist;
use sheriff_core::{Edition, Rng, Seed};

use crate::{Mistake, ScriptedGame, Situation};

/// Test games, and what they leave out.
#[derive(Debug)]
pub struct Suite {
    /// The shortest first.
    pub games: Vec<TestGame>,
    /// The mistakes that it is meant to catch, and whose plainest form would pass.
    pub uncaught: Vec<&'static Mistake>,
    /// The situations that the search came across, and for which there was no room.
    pub unreached: Vec<Situation>,
}

/// One game of a suite.
#[derive(Debug)]
pub struct TestGame {
    /// The players and the deck.
    pub game: ScriptedGame,
    /// The mistakes whose plainest form changes its ranking.
    pub catches: Vec<&'static Mistake>,
    /// What happens in it, the rarest first.
    pub situations: Vec<Situation>,
}

impl Suite {
    /// Searches for `count` games.
    pub fn compose(edition: Edition, count: usize, strictness: Strictness, seed: Seed) -> Self {
        let evaluator = Evaluator::new(edition, strictness);
        let mut shortlist = Shortlist::search(&evaluator, edition, count, &mut Rng::new(seed));
        shortlist.candidates.iter_mut().for_each(|candidate| evaluator.try_doubles(candidate));
        let mut chosen = choice::choose(&shortlist.candidates, count);
        chosen.sort_by_key(|candidate| candidate.bags);

        let met: BTreeSet<Goal> =
            chosen.iter().flat_map(|candidate| &candidate.goals).copied().collect();
        let catches = (0..evaluator.singles.len()).map(Goal::Catch);
        let seen = shortlist.frequency.keys().copied();
        Self {
            uncaught: mistakes(catches.filter(|goal| !met.contains(goal)), &evaluator),
            unreached: situations(seen.filter(|goal| !met.contains(goal))),
            games: chosen
                .iter()
                .map(|candidate| test_game(candidate, &shortlist, &evaluator))
                .collect(),
        }
    }
}

fn test_game(candidate: &Candidate, shortlist: &Shortlist, evaluator: &Evaluator) -> TestGame {
    let mut situations = situations(candidate.goals.iter().copied());
    situations.sort_by_key(|&situation| shortlist.frequency[&Goal::Reach(situation)]);
    TestGame {
        game: candidate.game.clone(),
        catches: mistakes(candidate.goals.iter().copied(), evaluator),
        situations,
    }
}

fn mistakes(goals: impl Iterator<Item = Goal>, evaluator: &Evaluator) -> Vec<&'static Mistake> {
    let mistake = |goal| match goal {
        Goal::Catch(single) => Some(evaluator.singles[single].mistakes()[0]),
        Goal::Reach(_) | Goal::CatchRarer(_) | Goal::TellApart { .. } => None,
    };
    goals.filter_map(mistake).collect()
}

fn situations(goals: impl Iterator<Item = Goal>) -> Vec<Situation> {
    let situation = |goal| match goal {
        Goal::Reach(situation) => Some(situation),
        Goal::Catch(_) | Goal::CatchRarer(_) | Goal::TellApart { .. } => None,
    };
    goals.filter_map(situation).collect()
}
