//! JSON as people type it, in which every value knows its place in the file.
//!
//! Values are parsed when asked for and no tree is built, so memory stays near the file's size.

mod object;
mod tidy;
mod value;

pub use object::JsonObject;
use serde_json::value::RawValue;
pub use value::Json;

use crate::{Diagnostic, Excerpt, Source};

/// A JSON text that may have `#` comments, any kind of quotes and trailing commas.
#[derive(Debug)]
pub struct JsonDocument<'a> {
    written: Excerpt<'a>,
    /// Strict JSON, with everything at the same byte offset as in `written`.
    strict: String,
}

impl<'a> JsonDocument<'a> {
    /// Takes `written` as JSON.
    ///
    /// # Errors
    ///
    /// If it is nested too deeply or a quote is not closed.
    pub fn new(written: Excerpt<'a>) -> Result<Self, Diagnostic> {
        Ok(Self { written, strict: tidy::to_strict(written)? })
    }

    /// Takes a whole file as JSON, apart from a title above it.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new).
    pub fn below_title(source: &'a Source) -> Result<Self, Diagnostic> {
        Self::new(source.below_title(|line| !line.starts_with(['{', '['])))
    }

    /// The outermost value.
    ///
    /// # Errors
    ///
    /// At the first mistake of syntax.
    pub fn root(&self) -> Result<Json<'_>, Diagnostic> {
        match serde_json::from_str::<&RawValue>(&self.strict) {
            Ok(raw) => Ok(Json::new(self, raw)),
            Err(error) => Err(self.syntax_error(&error)),
        }
    }

    fn syntax_error(&self, error: &serde_json::Error) -> Diagnostic {
        if error.is_eof() {
            return self.written.end().error("the JSON ends too soon").help("close every [ and {");
        }
        let lines_above = self.strict.split_inclusive('\n').take(error.line().saturating_sub(1));
        let byte = lines_above.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        let text = self.written.text();
        let start = (0..=byte).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        self.written
            .slice(start..start)
            .error(format!("this is not valid JSON: {cause}"))
            .help("put names in quotes, a colon after each key and a comma between items")
    }

    fn place_of(&self, raw: &RawValue) -> Excerpt<'a> {
        let text = self.written.text();
        let mut start = raw.get().as_ptr().addr() - self.strict.as_ptr().addr();
        let mut end = start + raw.get().len();
        // A curly quote is wider than the straight one that stands in for it.
        while !text.is_char_boundary(start) {
            start -= 1;
        }
        while !text.is_char_boundary(end) {
            end += 1;
        }
        self.written.slice(start..end)
    }
}
