//! What a command takes in: files, seeds, and names from a list.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command};
use parlour_rng::Seed;
use parlour_text::{Diagnostic, Source};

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
    parse_and_warn(&Source::read(path)?, parse)
}

/// [`read_file`], for a list that may have no entries yet.
///
/// # Errors
///
/// The same, but for an empty file.
pub fn read_list<T>(
    path: &Path,
    parse: impl FnOnce(&Source) -> Result<T, Diagnostic>,
) -> Result<T, Diagnostic> {
    parse_and_warn(&Source::read_even_if_empty(path)?, parse)
}

/// Which record to read.
#[derive(Debug, clap::Args)]
pub struct RecordArgs {
    /// A record as --json prints it, or a file from --records; - is standard input
    record: PathBuf,
    /// Which game of a file from --records, counted from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    game: Option<u64>,
}

impl RecordArgs {
    /// Reads the record as [`read_file`] would.
    ///
    /// # Errors
    ///
    /// If it cannot be found or read, or `parse` rejects it.
    pub fn read<T>(
        &self,
        parse: impl FnOnce(&Source) -> Result<T, Diagnostic>,
    ) -> Result<T, Diagnostic> {
        parse_and_warn(&Source::read_record(&self.record, self.game)?, parse)
    }
}

fn parse_and_warn<T>(
    source: &Source,
    parse: impl FnOnce(&Source) -> Result<T, Diagnostic>,
) -> Result<T, Diagnostic> {
    let parsed = parse(source);
    source.take_warnings().iter().for_each(warn);
    parsed
}

/// The files that `paths` name. On Windows no shell expands `*` and `?`, so that happens here.
///
/// A pattern that matches nothing stays as it is, for the reader to report.
pub fn expand_wildcards(paths: &[PathBuf]) -> Vec<PathBuf> {
    paths.iter().flat_map(|path| matches_of(path).unwrap_or_else(|| vec![path.clone()])).collect()
}

fn matches_of(path: &Path) -> Option<Vec<PathBuf>> {
    let pattern = path.to_str().filter(|text| text.contains(['*', '?']) && !path.exists())?;
    // Windows has no character classes, and its file names often have brackets.
    let pattern = pattern.replace('[', "[[]");
    let options = glob::MatchOptions { case_sensitive: !cfg!(windows), ..Default::default() };
    let matches: Vec<PathBuf> = glob::glob_with(&pattern, options).ok()?.flatten().collect();
    (!matches.is_empty()).then_some(matches)
}

/// The user's seed, or a fresh one from the system.
pub fn seed_or_fresh(given: Option<Seed>) -> Seed {
    given.unwrap_or_else(|| Seed::new(rand::random()))
}

/// A value parser whose usual values are listed in help, man pages and completions.
///
/// Unlike clap's own list of values, it leaves the checking and its message to `parser`.
#[derive(Clone, Debug)]
pub struct Choices<P> {
    names: Vec<String>,
    parser: P,
}

impl<P> Choices<P> {
    /// Offers the names of `values`, and accepts whatever `parser` does.
    pub fn new(values: impl IntoIterator<Item: ToString>, parser: P) -> Self {
        Self { names: values.into_iter().map(|value| value.to_string()).collect(), parser }
    }
}

impl<P: TypedValueParser> TypedValueParser for Choices<P> {
    type Value = P::Value;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        self.parser.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.names.iter().map(PossibleValue::new)))
    }
}
