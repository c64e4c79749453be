//! Finds out what one game would test.

use alloc::vec::Vec;

use super::Strictness;
use super::draft::Draft;
use crate::classroom::{Misreading, Reading, Situation};
use crate::{Coins, Edition, Game, Strategy};

/// Something for a suite to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Aim {
    /// A program with this one of [`Examiner::singles`] prints a wrong ranking.
    Catch(usize),
    /// The same for one of [`Examiner::rarer`].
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

pub(super) struct Trial {
    pub(super) draft: Draft,
    pub(super) printed: Printed,
    pub(super) bags: usize,
    pub(super) aims: Vec<Aim>,
}

pub(super) struct Examiner {
    edition: Edition,
    right: Reading,
    /// The plainest form of each mistake that the suite is to catch.
    pub(super) singles: Vec<Reading>,
    /// For each of those, the readings with one more mistake.
    doubles: Vec<Vec<Reading>>,
    /// Their other forms, and the mistakes that have no name.
    rarer: Vec<Reading>,
    /// The readings that are as good as ours, and must not fail.
    tolerated: Vec<Reading>,
}

impl Examiner {
    pub(super) fn new(edition: Edition, strictness: Strictness) -> Self {
        let (tested, excused): (Vec<_>, Vec<_>) = Misreading::all(edition)
            .iter()
            .partition(|mistake| strictness == Strictness::Strict || !mistake.is_silent);
        let right = Reading::right(edition);
        let singles: Vec<_> = tested.iter().map(|mistake| right.with_plainest(mistake)).collect();
        let doubles_of = |single: &Reading| {
            let others = tested.iter().filter(|other| !single.mistakes().contains(other));
            others.map(|other| single.with_plainest(other)).collect()
        };
        let other_forms = tested.iter().flat_map(|mistake| right.with(mistake).skip(1));
        Self {
            edition,
            doubles: singles.iter().map(doubles_of).collect(),
            singles,
            rarer: other_forms.chain(Reading::unnamed(edition)).collect(),
            tolerated: excused.iter().flat_map(|mistake| right.with(mistake)).collect(),
            right,
        }
    }

    /// `None` for a game that would fail a tolerated reading, or go differently under one.
    pub(super) fn try_out(&self, draft: Draft) -> Option<Trial> {
        let (game, strategies) = (&mut draft.game(), &draft.strategies);
        let played = self.right.playthrough(game, strategies)?;
        for reading in &self.tolerated {
            if reading.playthrough(game, strategies)? != played {
                return None;
            }
        }
        let printed = print(&self.right, game, strategies)?;
        let mut caught = |readings: &[Reading]| -> Vec<usize> {
            let is_caught = |&place: &usize| {
                print(&readings[place], game, strategies).is_some_and(|wrong| wrong != printed)
            };
            (0..readings.len()).filter(is_caught).collect()
        };
        let mut aims: Vec<Aim> = caught(&self.singles).into_iter().map(Aim::Catch).collect();
        aims.extend(caught(&self.rarer).into_iter().map(Aim::CatchRarer));
        aims.extend(
            Situation::all_in(&played, self.edition, strategies).into_iter().map(Aim::Reach),
        );
        Some(Trial { printed, bags: played.dealings.len(), aims, draft })
    }

    /// Adds the aims that are too slow to look for in every draft.
    pub(super) fn try_doubles(&self, trial: &mut Trial) {
        let (game, strategies) = (&mut trial.draft.game(), &trial.draft.strategies);
        for (single, doubles) in self.doubles.iter().enumerate() {
            let alone = print(&self.singles[single], game, strategies);
            let differs = |&double: &usize| print(&doubles[double], game, strategies) != alone;
            let told_apart = (0..doubles.len()).filter(differs);
            trial.aims.extend(told_apart.map(|double| Aim::TellApart { single, double }));
        }
    }
}

fn print(reading: &Reading, game: &mut Game, strategies: &[Strategy]) -> Option<Printed> {
    let ranking = reading.ranking(game, strategies)?.into_iter();
    Some(ranking.map(|(seat, score)| (strategies[seat.index()].name(), score)).collect())
}
