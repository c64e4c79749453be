//! Makes each game's task from its arguments, and hides which game it is.

use std::sync::Arc;

use numpy::Element;
use parlour_learn::battleship::Solo;
use parlour_learn::minedout::{Crossing, Pool};
use parlour_learn::sheriff::AgainstBots;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::Form;
use super::batch::Batch;
use super::evaluation::Evaluation;
use super::single::Single;
use crate::arguments::{self, Value, value_error};
use crate::games::{self, BattleshipGame, MinedOutGame, SheriffGame};

/// About 150 MB, and a minute or two to make.
const LARGEST_POOL: usize = 100_000;

/// A task that Python can use.
pub(super) trait Exposed:
    parlour_learn::Task<Number: Element, Strategy: PartialEq + Send + Sync, Bot: Clone>
{
    fn strategy(name: &Value<'_>) -> PyResult<Self::Strategy>;

    /// Goes on with a game object.
    fn resume_from(&mut self, game: &Value<'_>) -> PyResult<()>;

    /// The episode as a game object. Battleship's has no second player, and gives its chances instead.
    fn position<'py>(&self, py: Python<'py>) -> PyResult<Value<'py>>;
}

impl Exposed for Solo {
    fn strategy(name: &Value<'_>) -> PyResult<Self::Strategy> {
        arguments::battleship_bot(name)
    }

    fn resume_from(&mut self, game: &Value<'_>) -> PyResult<()> {
        self.resume(games::given::<BattleshipGame>("battleship", game)?.session())
            .map_err(value_error)
    }

    fn position<'py>(&self, py: Python<'py>) -> PyResult<Value<'py>> {
        games::chances_of(py, self.view()).map(Bound::into_any)
    }
}

impl Exposed for AgainstBots {
    fn strategy(name: &Value<'_>) -> PyResult<Self::Strategy> {
        arguments::sheriff_bot(name)
    }

    fn resume_from(&mut self, game: &Value<'_>) -> PyResult<()> {
        self.resume(games::given::<SheriffGame>("sheriff", game)?.game()).map_err(value_error)
    }

    fn position<'py>(&self, py: Python<'py>) -> PyResult<Value<'py>> {
        SheriffGame::from(self.table().game().clone()).into_bound_py_any(py)
    }
}

impl Exposed for Crossing {
    fn strategy(name: &Value<'_>) -> PyResult<Self::Strategy> {
        arguments::minedout_bot(name)
    }

    fn resume_from(&mut self, game: &Value<'_>) -> PyResult<()> {
        self.resume(games::given::<MinedOutGame>("minedout", game)?.game()).map_err(value_error)
    }

    fn position<'py>(&self, py: Python<'py>) -> PyResult<Value<'py>> {
        MinedOutGame::from(self.game().clone()).into_bound_py_any(py)
    }
}

/// A game with its settings, from which environments are made.
#[pyclass(frozen, module = "parlour._native")]
pub(super) struct Task(AnyTask);

enum AnyTask {
    Battleship(Box<Solo>),
    Sheriff(Box<AgainstBots>),
    MinedOut(Box<Crossing>),
}

/// The same expression for each game.
macro_rules! with_task {
    ($any:expr, $task:ident => $work:expr) => {
        match &$any.0 {
            AnyTask::Battleship($task) => $work,
            AnyTask::Sheriff($task) => $work,
            AnyTask::MinedOut($task) => $work,
        }
    };
}

#[pymethods]
impl Task {
    #[staticmethod]
    #[pyo3(signature = (rules, **options))]
    fn battleship(rules: &Value<'_>, options: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        Ok(Self(AnyTask::Battleship(Box::new(Solo::new(arguments::rules(rules, options)?)))))
    }

    #[staticmethod]
    fn sheriff(edition: &Value<'_>, rounds: &Value<'_>, opponents: &Value<'_>) -> PyResult<Self> {
        let opponents = arguments::items("opponents", opponents)?
            .iter()
            .map(arguments::sheriff_bot)
            .collect::<PyResult<_>>()?;
        let task =
            AgainstBots::new(arguments::edition(edition)?, arguments::rounds(rounds)?, opponents);
        Ok(Self(AnyTask::Sheriff(Box::new(task.map_err(value_error)?))))
    }

    #[staticmethod]
    fn minedout(
        py: Python<'_>,
        level: &Value<'_>,
        fields: &Value<'_>,
        pool_seed: &Value<'_>,
    ) -> PyResult<Self> {
        let (level, seed) = (arguments::level(level)?, arguments::seed("pool_seed", pool_seed)?);
        let task = match arguments::optional(fields, |fields| {
            arguments::count("fields", fields, 1..=LARGEST_POOL)
        })? {
            None => Crossing::on_new_fields(level),
            Some(fields) => {
                let pool = py.detach(|| {
                    Pool::new(level, fields, seed, || Python::attach(|py| py.check_signals()))
                })?;
                Crossing::on(Arc::new(pool))
            }
        };
        Ok(Self(AnyTask::MinedOut(Box::new(task))))
    }

    /// It never changes.
    fn __deepcopy__(this: Py<Self>, _memo: &Value<'_>) -> Py<Self> {
        this
    }

    fn form(&self) -> Form {
        with_task!(self, task => Form::of(&**task))
    }

    fn single(&self) -> Single {
        with_task!(self, task => Single::new((**task).clone()))
    }

    fn batch(
        &self,
        count: &Value<'_>,
        threads: &Value<'_>,
        autoreset: &Value<'_>,
    ) -> PyResult<Batch> {
        with_task!(self, task => Batch::new((**task).clone(), count, threads, autoreset))
    }

    fn evaluation(&self, seed: &Value<'_>, bots: &Value<'_>) -> PyResult<Evaluation> {
        with_task!(self, task => Evaluation::new((**task).clone(), seed, bots))
    }
}
