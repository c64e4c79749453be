//! The counting for `parlour.evaluate`, whose games are played in a [`Batch`].

use std::any::Any;

use parlour_learn::{Deal, Estimate, Standing};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use super::Arrays;
use super::batch::Batch;
use super::tasks::Exposed;
use crate::arguments::{self, Value};

/// A mean and its interval.
type Figure = (f64, Option<(f64, f64)>);

#[pyclass(module = "parlour._native")]
pub(super) struct Evaluation {
    counted: Box<dyn AnyEvaluation>,
    #[pyo3(get)]
    measure: &'static str,
    #[pyo3(get)]
    games_per_deal: usize,
}

trait AnyEvaluation: Send + Sync {
    fn next_deals(&self) -> Box<dyn Fn(usize) -> Deal + Sync>;
    fn count(&mut self, py: Python<'_>, batch: &dyn Any, games: usize) -> PyResult<()>;
    fn standings(&self) -> Vec<Standing>;
}

impl Evaluation {
    pub(super) fn new<T: Exposed>(task: T, seed: &Value<'_>, bots: &Value<'_>) -> PyResult<Self> {
        let bots =
            arguments::items("against", bots)?.iter().map(T::strategy).collect::<PyResult<_>>()?;
        let games_per_deal = task.rotations();
        let counted =
            Box::new(parlour_learn::Evaluation::new(task, arguments::seed("seed", seed)?, bots));
        Ok(Self { counted, measure: T::MEASURE, games_per_deal })
    }
}

#[pymethods]
impl Evaluation {
    /// Begins the next games, one in each of the batch's environments.
    fn deal(&self, batch: &mut Batch, frames: Arrays<'_>) -> PyResult<()> {
        batch.tasks.deal(&self.counted.next_deals(), frames)
    }

    /// Counts the first so many of those, which have ended.
    fn count(&mut self, py: Python<'_>, batch: &Batch, games: usize) -> PyResult<()> {
        self.counted.count(py, &*batch.tasks, games)
    }

    /// The score, win rate and difference of the learner, and then of each bot.
    fn standings(&self) -> Vec<[Figure; 3]> {
        let figure =
            |Estimate { mean, ci95 }| (mean, ci95.map(|interval| (interval.0, interval.1)));
        let standings = self.counted.standings().into_iter();
        standings
            .map(|Standing { score, win_rate, difference }| {
                [score, win_rate, difference].map(figure)
            })
            .collect()
    }
}

impl<T: Exposed> AnyEvaluation for parlour_learn::Evaluation<T> {
    fn next_deals(&self) -> Box<dyn Fn(usize) -> Deal + Sync> {
        Box::new(self.next_deals())
    }

    fn count(&mut self, py: Python<'_>, batch: &dyn Any, games: usize) -> PyResult<()> {
        let batch: &parlour_learn::Batch<T> = batch
            .downcast_ref()
            .ok_or_else(|| PyTypeError::new_err("the batch is of another game"))?;
        for episodes in batch.episodes().iter().take(games) {
            py.detach(|| self.count(episodes.task().figures()));
            py.check_signals()?;
        }
        Ok(())
    }

    fn standings(&self) -> Vec<Standing> {
        self.standings()
    }
}
