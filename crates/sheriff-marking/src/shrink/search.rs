//! One program's search: which failure to start from, how to shrink it, and what can be said of the result.

use std::collections::BTreeMap;

use sheriff_core::Good;

use super::examples::{self, Example, FEW_CARDS};
use super::needs::Need;
use super::plan::{Filling, Plan, card_count, filler, size};
use super::questions::{Answered, Questions};
use super::reduce::reduce;
use super::{Patience, SmallestGame};
use crate::{Mark, ScriptedGame, Situation, Variant};

/// Reducing a large game can use up any number of runs, so after these the examples get their turn.
const RUNS_BEFORE_EXAMPLES: usize = 60;
const RUNS_FOR_EXAMPLES: usize = 50;
/// For finding what the result needs, naming it, and running it again.
const RUNS_TO_DESCRIBE: usize = 12;
/// For finding a failure that differs from the earlier ones.
const RUNS_TO_START_AGAIN: usize = 25;
/// A known mistake is named only after it has foretold the answers to this many new games.
const PREDICTIONS: usize = 3;
/// With fewer right answers, it means little that a situation is in none of them.
const FEWEST_RIGHT_ANSWERS: usize = 5;
const MOST_SUSPECTS: usize = 2;

/// Gives one smallest game after another.
pub(super) struct Search<'a> {
    questions: Questions<'a>,
    /// The failed tests that have not been shrunk, the smallest first.
    starts: Vec<(Plan, Mark)>,
    /// The results that no known mistake explains. A new one must lack a need of each.
    unexplained: Vec<(Mark, Vec<Need>)>,
    found: Vec<ScriptedGame>,
}

impl Iterator for Search<'_> {
    type Item = SmallestGame;

    fn next(&mut self) -> Option<SmallestGame> {
        loop {
            let (start, mark) = self.next_start()?;
            let runs = self.runs_left();
            self.questions.reserve = RUNS_TO_DESCRIBE.min(runs / 4);
            let plan = self.shrink_within_the_suite(&start, mark);
            let is_minimal = self.questions.can_ask();
            self.questions.reserve = 0;
            // A short wait can take a slow answer for a hang, and a program can fail by chance.
            let described = self.describe(&plan, mark, is_minimal);
            let is_first = self.found.is_empty();
            let described =
                described.or_else(|| is_first.then(|| self.describe(&start, mark, false))?);
            let is_worth_showing = |smallest: &SmallestGame| {
                is_first || (smallest.is_small() && !self.found.contains(&smallest.game))
            };
            if let Some(smallest) = described.filter(is_worth_showing) {
                self.found.push(smallest.game.clone());
                return Some(smallest);
            }
        }
    }
}

impl<'a> Search<'a> {
    pub(super) fn new(questions: Questions<'a>) -> Self {
        let mut failed =
            Vec::from_iter(questions.answered.iter().filter(|it| it.mark != Mark::Passed));
        failed.sort_by_key(|answered| (answered.mark, size(&answered.game)));
        let starts =
            failed.iter().map(|answered| (Plan::of(&answered.game), answered.mark)).collect();
        Self { questions, starts, unexplained: Vec::new(), found: Vec::new() }
    }

    pub(super) fn runs_left(&self) -> usize {
        self.questions.runs_left
    }

    /// A failed test that cannot be failing for an earlier reason: as it is, or else with that reason taken out.
    fn next_start(&mut self) -> Option<(Plan, Mark)> {
        let runs_needed =
            if self.found.is_empty() { 1 } else { RUNS_TO_START_AGAIN + RUNS_TO_DESCRIBE };
        if self.runs_left() < runs_needed {
            return None;
        }
        let as_they_are = self
            .starts
            .iter()
            .enumerate()
            .map(|(place, (plan, mark))| (place, plan.clone(), *mark));
        let mut candidates = Vec::from_iter(
            as_they_are.clone().filter(|(_, plan, mark)| self.is_different(plan, *mark)),
        );
        for (place, plan, mark) in
            as_they_are.filter(|(_, plan, mark)| !self.is_different(plan, *mark))
        {
            let mut plans = vec![plan];
            for (_, needs) in self.unexplained.iter().filter(|(earlier, _)| *earlier == mark) {
                let without = |plan: &Plan| match needs.iter().all(|need| need.is_met_by(plan)) {
                    true => Vec::from_iter(
                        needs.iter().filter_map(|need| need.removals(plan).into_iter().next()),
                    ),
                    false => vec![plan.clone()],
                };
                plans = plans.iter().flat_map(without).collect();
            }
            candidates.extend(plans.into_iter().map(|plan| (place, plan, mark)));
        }
        let (place, plan, mark) = self.questions.within(RUNS_TO_START_AGAIN, |questions| {
            candidates.into_iter().find(|(_, plan, mark)| questions.fails(plan, *mark))
        })?;
        self.starts.remove(place);
        Some((plan, mark))
    }

    fn is_different(&self, plan: &Plan, mark: Mark) -> bool {
        let lacks_a_need = |needs: &[Need]| needs.iter().any(|need| !need.is_met_by(plan));
        self.unexplained.iter().all(|(earlier, needs)| *earlier != mark || lacks_a_need(needs))
    }

    /// Hands full of apples can bring out a mistake that no test has. Then the search does without them.
    fn shrink_within_the_suite(&mut self, start: &Plan, mark: Mark) -> Plan {
        let plainest = self.questions.bounds.plainest();
        if self.is_failed_for_its_apples(&plainest) {
            self.questions.filling = Filling::ShortOfABag;
        }
        let plan = self.shrink(start.clone(), mark);
        if self.is_failed_for_its_apples(&plan) {
            self.questions.filling = Filling::ShortOfABag;
            let without_full_bags = self.shrink(start.clone(), mark);
            if self
                .questions
                .deal(&without_full_bags)
                .is_some_and(|game| card_count(&game) <= FEW_CARDS)
            {
                return without_full_bags;
            }
            self.questions.filling = Filling::Apples;
        }
        plan
    }

    fn is_failed_for_its_apples(&mut self, plan: &Plan) -> bool {
        let Questions { bounds, filling, .. } = self.questions;
        let games =
            [Filling::Apples, Filling::ShortOfABag].map(|filling| bounds.deal(plan, filling));
        let [Some(full), Some(short)] = games else { return false };
        filling == Filling::Apples
            && !bounds.has_full_bags
            && bounds.is_fair(&full)
            && self.questions.ask(&full).is_some_and(|answered| answered.mark != Mark::Passed)
            && self.questions.passes(&short)
    }

    fn shrink(&mut self, start: Plan, mark: Mark) -> Plan {
        let plainest = self.questions.bounds.plainest();
        if self.is_different(&plainest, mark) && self.questions.fails(&plainest, mark) {
            return plainest;
        }
        let reduce_within = |questions: &mut Questions<'_>, runs, plan| {
            questions
                .within(runs, |questions| reduce(plan, &mut |plan| questions.fails(plan, mark)))
        };
        let plan = self.by_a_known_mistake(&start, mark).unwrap_or(start);
        let mut plan = reduce_within(&mut self.questions, RUNS_BEFORE_EXAMPLES, plan);
        for runs in [RUNS_BEFORE_EXAMPLES, usize::MAX] {
            if plan.cards().count() > FEW_CARDS {
                plan = self.by_an_example(&plan, mark).unwrap_or(plan);
            }
            plan = reduce_within(&mut self.questions, runs, plan);
        }
        plan
    }

    /// If a known mistake gives the program's answer, the simulator can shrink in its place, at no cost in runs.
    fn by_a_known_mistake(&mut self, start: &Plan, mark: Mark) -> Option<Plan> {
        let Questions { bounds, filling, .. } = self.questions;
        let known = self.questions.known.clone();
        self.explanations(&self.questions.deal(start)?).iter().take(PREDICTIONS).find_map(
            |variant| {
                let mut shows_it = |plan: &Plan| {
                    bounds.deal(plan, filling).is_some_and(|game| {
                        let mut excuses = [&known].into_iter().chain(&bounds.untested);
                        !excuses.any(|excuse| variant.agrees_with(excuse, &game))
                            && bounds.is_fair(&game)
                    })
                };
                let example = examples::find(self.examples(), bounds, &mut shows_it);
                let small = reduce(example.unwrap_or_else(|| start.clone()), &mut shows_it);
                (self.is_different(&small, mark) && self.questions.fails(&small, mark))
                    .then_some(small)
            },
        )
    }

    /// Tries the examples of those situations of a failing game that go with failure most.
    fn by_an_example(&mut self, failing: &Plan, mark: Mark) -> Option<Plan> {
        let situations = self.questions.recall(&self.questions.deal(failing)?)?.situations.clone();
        let is_different = |example: &&Example| self.is_different(&example.plan, mark);
        let mut untried = Vec::from_iter(self.examples().iter().filter(is_different));
        self.questions.within(RUNS_FOR_EXAMPLES, |questions| {
            while questions.can_ask() {
                let suspicion = suspicion(questions, situations.iter().copied(), mark);
                let promise = |example: &Example| {
                    example.situations.iter().filter_map(|it| suspicion.get(it)).sum::<u64>()
                };
                // Of equals, `max_by_key` takes the last, which here is the smallest.
                let best = (0..untried.len()).rev().max_by_key(|&place| promise(untried[place]))?;
                let plan = &untried.remove(best).plan;
                if questions.fails(plan, mark) {
                    return Some(plan.clone());
                }
            }
            None
        })
    }

    fn examples(&self) -> &'a [Example] {
        let bounds = self.questions.bounds;
        bounds.examples.get_or_init(|| examples::search(bounds))
    }

    /// The rules with one more mistake that give this game's answer, and every right answer so far.
    fn explanations(&self, game: &ScriptedGame) -> Vec<Variant> {
        let Questions { known, answered, .. } = &self.questions;
        let right = answered.iter().filter(|answered| answered.mark == Mark::Passed);
        let evidence = self.questions.recall(game).into_iter().chain(right);
        let variants = known.with_each_known().into_iter().chain(known.with_each_unnamed());
        variants.filter(|variant| evidence.clone().all(|it| it.is_explained_by(variant))).collect()
    }

    /// The explanations that also foretell the program's answers to new games. Empty unless they were all tested.
    fn tested_explanations(&mut self, game: &ScriptedGame) -> Vec<Variant> {
        let mut fitting = self.explanations(game);
        for _ in 0..PREDICTIONS {
            let Some(first) = fitting.first() else { break };
            let games =
                self.examples().iter().filter_map(|example| self.questions.deal(&example.plan));
            let mut tests = games.filter(|game| {
                !first.agrees_with(&self.questions.known, game)
                    && self.questions.recall(game).is_none()
                    && self.questions.bounds.is_fair(game)
            });
            let tells_apart = tests
                .clone()
                .find(|game| fitting.iter().any(|other| !other.agrees_with(first, game)));
            let Some(answered) =
                tells_apart.or_else(|| tests.next()).and_then(|game| self.questions.ask(&game))
            else {
                return Vec::new();
            };
            fitting.retain(|variant| answered.is_explained_by(variant));
        }
        fitting
    }

    /// `None` if the game does not fail a second time, or seems to fail for an earlier game's reason.
    fn describe(&mut self, plan: &Plan, mark: Mark, is_minimal: bool) -> Option<SmallestGame> {
        let game = self.questions.deal(plan)?;
        let run = self
            .questions
            .run(&game, Patience::Full)
            .filter(|run| run.mark(&game.right_answer()) == mark)?;
        let fitting = self.tested_explanations(&game);
        let (needs, swaps) = self.needs(plan, mark);
        let earlier_mistakes = self.questions.known.forms().len();
        let mistake = fitting
            .first()
            .filter(|first| fitting.iter().all(|other| other.mistakes() == first.mistakes()));
        let mistake = mistake.and_then(|variant| variant.one_by_one().nth(earlier_mistakes));
        match fitting.into_iter().next() {
            Some(variant) => self.questions.known = variant,
            None => {
                let is_alike = |(earlier, its_needs): &(Mark, Vec<Need>)| {
                    *earlier == mark && Need::widened(its_needs) == Need::widened(&needs)
                };
                let is_repeat = self.unexplained.iter().any(is_alike);
                self.unexplained.push((mark, needs.clone()));
                if is_repeat {
                    return None;
                }
            }
        }
        let (needs, suspects) = (needs.iter().map(Need::to_string).collect(), self.suspects(&game));
        let filler = (self.questions.filling == Filling::ShortOfABag).then(|| filler(game.edition));
        Some(SmallestGame { game, run, filler, needs, swaps, suspects, mistake, is_minimal })
    }

    /// The parts without which the program is right, and the goods that another can stand in for.
    fn needs(&mut self, plan: &Plan, mark: Mark) -> (Vec<Need>, Vec<(Good, Good)>) {
        let (questions, goods) = (&mut self.questions, plan.goods());
        let (mut needs, mut swaps) = (Vec::new(), Vec::new());
        for mut need in Need::all_in(plan) {
            let mut games =
                Vec::from_iter(need.removals(plan).iter().filter_map(|plan| questions.deal(plan)));
            // One way to do without a script is enough, but any seat or round may be the spare one.
            if matches!(need, Need::Script(_)) {
                games.sort_by_key(|game| !questions.bounds.is_fair(game));
                games.truncate(1);
            }
            if games.is_empty() || !games.iter().all(|game| questions.passes(game)) {
                continue;
            }
            if let Need::Card(good) = need
                && goods.iter().filter(|other| other.is_legal() == good.is_legal()).count() == 1
                && let Some(other) = stand_in_for(good, plan)
                && questions.fails(&plan.replacing(|card| card == good, other), mark)
            {
                swaps.push((good, other));
                need = if good.is_legal() { Need::AnyLegalCard } else { Need::AnyIllegalCard };
            }
            needs.push(need);
        }
        (needs, swaps)
    }

    fn suspects(&self, game: &ScriptedGame) -> Vec<Situation> {
        let answered = &self.questions.answered;
        let right = answered.iter().filter(|answered| answered.mark == Mark::Passed).count();
        let situations = self.questions.recall(game).filter(|_| right >= FEWEST_RIGHT_ANSWERS);
        let mut suspects =
            Vec::from_iter(situations.into_iter().flat_map(|it| it.situations.iter().copied()));
        suspects.retain(|&situation| self.questions.goes_with_failure(situation));
        let games_with =
            |situation| answered.iter().filter(|it| it.situations.contains(&situation)).count();
        suspects.sort_by_cached_key(|&situation| std::cmp::Reverse(games_with(situation)));
        suspects.truncate(MOST_SUSPECTS);
        suspects
    }
}

/// For each situation, the share of the games with it that failed, in hundredths and to the fourth power.
///
/// The power lets one strong suspect outweigh many common situations.
fn suspicion(
    questions: &Questions<'_>,
    situations: impl Iterator<Item = Situation>,
    mark: Mark,
) -> BTreeMap<Situation, u64> {
    let (failed, others): (Vec<_>, Vec<_>) =
        questions.answered.iter().partition(|it| it.mark == mark);
    let share = |situation: Situation| {
        let count = |games: &[&Answered]| {
            games.iter().filter(|it| it.situations.contains(&situation)).count() as u64
        };
        (situation, (100 * count(&failed) / (count(&failed) + 3 * count(&others) + 1)).pow(4))
    };
    situations.map(share).collect()
}

/// The next good of the same sort, legal or not, apart from apples.
fn stand_in_for(good: Good, plan: &Plan) -> Option<Good> {
    let sort = plan
        .edition
        .goods()
        .iter()
        .filter(|other| other.is_legal() == good.is_legal() && **other != Good::Apple);
    sort.clone().chain(sort).skip_while(|&&other| other != good).nth(1).copied()
}
