use std::path::Path;

use parlour_files::{Diagnostic, Source};
use parlour_rng::Seed;

use crate::warn;

/// Reads a file with `parse`, and shows its warnings whether or not that succeeds.
///
/// # Errors
///
/// If the file cannot be read or `parse` rejects it.
pub fn read_file<T>(
    path: &Path,
    parse: impl FnOnce(&Source) -> Result<T, Diagnostic>,
) -> Result<T, Diagnostic> {
    let source = Source::read(path)?;
    let parsed = parse(&source);
    source.take_warnings().iter().for_each(warn);
    parsed
}

/// The user's seed, or a fresh one from the system.
pub fn seed_or_fresh(given: Option<Seed>) -> Seed {
    given.unwrap_or_else(|| Seed::new(rand::random()))
}
