//! The JSON in a pickle, and in a record.

use std::fmt::Display;

use parlour_text::harmless;
use pyo3::prelude::*;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use crate::arguments::{Value, value_error};

/// Users keep pickles, so a change of form needs a new number, and a sample in `tests/compat`.
const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Pickled<G> {
    format: u64,
    game: G,
}

pub(super) fn pickle(game: impl Serialize) -> PyResult<String> {
    json(Pickled { format: FORMAT, game })
}

pub(super) fn unpickle<G: DeserializeOwned>(state: &Value<'_>) -> PyResult<G> {
    let text: String = state.extract().map_err(|_| damaged("it holds no text"))?;
    match serde_json::from_str::<Pickled<IgnoredAny>>(&text).map_err(damaged)?.format {
        FORMAT => Ok(serde_json::from_str::<Pickled<G>>(&text).map_err(damaged)?.game),
        0 => Err(damaged("there is no format 0")),
        newer => Err(value_error(format!(
            "the pickled game has format {newer}, and this release reads format {FORMAT}: \
             upgrade parlour"
        ))),
    }
}

pub(super) fn damaged(cause: impl Display) -> PyErr {
    value_error(format!("the pickled game is damaged: {}", harmless(&cause.to_string())))
}

pub(super) fn json(value: impl Serialize) -> PyResult<String> {
    serde_json::to_string(&value).map_err(value_error)
}

/// It is still to be replayed.
pub(super) fn record<R: DeserializeOwned>(game: &str, text: &str) -> PyResult<R> {
    serde_json::from_str(text).map_err(|error| {
        value_error(format!("this is not a record of {game}: {}", harmless(&error.to_string())))
    })
}
