//! Compares a learner with built-in bots on the same deals, which are those of the commands' series.

use parlour_arena::{Interval, Mean, Rate, Scale};
use parlour_rng::Seed;

use crate::{Deal, Figures, Task};

/// The games so far of the learner, and of each bot in its place.
#[derive(Debug)]
pub struct Evaluation<T: Task> {
    /// For the bots to play in.
    task: T,
    seed: Seed,
    bots: Vec<T::Strategy>,
    /// The learner's come first.
    totals: Vec<Totals>,
    games: u64,
}

#[derive(Clone, Copy, Debug, Default)]
struct Totals {
    /// Over the games of the deal under way. Deals are independent of each other, but those are not.
    in_this_deal: i64,
    scores: Mean,
    /// The learner's scores less these.
    differences: Mean,
    wins: f64,
}

/// A mean for one game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The mean itself.
    pub mean: f64,
    /// It needs two deals.
    pub ci95: Option<Interval>,
}

/// One player's results.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// In the task's [measure](Task::MEASURE).
    pub score: Estimate,
    /// From 0 to 1.
    pub win_rate: Estimate,
    /// The learner's score less this player's, deal by deal.
    pub difference: Estimate,
}

impl<T: Task> Evaluation<T> {
    /// No games yet.
    pub fn new(task: T, seed: Seed, bots: Vec<T::Strategy>) -> Self {
        Self { task, seed, totals: vec![Totals::default(); 1 + bots.len()], bots, games: 0 }
    }

    /// How many games have been counted.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The deals of the games that are to be counted next, by their place from now.
    pub fn next_deals(&self) -> impl Fn(usize) -> Deal + Sync + use<T> {
        let (seed, first, rotations) = (self.seed, self.games, self.task.rotations() as u64);
        move |place| {
            let game = first + place as u64;
            Deal { seed: seed.derive(game / rotations), rotation: (game % rotations) as usize }
        }
    }

    /// Counts the learner's next game, and has each bot play it too.
    pub fn count(&mut self, learners: Figures) {
        let deal = self.next_deals()(0);
        let rotations = self.task.rotations();
        let bots = self.bots.iter().map(|&bot| self.task.play_as(bot, deal));
        for (totals, figures) in self.totals.iter_mut().zip([learners].into_iter().chain(bots)) {
            totals.in_this_deal += i64::from(figures.score);
            totals.wins += figures.win / rotations as f64;
        }
        self.games += 1;
        if deal.rotation + 1 == rotations {
            let learners = self.totals[0].in_this_deal;
            for totals in &mut self.totals {
                let score = std::mem::take(&mut totals.in_this_deal);
                totals.scores.add(score);
                totals.differences.add(learners - score);
            }
        }
    }

    /// The learner's, and then each bot's.
    pub fn standings(&self) -> Vec<Standing> {
        let (games, scale) = (self.task.rotations() as u64, self.task.scale());
        let estimate = |mean: Mean, scale: Scale| Estimate {
            mean: mean.per_game(games),
            ci95: mean.interval(games, scale),
        };
        let standing = |totals: &Totals| {
            let wins = Rate { successes: totals.wins, trials: totals.scores.count() };
            Standing {
                score: estimate(totals.scores, scale),
                win_rate: Estimate { mean: wins.share(), ci95: Some(wins.interval()) },
                difference: estimate(totals.differences, scale.margins()),
            }
        };
        self.totals.iter().map(standing).collect()
    }
}
