use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command};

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
