//! The games themselves. `python/parlour` gives each its public class, with the docstrings.

mod battleship;
mod minedout;
mod sheriff;
mod stored;

pub(crate) use battleship::{BattleshipGame, chances_of};
pub(crate) use minedout::MinedOutGame;
use parlour_rng::Rng;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::{PyClass, create_exception};
pub(crate) use sheriff::SheriffGame;

use crate::arguments::{self, Value};

create_exception!(
    parlour,
    IllegalMove,
    PyValueError,
    "A move that the game does not allow now. The game is as it was."
);

/// The seats that won, each seat's score, and a word for how it ended.
type Outcome = (Vec<usize>, Vec<i64>, &'static str);

pub(crate) fn add_to(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("IllegalMove", module.py().get_type::<IllegalMove>())?;
    module.add_function(wrap_pyfunction!(battleship::chances_after, module)?)?;
    module.add_class::<BattleshipGame>()?;
    module.add_class::<MinedOutGame>()?;
    module.add_class::<SheriffGame>()
}

/// The game that an environment was asked to go on with. `module` is where its public class is.
pub(crate) fn given<'py, G: PyClass>(module: &str, game: &Value<'py>) -> PyResult<PyRef<'py, G>> {
    let wrong = |_| PyTypeError::new_err(format!("the game must be a parlour.{module}.Game"));
    Ok(game.cast::<G>().map_err(wrong)?.try_borrow()?)
}

fn illegal(cause: impl ToString) -> PyErr {
    IllegalMove::new_err(cause.to_string())
}

/// A move of the right type that names nothing, such as a card that does not exist, is illegal too.
fn as_move<T>(py: Python<'_>, read: PyResult<T>) -> PyResult<T> {
    read.map_err(|error| {
        if error.is_instance_of::<PyValueError>(py) { illegal(error.value(py)) } else { error }
    })
}

/// `None` stands for the seat that is to move, or for the first once the game is over.
fn seat_index(seat: &Value<'_>, to_move: Option<usize>, players: usize) -> PyResult<usize> {
    let given = arguments::optional(seat, |seat| arguments::count("seat", seat, 0..=players - 1))?;
    Ok(given.or(to_move).unwrap_or(0))
}

/// A stream apart from the deal's, or the game's own seed would draw the true cards again.
fn sampling_rng(seed: &Value<'_>) -> PyResult<Rng> {
    const SAMPLING: u64 = u64::MAX - 1;
    Ok(Rng::new(arguments::seed("seed", seed)?.derive(SAMPLING)))
}

fn nobody_to_move() -> PyErr {
    PyValueError::new_err("the game is over, so there is no move to make")
}
