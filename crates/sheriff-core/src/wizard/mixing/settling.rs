//! Finds the rates of inspection: each hand in turn sends its best bag, and the rates learn from it.
//!
//! A stranger may play for wins or for points, and play that is safe from one kind is wide open to
//! the other. So the wizard meets both kinds at once, and makes the sum of what they gain smallest.

use alloc::vec::Vec;

use super::contest::Contest;
use super::plans::Lies;
use super::rates::{Choice, Rates};
use crate::Coins;

/// How often each hand packs.
const PASSES: usize = 5;

impl<const KINDS: usize> Contest<KINDS> {
    /// The sheriff's rates, against merchants of whom half play for wins and half for points.
    pub(super) fn settle_as_sheriff(&mut self) -> Rates<KINDS> {
        let mut choices = ByHand::default();
        for (&hand, plays_for_wins) in self.hands.iter().zip([true, false].into_iter().cycle()) {
            self.planner.each_plan(
                hand,
                Lies::Richest,
                #[inline(always)]
                |plan| {
                    let payoffs = if plays_for_wins {
                        self.stakes.in_wins(plan, Coins::ZERO)
                    } else {
                        self.stakes.in_points(plan, Coins::ZERO)
                    };
                    choices.add(
                        Choice::new(plan.claim(), payoffs),
                        payoffs.worst(),
                        payoffs.best(),
                    );
                },
            );
            choices.end_hand();
        }
        let mut rates = Rates::new();
        for of_hand in choices.in_passes() {
            rates.learn(best_of(of_hand, |choice| rates.value(choice)));
        }
        rates
    }

    /// The rates that the merchant must expect. Its bags have to keep both sheriffs guessing.
    pub(super) fn settle_as_merchant(&mut self) -> TwoSheriffs<KINDS> {
        let mut choices = ByHand::default();
        for &hand in &self.hands {
            self.planner.each_plan(
                hand,
                Lies::AlsoSmall,
                #[inline(always)]
                |plan| {
                    let (wins, points) = (
                        self.stakes.in_wins(plan, Coins::ZERO),
                        self.stakes.in_points::<1>(plan, Coins::ZERO),
                    );
                    let choice =
                        (Choice::new(plan.claim(), wins), Choice::new(plan.claim(), points));
                    let kinds = KINDS as i32;
                    choices.add(
                        choice,
                        wins.worst() + kinds * points.worst(),
                        wins.best() + kinds * points.best(),
                    );
                },
            );
            choices.end_hand();
        }
        let mut sheriffs = TwoSheriffs { for_wins: Rates::new(), for_points: Rates::new() };
        for of_hand in choices.in_passes() {
            let (wins, points) = best_of(of_hand, |(wins, points)| sheriffs.value(wins, points));
            sheriffs.for_wins.learn(wins);
            sheriffs.for_points.learn(points);
        }
        sheriffs
    }
}

/// The rates of a sheriff who plays for wins, and of one who plays for points.
pub(super) struct TwoSheriffs<const KINDS: usize> {
    pub(super) for_wins: Rates<KINDS>,
    pub(super) for_points: Rates<1>,
}

impl<const KINDS: usize> TwoSheriffs<KINDS> {
    /// As [`Rates::value`].
    #[inline]
    pub(super) fn value(&self, in_wins: &Choice<KINDS>, in_points: &Choice<1>) -> i32 {
        self.for_wins.value(in_wins) + KINDS as i32 * self.for_points.value(in_points)
    }
}

/// The choices of each hand in turn.
struct ByHand<T> {
    choices: Vec<T>,
    /// Where each hand's choices begin, and where the last one's end.
    bounds: Vec<usize>,
    /// What the present hand can get whatever the verdicts.
    assured: i32,
}

impl<T> Default for ByHand<T> {
    fn default() -> Self {
        Self { choices: Vec::new(), bounds: alloc::vec![0], assured: i32::MIN }
    }
}

impl<T> ByHand<T> {
    /// Leaves out a choice that no rates can make the best.
    #[inline(always)]
    fn add(&mut self, choice: T, at_worst: i32, at_best: i32) {
        if at_best > self.assured {
            self.assured = self.assured.max(at_worst);
            self.choices.push(choice);
        }
    }

    fn end_hand(&mut self) {
        self.bounds.push(self.choices.len());
        self.assured = i32::MIN;
    }

    fn in_passes(&self) -> impl Iterator<Item = &[T]> {
        (0..PASSES).flat_map(|_| self.bounds.windows(2)).map(|ends| &self.choices[ends[0]..ends[1]])
    }
}

/// The first of equals.
#[inline]
pub(super) fn best_of<T>(choices: &[T], mut value: impl FnMut(&T) -> i32) -> &T {
    let (mut best, mut best_value) = (&choices[0], i32::MIN);
    for choice in choices {
        let value = value(choice);
        if value > best_value {
            (best, best_value) = (choice, value);
        }
    }
    best
}
