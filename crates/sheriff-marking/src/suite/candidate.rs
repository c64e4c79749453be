//! Finds out what one game would test.

use sheriff_core::{Coins, Edition};

use super::official::Official;
use crate::{Mistake, ScriptedGame, Situation, Variant};

/// How much a suite asks of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    /// Only what the course's own games exercise, and nothing that the assignment leaves open.
    Lenient,
    /// Every rule, as we read it.
    Strict,
}

/// Something for a suite to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Goal {
    /// A program with this one of [`Evaluator::singles`] prints a wrong ranking.
    Catch(usize),
    /// The same for one of [`Evaluator::rarer`].
    CatchRarer(usize),
    Reach(Situation),
    /// A second mistake changes what a program with a first one prints, so both can be named.
    TellApart {
        single: usize,
        double: usize,
    },
}

/// A ranking without its seats, which not every edition prints.
pub(super) type Printed = Vec<(&'static str, Coins)>;

pub(super) struct Candidate {
    pub(super) game: ScriptedGame,
    pub(super) printed: Printed,
    pub(super) bags: usize,
    pub(super) goals: Vec<Goal>,
}

pub(super) struct Evaluator {
    right: Variant,
    /// The plainest form of each mistake that the suite is to catch.
    pub(super) singles: Vec<Variant>,
    /// For each of those, the variants with one more mistake.
    doubles: Vec<Vec<Variant>>,
    /// Their other forms, and the mistakes that have no name.
    rarer: Vec<Variant>,
    /// The variants that are as good as ours, and must not fail.
    tolerated: Vec<Variant>,
    /// `None` if any situation may occur.
    official: Option<Official>,
}

impl Evaluator {
    pub(super) fn new(edition: Edition, strictness: Strictness) -> Self {
        let official = (strictness == Strictness::Lenient).then(|| Official::of(edition));
        let is_tested = |(variant, wrong): &(Variant, &str)| {
            let is_open = variant.mistakes().iter().any(|mistake| mistake.is_open_point);
            official.as_ref().is_none_or(|official| official.catches(wrong) && !is_open)
        };
        let (to_catch, tolerated): (Vec<_>, Vec<_>) =
            Variant::all_described(edition).into_iter().partition(is_tested);
        let with_this_plainest_form =
            |wrong: &str| Mistake::all(edition).iter().find(|it| it.forms[0].wrong == wrong);
        let tested = Vec::from_iter(
            to_catch.iter().filter_map(|&(_, wrong)| with_this_plainest_form(wrong)),
        );
        let rarer =
            to_catch.into_iter().filter(|&(_, wrong)| with_this_plainest_form(wrong).is_none());
        let right = Variant::right(edition);
        let singles: Vec<_> = tested.iter().map(|mistake| right.with_plainest(mistake)).collect();
        let doubles_of = |single: &Variant| {
            let others = tested.iter().filter(|other| !single.mistakes().contains(other));
            others.map(|other| single.with_plainest(other)).collect()
        };
        Self {
            doubles: singles.iter().map(doubles_of).collect(),
            singles,
            rarer: rarer.map(|(variant, _)| variant).collect(),
            tolerated: tolerated.into_iter().map(|(variant, _)| variant).collect(),
            official,
            right,
        }
    }

    /// `None` for a game that asks too much: it has a situation that it may not, or goes differently under a tolerated variant.
    pub(super) fn try_out(&self, game: ScriptedGame) -> Option<Candidate> {
        let played = self.right.play(&game)?;
        let situations = Situation::all_in(&game, &played);
        if self
            .official
            .as_ref()
            .is_some_and(|official| !situations.iter().all(|&it| official.has(it)))
        {
            return None;
        }
        for variant in &self.tolerated {
            let other = variant.play(&game)?;
            if other.scores != played.scores
                || other.ranking != played.ranking
                || !other.has_the_bags_of(&played)
            {
                return None;
            }
        }

        let printed = print(&self.right, &game)?;
        let caught = |variants: &[Variant]| -> Vec<usize> {
            let is_caught = |&place: &usize| {
                print(&variants[place], &game).is_some_and(|wrong| wrong != printed)
            };
            (0..variants.len()).filter(is_caught).collect()
        };
        let mut goals: Vec<Goal> = caught(&self.singles).into_iter().map(Goal::Catch).collect();
        goals.extend(caught(&self.rarer).into_iter().map(Goal::CatchRarer));
        goals.extend(situations.into_iter().map(Goal::Reach));
        Some(Candidate { printed, bags: played.bags.len(), goals, game })
    }

    /// Adds the goals that are too slow to look for in every draft.
    pub(super) fn try_doubles(&self, candidate: &mut Candidate) {
        let game = &candidate.game;
        for (single, doubles) in self.doubles.iter().enumerate() {
            let alone = print(&self.singles[single], game);
            let differs = |&double: &usize| print(&doubles[double], game) != alone;
            let told_apart = (0..doubles.len()).filter(differs);
            candidate.goals.extend(told_apart.map(|double| Goal::TellApart { single, double }));
        }
    }
}

fn print(variant: &Variant, game: &ScriptedGame) -> Option<Printed> {
    let ranking = variant.play(game)?.ranking.into_iter();
    Some(ranking.map(|(seat, score)| (game.name(seat), score)).collect())
}
