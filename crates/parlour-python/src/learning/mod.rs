//! The environments of `parlour-learn`, with numpy arrays in and out.

mod batch;
mod evaluation;
mod self_play;
mod single;
mod tasks;

use numpy::ndarray::ArrayViewD;
use numpy::{Element, PyArrayDyn, ToPyArray};
use parlour_learn::{Layout, Observed};
use pyo3::prelude::*;

pub(crate) fn add_to(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<batch::Batch>()?;
    module.add_class::<evaluation::Evaluation>()?;
    module.add_class::<Form>()?;
    module.add_class::<self_play::SelfPlay>()?;
    module.add_class::<single::Single>()?;
    module.add_class::<tasks::Task>()
}

/// What Python needs to make an environment's spaces.
#[pyclass(frozen, get_all, module = "parlour._native")]
#[derive(Clone)]
struct Form {
    shape: Vec<usize>,
    /// Each with its name, shape, least and most.
    parts: Vec<(&'static str, Vec<usize>, i32, i32)>,
    bits: usize,
    action_names: Vec<String>,
}

impl Form {
    fn of<O: Observed>(game: &O) -> Self {
        let Layout { shape, parts } = game.layout();
        let parts = parts
            .into_iter()
            .map(|part| (part.name, part.shape, *part.range.start(), *part.range.end()));
        Self {
            shape,
            parts: parts.collect(),
            bits: 8 * size_of::<O::Number>(),
            action_names: game.action_names(),
        }
    }
}

/// Room for one observation and its mask, from which each step copies new arrays.
#[derive(Clone)]
struct Frame<N> {
    shape: Vec<usize>,
    observation: Vec<N>,
    mask: Vec<i8>,
}

impl<N: Element + Copy + Default> Frame<N> {
    fn of(game: &impl Observed<Number = N>) -> Self {
        let layout = game.layout();
        Self {
            observation: vec![N::default(); layout.size()],
            shape: layout.shape,
            mask: vec![0; game.action_count()],
        }
    }

    fn arrays<'py>(&self, py: Python<'py>) -> Arrays<'py> {
        let view = ArrayViewD::from_shape(&self.shape[..], &self.observation)
            .expect("it was made to this shape");
        let observation: Bound<'_, PyArrayDyn<N>> = view.to_pyarray(py);
        (observation.into_any(), self.mask.to_pyarray(py).into_any())
    }
}

/// An observation and its mask.
type Arrays<'py> = (Bound<'py, PyAny>, Bound<'py, PyAny>);
