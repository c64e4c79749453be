//! Puts games to the program, within a budget, and remembers what it answered.

use std::collections::BTreeSet;

use super::bounds::Bounds;
use super::plan::{Filling, Plan};
use super::{Patience, Program};
use crate::{Mark, Run, ScriptedGame, Situation, Variant};

/// A run that times out takes as long as many others, and counts as this many.
const COST_OF_A_TIMEOUT: usize = 10;

pub(super) struct Questions<'a> {
    pub(super) bounds: &'a Bounds,
    program: &'a mut dyn Program,
    pub(super) runs_left: usize,
    /// No question is put while only this many runs are left.
    pub(super) reserve: usize,
    /// The suite's games come first.
    pub(super) answered: Vec<Answered>,
    tests: usize,
    /// The rules with the mistakes that have been found. What they explain is no new failure.
    pub(super) known: Variant,
    pub(super) filling: Filling,
}

pub(super) struct Answered {
    pub(super) game: ScriptedGame,
    pub(super) run: Run,
    pub(super) mark: Mark,
    pub(super) situations: BTreeSet<Situation>,
}

impl Answered {
    pub(super) fn new(game: ScriptedGame, run: Run) -> Self {
        let situations = Situation::all_in(&game, &game.playthrough());
        Self { mark: run.mark(&game.right_answer()), game, run, situations }
    }

    pub(super) fn is_explained_by(&self, variant: &Variant) -> bool {
        self.run.answer().is_some_and(|got| self.game.answer(variant).as_ref() == Some(got))
    }
}

impl<'a> Questions<'a> {
    pub(super) fn new(
        bounds: &'a Bounds,
        program: &'a mut dyn Program,
        runs: usize,
        answered: Vec<Answered>,
    ) -> Self {
        Self {
            bounds,
            program,
            runs_left: runs,
            reserve: 0,
            tests: answered.len(),
            answered,
            filling: Filling::Apples,
            known: Variant::right(bounds.edition),
        }
    }

    pub(super) fn can_ask(&self) -> bool {
        self.runs_left > self.reserve
    }

    /// Does `work` with at most this many runs.
    pub(super) fn within<T>(&mut self, runs: usize, work: impl FnOnce(&mut Self) -> T) -> T {
        let reserve = self.reserve;
        self.reserve = reserve.max(self.runs_left.saturating_sub(runs));
        let result = work(self);
        self.reserve = reserve;
        result
    }

    /// Whether this happens in a test that the program failed, and in no game that it got right.
    pub(super) fn goes_with_failure(&self, situation: Situation) -> bool {
        let has_it = |answered: &Answered| answered.situations.contains(&situation);
        self.answered[..self.tests].iter().any(has_it)
            && !self.answered.iter().any(|it| it.mark == Mark::Passed && has_it(it))
    }

    pub(super) fn recall(&self, game: &ScriptedGame) -> Option<&Answered> {
        self.answered.iter().find(|answered| answered.game == *game)
    }

    /// `None` if there are no runs left.
    pub(super) fn ask(&mut self, game: &ScriptedGame) -> Option<&Answered> {
        if self.recall(game).is_none() && self.can_ask() {
            let run = self.run(game, Patience::Short)?;
            self.answered.push(Answered::new(game.clone(), run));
        }
        self.recall(game)
    }

    /// Runs the program, whatever it answered before and whatever is left.
    pub(super) fn run(&mut self, game: &ScriptedGame, patience: Patience) -> Option<Run> {
        let run = self.program.run(&game.to_game().course_file(), &game.right_answer(), patience);
        let cost = match &run {
            None => self.runs_left,
            Some(Run { failure: Some((Mark::Timeout, _)), .. }) => COST_OF_A_TIMEOUT,
            Some(_) => 1,
        };
        self.runs_left = self.runs_left.saturating_sub(cost);
        run
    }

    /// Whether the program failed in this way, for a reason that the suite tests and that is not known yet.
    fn is_new_failure(&self, answered: &Answered, mark: Mark) -> bool {
        let mut excuses = self.bounds.untested.iter().chain([&self.known]);
        answered.mark == mark && !excuses.any(|variant| answered.is_explained_by(variant))
    }

    pub(super) fn deal(&self, plan: &Plan) -> Option<ScriptedGame> {
        self.bounds.deal(plan, self.filling)
    }

    /// Asks whether the program has a [new failure](Self::is_new_failure) in the plan's game.
    pub(super) fn fails(&mut self, plan: &Plan, mark: Mark) -> bool {
        let Some(game) = self.deal(plan) else { return false };
        // A point that is left open can excuse a ranking, but not a crash.
        if mark == Mark::Wrong && !self.bounds.is_fair(&game) {
            return false;
        }
        self.ask(&game);
        self.recall(&game).is_some_and(|answered| self.is_new_failure(answered, mark))
    }

    /// Whether the program was asked about this game, and got it right.
    pub(super) fn passes(&mut self, game: &ScriptedGame) -> bool {
        self.ask(game).is_some_and(|answered| answered.mark == Mark::Passed)
    }
}
