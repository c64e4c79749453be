//! The module `parlour._native`. It converts types, and holds no rule.
//!
//! `python/parlour` has the public API around it, and `python/parlour/_native.pyi` its types.
//!
//! This crate is internal to Parlour and may change in any release.

#![cfg(feature = "python")]

mod arguments;
mod games;
mod learning;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    games::add_to(module)?;
    learning::add_to(module)
}
