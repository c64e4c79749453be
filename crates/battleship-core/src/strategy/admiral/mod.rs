//! The bot that plays for the worst case. It expects ships in the places where it would otherwise
//! look last, and keeps the order of its search a secret.

mod places;
mod scoring;
#[cfg(feature = "tuning")]
pub mod tuning;
mod weights;

use alloc::boxed::Box;

use scoring::Biases;
use weights::Weights;

use super::density::Density;
use super::tactics::Tactics;
use crate::cells::Cells;
use crate::chances::Prior;
use crate::{Fleet, Radar, Rng, Rules};

#[derive(Clone, Debug, Default)]
pub(super) struct Admiral {
    plan: Option<Box<Plan>>,
    /// It takes over when there are too many ways to explain the hits.
    deputy: Density,
}

impl Tactics for Admiral {
    fn place(&self, rules: Rules, rng: &mut Rng) -> Fleet {
        places::hide(rules, rng)
    }

    fn best_cells(&mut self, radar: &Radar, rng: &mut Rng) -> Option<Cells> {
        // A plan that outlived its game could be learnt.
        self.plan.take_if(|plan| radar.shots.is_empty() || plan.rules != radar.rules);
        let new_plan =
            || Box::new(Plan::new(radar.rules, Weights::tuned(radar.rules).clone(), rng));
        let best = self.plan.get_or_insert_with(new_plan).best_cells(radar);
        best.or_else(|| self.deputy.best_cells(radar, rng))
    }
}

/// What stays the same through one game.
#[derive(Clone, Debug)]
struct Plan {
    rules: Rules,
    weights: Weights,
    prior: Prior,
    biases: Biases,
}

impl Plan {
    fn new(rules: Rules, weights: Weights, rng: &mut Rng) -> Self {
        Self { rules, prior: places::prior(rules, &weights), weights, biases: Biases::draw(rng) }
    }

    /// `None` if no fleet fits the replies.
    fn best_cells(&self, radar: &Radar) -> Option<Cells> {
        let posterior = self.prior.posterior(radar)?;
        scoring::best_cells(radar, &posterior, &self.weights, &self.biases)
    }
}
