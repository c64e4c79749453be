//! Reads Python's values, and says in plain words what is wrong with them.

use std::fmt::Display;
use std::ops::RangeInclusive;

use battleship_core::{Naming, RuleOptions, Rules, Size};
use minefield_core::Level;
use parlour_rng::Seed;
use parlour_text::{listed, quoted};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyString};
use sheriff_core::Edition;

pub(crate) type Value<'py> = Bound<'py, PyAny>;

const RULE_OPTIONS: [&str; 6] = ["size", "ships", "touch", "again", "names", "salvo"];
/// Far more than any list of ships or players.
const LONGEST_LIST: usize = 100;
const LONGEST_QUOTE: usize = 40;

pub(crate) fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// `what` is as in "rounds must be a whole number".
fn wrong_type(what: impl Display, value: &Value<'_>) -> PyErr {
    PyTypeError::new_err(format!("{what}, not {}", shown(value)))
}

fn shown(value: &Value<'_>) -> String {
    let text = value.repr().map_or_else(|_| "that".to_owned(), |text| text.to_string());
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text,
    }
}

/// Python's or numpy's, but not a `bool` or a `float`.
#[inline]
pub(crate) fn whole(name: &str, value: &Value<'_>, range: RangeInclusive<u64>) -> PyResult<u64> {
    let is_bool = value.is_instance_of::<PyBool>();
    if let Ok(number) = value.extract()
        && range.contains(&number)
        && !is_bool
    {
        return Ok(number);
    }
    let what = format!("{name} must be a whole number from {} to {}", range.start(), range.end());
    if is_bool || value.call_method0("__index__").is_err() {
        return Err(wrong_type(what, value));
    }
    Err(value_error(format!("{what}, not {}", shown(value))))
}

#[inline]
pub(crate) fn count(
    name: &str,
    value: &Value<'_>,
    range: RangeInclusive<usize>,
) -> PyResult<usize> {
    whole(name, value, *range.start() as u64..=*range.end() as u64).map(|number| number as usize)
}

pub(crate) fn seed(name: &str, value: &Value<'_>) -> PyResult<Seed> {
    whole(name, value, 0..=u64::MAX).map(Seed::new)
}

/// Nothing, if the value is `None`.
pub(crate) fn optional<'py, T>(
    value: &Value<'py>,
    read: impl FnOnce(&Value<'py>) -> PyResult<T>,
) -> PyResult<Option<T>> {
    (!value.is_none()).then(|| read(value)).transpose()
}

/// One of some `known` names, which `find` looks up.
pub(crate) fn named<T>(
    name: &str,
    value: &Value<'_>,
    known: impl IntoIterator<Item: Display>,
    find: impl FnOnce(&str) -> Option<T>,
) -> PyResult<T> {
    let what = || {
        format!("{name} must be {}", listed(known.into_iter().map(|it| format!("\"{it}\"")), "or"))
    };
    let Ok(text) = value.extract::<String>() else { return Err(wrong_type(what(), value)) };
    find(text.trim()).ok_or_else(|| value_error(format!("{}, not {}", what(), quoted(&text))))
}

/// The items of a list or a tuple, or the parts of a text between its commas.
pub(crate) fn items<'py>(name: &str, value: &Value<'py>) -> PyResult<Vec<Value<'py>>> {
    let parts = if value.is_instance_of::<PyString>() {
        value.call_method1("split", (",",))?
    } else {
        value.clone()
    };
    let items =
        parts.try_iter().map_err(|_| wrong_type(format!("{name} must be a list"), value))?;
    let items: Vec<_> = items.take(LONGEST_LIST + 1).collect::<PyResult<_>>()?;
    if items.len() > LONGEST_LIST {
        Err(value_error(format!("{name} has too many items")))
    } else {
        Ok(items)
    }
}

/// `True` or `False`, or the command line's `"yes"` or `"no"`.
pub(crate) fn yes_or_no(name: &str, value: &Value<'_>) -> PyResult<bool> {
    match value.extract::<String>().as_deref() {
        Ok("yes") => Ok(true),
        Ok("no") => Ok(false),
        _ => {
            value.extract().map_err(|_| wrong_type(format!("{name} must be True or False"), value))
        }
    }
}

/// A Battleship preset, changed by keyword arguments.
pub(crate) fn rules(preset: &Value<'_>, changes: Option<&Bound<'_, PyDict>>) -> PyResult<Rules> {
    let presets = Rules::ALL.iter().filter(|rules| rules.has_turns());
    let preset =
        named("rules", preset, presets, |name| Rules::from_name(name).filter(Rules::has_turns))?;
    let mut options = RuleOptions::default();
    for (key, value) in changes.into_iter().flatten() {
        let (key, value) = (key.to_string(), &value);
        match key.as_str() {
            "size" => options.size = optional(value, size)?,
            "ships" => options.ships = optional(value, lengths)?,
            "touch" => options.touch = optional(value, |value| yes_or_no(&key, value))?,
            "again" => options.again = optional(value, |value| yes_or_no(&key, value))?,
            "salvo" => {
                options.salvo =
                    optional(value, |value| yes_or_no(&key, value))?.filter(|&salvo| salvo)
            }
            "names" => {
                options.names = optional(value, |value| {
                    named(&key, value, Naming::ALL.map(Naming::name), Naming::from_name)
                })?
            }
            _ => {
                let known = listed(RULE_OPTIONS, "and");
                return Err(PyTypeError::new_err(format!(
                    "there is no rule option {}: they are {known}",
                    quoted(&key)
                )));
            }
        }
    }
    preset.with(&options).map_err(value_error)
}

/// `"8x10"`, `(8, 10)` or `8`.
fn size(value: &Value<'_>) -> PyResult<Size> {
    if let Ok(text) = value.extract::<String>() {
        return text.parse().map_err(value_error);
    }
    let side = |side| count("a side of the board", side, Size::SHORTEST_SIDE..=Size::LONGEST_SIDE);
    match items("size", value).as_deref() {
        Ok([columns, rows]) => Size::new(side(columns)?, side(rows)?),
        Ok(_) => return Err(wrong_type("size must be as in \"8x8\" or (8, 8)", value)),
        Err(_) => Size::new(side(value)?, side(value)?),
    }
    .map_err(value_error)
}

fn lengths(value: &Value<'_>) -> PyResult<Vec<usize>> {
    let length = |item: &Value<'_>| {
        let written = item.extract::<String>().ok().and_then(|text| text.trim().parse().ok());
        written.map_or_else(|| count("a ship's length", item, 1..=Size::LONGEST_SIDE), Ok)
    };
    items("ships", value)?.iter().map(length).collect()
}

pub(crate) fn battleship_bot(value: &Value<'_>) -> PyResult<battleship_core::Strategy> {
    named("a bot", value, battleship_core::Strategy::ALL, battleship_core::Strategy::from_name)
}

pub(crate) fn sheriff_bot(value: &Value<'_>) -> PyResult<sheriff_core::Strategy> {
    named("a bot", value, sheriff_core::Strategy::ALL, sheriff_core::Strategy::from_name)
}

/// Mined-Out has only one.
pub(crate) fn minedout_bot(value: &Value<'_>) -> PyResult<()> {
    named("a bot", value, ["prover"], |name| name.eq_ignore_ascii_case("prover").then_some(()))
}

/// The year, as a number or as text.
pub(crate) fn edition(value: &Value<'_>) -> PyResult<Edition> {
    let edition = value.str()?.to_string().parse().ok().and_then(Edition::from_year);
    edition.ok_or_else(|| {
        value_error(format!("edition must be {}, not {}", listed(Edition::ALL, "or"), shown(value)))
    })
}

/// The edition decides how many there may be, so this only rules out nonsense.
pub(crate) fn rounds(value: &Value<'_>) -> PyResult<Option<usize>> {
    optional(value, |value| count("rounds", value, 1..=LONGEST_LIST))
}

pub(crate) fn level(value: &Value<'_>) -> PyResult<Level> {
    let number = whole("level", value, 1..=u32::MAX.into())?;
    Ok(Level::new(number as u32).unwrap_or(Level::FIRST))
}
