//! One environment.

use parlour_learn::{End, Episodes};
use parlour_rng::Seed;
use pyo3::prelude::*;

use super::tasks::Exposed;
use super::{Arrays, Frame};
use crate::arguments::{self, Value};

/// An observation, a mask, the reward, and whether it is terminated and truncated.
type Stepped<'py> = (Value<'py>, Value<'py>, f32, bool, bool);

#[pyclass(module = "parlour._native")]
pub(super) struct Single(Box<dyn AnySingle>);

trait AnySingle: Send + Sync {
    fn reset(&mut self, seed: Option<Seed>);
    fn step<'py>(&mut self, action: &Value<'py>) -> PyResult<Stepped<'py>>;
    fn observe<'py>(&mut self, py: Python<'py>) -> Arrays<'py>;
    fn suggest(&mut self, bot: &Value<'_>) -> PyResult<usize>;
    fn resume(&mut self, game: &Value<'_>) -> PyResult<()>;
    fn position<'py>(&self, py: Python<'py>) -> PyResult<Value<'py>>;
    fn copy(&self) -> Single;
}

#[derive(Clone)]
struct Playing<T: Exposed> {
    episodes: Episodes<T>,
    frame: Frame<T::Number>,
    /// The bots that have been asked in this episode. Some remember what they have seen.
    advisers: Vec<(T::Strategy, T::Bot)>,
}

impl Single {
    pub(super) fn new<T: Exposed>(task: T) -> Self {
        Self(Box::new(Playing {
            frame: Frame::of(&task),
            episodes: Episodes::new(task),
            advisers: Vec::new(),
        }))
    }
}

#[pymethods]
impl Single {
    fn reset(&mut self, seed: &Value<'_>) -> PyResult<()> {
        self.0.reset(arguments::optional(seed, |seed| arguments::seed("seed", seed))?);
        Ok(())
    }

    fn step<'py>(&mut self, action: &Value<'py>) -> PyResult<Stepped<'py>> {
        self.0.step(action)
    }

    fn observe<'py>(&mut self, py: Python<'py>) -> Arrays<'py> {
        self.0.observe(py)
    }

    fn suggest(&mut self, bot: &Value<'_>) -> PyResult<usize> {
        self.0.suggest(bot)
    }

    fn resume(&mut self, game: &Value<'_>) -> PyResult<()> {
        self.0.resume(game)
    }

    fn position<'py>(&self, py: Python<'py>) -> PyResult<Value<'py>> {
        self.0.position(py)
    }

    fn __deepcopy__(&self, _memo: &Value<'_>) -> Self {
        self.0.copy()
    }
}

impl<T: Exposed> AnySingle for Playing<T> {
    fn reset(&mut self, seed: Option<Seed>) {
        self.episodes.reset(seed);
        self.advisers.clear();
    }

    fn step<'py>(&mut self, action: &Value<'py>) -> PyResult<Stepped<'py>> {
        let step = self.episodes.act(arguments::count(
            "an action",
            action,
            0..=self.frame.mask.len() - 1,
        )?);
        let (observation, mask) = self.observe(action.py());
        Ok((
            observation,
            mask,
            step.reward,
            step.end == End::Terminated,
            step.end == End::Truncated,
        ))
    }

    fn observe<'py>(&mut self, py: Python<'py>) -> Arrays<'py> {
        self.episodes.observe(&mut self.frame.observation, &mut self.frame.mask);
        self.frame.arrays(py)
    }

    fn suggest(&mut self, bot: &Value<'_>) -> PyResult<usize> {
        let (strategy, task) = (T::strategy(bot)?, self.episodes.task());
        let place = self.advisers.iter().take_while(|(asked, _)| *asked != strategy).count();
        if place == self.advisers.len() {
            self.advisers.push((strategy, task.bot(strategy)));
        }
        Ok(task.suggest(&mut self.advisers[place].1))
    }

    fn resume(&mut self, game: &Value<'_>) -> PyResult<()> {
        self.episodes.resume(|task| task.resume_from(game))?;
        self.advisers.clear();
        Ok(())
    }

    fn position<'py>(&self, py: Python<'py>) -> PyResult<Value<'py>> {
        self.episodes.task().position(py)
    }

    fn copy(&self) -> Single {
        Single(Box::new(self.clone()))
    }
}
