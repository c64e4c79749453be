//! A vector environment. Python makes the arrays, and a step fills them without the GIL.

use std::any::Any;
use std::sync::OnceLock;

use numpy::{Element, PyArrayDyn, PyArrayMethods, PyReadonlyArray1, PyReadwriteArrayDyn};
use parlour_learn::{Autoreset, BatchError, Deal, Frames, Results};
use parlour_rng::Seed;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use super::Arrays;
use super::tasks::Exposed;
use crate::arguments::{self, Value, value_error};

/// Up to a gigabyte of games.
const MOST_ENVIRONMENTS: usize = 1 << 18;
const MOST_THREADS: usize = 256;
/// By the values of Gymnasium's `AutoresetMode`.
const MODES: [(&str, Autoreset); 3] = [
    ("NextStep", Autoreset::NextStep),
    ("SameStep", Autoreset::SameStep),
    ("Disabled", Autoreset::Disabled),
];

#[pyclass(module = "parlour._native")]
pub(super) struct Batch {
    pub(super) tasks: Box<dyn AnyBatch>,
    count: usize,
    action_count: usize,
}

/// The rewards, and which environments are terminated and truncated.
type Outcomes<'py> =
    (PyReadwriteArrayDyn<'py, f32>, PyReadwriteArrayDyn<'py, bool>, PyReadwriteArrayDyn<'py, bool>);

pub(super) trait AnyBatch: Any + Send + Sync {
    fn reset(&mut self, seeds: &[Option<Option<Seed>>], frames: Arrays<'_>) -> PyResult<()>;
    fn deal(&mut self, deal: &(dyn Fn(usize) -> Deal + Sync), frames: Arrays<'_>) -> PyResult<()>;
    fn step(
        &mut self,
        actions: &[u8],
        next: Arrays<'_>,
        last: Option<Arrays<'_>>,
        outcomes: Outcomes<'_>,
    ) -> PyResult<()>;
}

impl Batch {
    pub(super) fn new<T: Exposed>(
        task: T,
        count: &Value<'_>,
        threads: &Value<'_>,
        autoreset: &Value<'_>,
    ) -> PyResult<Self> {
        let count = arguments::count("num_envs", count, 1..=MOST_ENVIRONMENTS)?;
        let threads = arguments::count("num_threads", threads, 1..=MOST_THREADS)?;
        let find = |name: &str| MODES.iter().find(|mode| mode.0 == name).map(|mode| mode.1);
        let autoreset =
            arguments::named("autoreset_mode", autoreset, MODES.map(|mode| mode.0), find)?;
        let action_count = task.action_count();
        Ok(Self {
            tasks: Box::new(parlour_learn::Batch::new(task, count, threads, autoreset)),
            count,
            action_count,
        })
    }

    fn check_count(&self, what: &str, given: usize) -> PyResult<()> {
        let count = self.count;
        if given == count {
            Ok(())
        } else {
            Err(value_error(format!("{count} environments need {count} {what}, not {given}")))
        }
    }
}

#[pymethods]
impl Batch {
    fn reset(
        &mut self,
        seeds: Vec<Value<'_>>,
        chosen: Vec<bool>,
        frames: Arrays<'_>,
    ) -> PyResult<()> {
        self.check_count("seeds", seeds.len())?;
        self.check_count("entries in reset_mask", chosen.len())?;
        let read = |(seed, is_chosen): (&Value<'_>, bool)| {
            let seed = arguments::optional(seed, |seed| arguments::seed("seed", seed))?;
            Ok(is_chosen.then_some(seed))
        };
        self.tasks.reset(&seeds.iter().zip(chosen).map(read).collect::<PyResult<Vec<_>>>()?, frames)
    }

    /// No environment moves unless every action is in range.
    fn step(
        &mut self,
        actions: PyReadonlyArray1<'_, i64>,
        next: Arrays<'_>,
        last: Option<Arrays<'_>>,
        outcomes: Outcomes<'_>,
    ) -> PyResult<()> {
        let (actions, most) = (actions.as_slice()?, self.action_count as i64 - 1);
        self.check_count("actions", actions.len())?;
        // Without a branch, so that it is vectorised. An action out of range makes one of the two negative.
        if actions.iter().fold(0, |signs, &action| signs | action | most.wrapping_sub(action)) < 0 {
            let place = actions.iter().take_while(|action| (0..=most).contains(action)).count();
            let action = actions[place];
            return Err(value_error(format!(
                "an action must be from 0 to {most}, but environment {place} got {action}"
            )));
        }
        self.tasks.step(
            &Vec::from_iter(actions.iter().map(|&action| action as u8)),
            next,
            last,
            outcomes,
        )
    }
}

impl<T: Exposed> AnyBatch for parlour_learn::Batch<T> {
    fn reset(&mut self, seeds: &[Option<Option<Seed>>], frames: Arrays<'_>) -> PyResult<()> {
        let (py, mut borrowed) = (frames.0.py(), Borrowed::of(&frames)?);
        let frames = borrowed.frames()?;
        without_the_gil(py, |is_interrupted| {
            self.reset(|place| seeds[place], frames, is_interrupted)
        })
    }

    fn deal(&mut self, deal: &(dyn Fn(usize) -> Deal + Sync), frames: Arrays<'_>) -> PyResult<()> {
        let (py, mut borrowed) = (frames.0.py(), Borrowed::of(&frames)?);
        let frames = borrowed.frames()?;
        without_the_gil(py, |is_interrupted| self.deal(deal, frames, is_interrupted))
    }

    fn step(
        &mut self,
        actions: &[u8],
        next: Arrays<'_>,
        last: Option<Arrays<'_>>,
        (mut rewards, mut terminated, mut truncated): Outcomes<'_>,
    ) -> PyResult<()> {
        let (py, mut next, mut last) =
            (next.0.py(), Borrowed::of(&next)?, last.as_ref().map(Borrowed::of).transpose()?);
        let results = Results {
            next: next.frames()?,
            last: last.as_mut().map(Borrowed::frames).transpose()?,
            rewards: rewards.as_slice_mut()?,
            terminated: terminated.as_slice_mut()?,
            truncated: truncated.as_slice_mut()?,
        };
        without_the_gil(py, |is_interrupted| self.step(actions, results, is_interrupted))
    }
}

struct Borrowed<'py, N: Element>(PyReadwriteArrayDyn<'py, N>, PyReadwriteArrayDyn<'py, i8>);

impl<'py, N: Element> Borrowed<'py, N> {
    fn of((observations, masks): &Arrays<'py>) -> PyResult<Self> {
        Ok(Self(
            observations.cast::<PyArrayDyn<N>>()?.try_readwrite()?,
            masks.cast::<PyArrayDyn<i8>>()?.try_readwrite()?,
        ))
    }

    fn frames(&mut self) -> PyResult<Frames<'_, N>> {
        Ok(Frames { observations: self.0.as_slice_mut()?, masks: self.1.as_slice_mut()? })
    }
}

/// `work` can ask whether Ctrl-C was pressed, which is then raised.
fn without_the_gil(
    py: Python<'_>,
    work: impl FnOnce(&(dyn Fn() -> bool + Sync)) -> Result<(), BatchError> + Send,
) -> PyResult<()> {
    let raised = OnceLock::new();
    let is_interrupted =
        || Python::attach(|py| py.check_signals()).map_err(|error| raised.set(error)).is_err();
    let done = py.detach(|| work(&is_interrupted));
    done.map_err(|error| {
        raised.into_inner().unwrap_or_else(|| PyRuntimeError::new_err(error.to_string()))
    })
}
