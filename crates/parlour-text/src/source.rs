use std::cell::{Cell, RefCell};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::normalise::{normalise, tidy};
use crate::{Diagnostic, Excerpt, NotText, decode};

/// Placing a warning takes a pass over the text, so later ones are only counted.
const MAX_WARNINGS: usize = 10;

/// The most that is read of one input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct SizeLimit {
    mebibytes: u64,
}

impl SizeLimit {
    const INPUT: Self = Self { mebibytes: 16 };
    /// A record spells out what its input may abbreviate: the card `0,` grows up to fivefold.
    pub(crate) const RECORD: Self = Self { mebibytes: Self::INPUT.mebibytes * 6 };

    pub(crate) const fn bytes(self) -> u64 {
        self.mebibytes << 20
    }

    /// Stops one byte past the limit, so that an endless stream is refused too.
    pub(crate) fn read(self, input: impl Read) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        input.take(self.bytes() + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// A decoded input file, and the warnings that reading it has raised.
#[derive(Debug)]
pub struct Source {
    name: String,
    text: String,
    /// The line of the file on which the text starts.
    pub(crate) first_line: usize,
    warnings: RefCell<Vec<Diagnostic>>,
    warnings_not_kept: Cell<usize>,
}

impl Source {
    /// Reads a file, or standard input if `path` is `-`.
    ///
    /// # Errors
    ///
    /// If it cannot be read, is over 16 MiB, is not text, or holds only blanks and comments.
    pub fn read(path: &Path) -> Result<Self, Diagnostic> {
        Self::read_even_if_empty(path)?.unless_empty()
    }

    /// [`read`](Self::read), for a list that may have no entries yet.
    ///
    /// # Errors
    ///
    /// If it cannot be read, is over 16 MiB or is not text.
    pub fn read_even_if_empty(path: &Path) -> Result<Self, Diagnostic> {
        let name = Self::name_of(path);
        let bytes = open(path)
            .and_then(|input| SizeLimit::INPUT.read(input))
            .map_err(|error| cannot_read(&name, &error))?;
        Self::decoded(SizeLimit::INPUT, &name, &bytes)
    }

    pub(crate) fn name_of(path: &Path) -> String {
        if path == Path::new("-") { "<stdin>".to_owned() } else { path.display().to_string() }
    }

    pub(crate) fn starting_at_line(self, first_line: usize) -> Self {
        Self { first_line, ..self }
    }

    /// Decodes bytes that messages will call `name`.
    ///
    /// # Errors
    ///
    /// If they are over 16 MiB, are not text, or hold only blanks and comments.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        Self::within(SizeLimit::INPUT, name, bytes)
    }

    pub(crate) fn within(limit: SizeLimit, name: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        Self::decoded(limit, name, bytes)?.unless_empty()
    }

    fn decoded(limit: SizeLimit, name: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        if bytes.len() as u64 > limit.bytes() {
            let cause = format!("the input is larger than the limit of {} MiB", limit.mebibytes);
            return Err(Diagnostic::about(name, cause).help("check that this is the right file"));
        }
        Self::new(limit, name, decode(bytes))
    }

    /// A record that has been decoded already, as a browser does with a file.
    ///
    /// # Errors
    ///
    /// If it is not text, or holds only blanks and comments.
    pub fn of_record(name: &str, text: &str) -> Result<Self, Diagnostic> {
        Self::new(SizeLimit::RECORD, name, tidy(text))?.unless_empty()
    }

    fn new(
        limit: SizeLimit,
        name: &str,
        text: Result<String, NotText>,
    ) -> Result<Self, Diagnostic> {
        let text = text.map_err(|error| {
            Diagnostic::about(name, error).help("save it as plain text in UTF-8")
        })?;
        // A record is written by a program, and its names must stay as they are.
        let text = if limit == SizeLimit::RECORD { text } else { normalise(text) };
        let text = if text.split('\n').any(is_wrapping) { without_wrapping(&text) } else { text };
        Ok(Self {
            name: name.to_owned(),
            text,
            first_line: 1,
            warnings: RefCell::default(),
            warnings_not_kept: Cell::new(0),
        })
    }

    fn unless_empty(self) -> Result<Self, Diagnostic> {
        if self.all().lines().next().is_some() {
            Ok(self)
        } else if self.text.trim().is_empty() {
            Err(self.error("the file is empty"))
        } else {
            Err(self.error("the file is empty apart from comments"))
        }
    }

    /// What messages call this file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The whole text.
    pub fn all(&self) -> Excerpt<'_> {
        Excerpt::new(self, &self.text)
    }

    /// The whole text [below its titles](Excerpt::below_title).
    pub fn below_title(&self, is_title: impl Fn(&str) -> bool) -> Excerpt<'_> {
        self.all().below_title(|line| is_title(line.text()))
    }

    /// An error about the file as a whole.
    pub fn error(&self, cause: impl ToString) -> Diagnostic {
        Diagnostic::about(&self.name, cause)
    }

    /// Notes something that was skipped.
    pub fn warn(&self, warning: impl FnOnce() -> Diagnostic) {
        let mut warnings = self.warnings.borrow_mut();
        if warnings.len() < MAX_WARNINGS {
            warnings.push(warning());
        } else {
            self.warnings_not_kept.update(|count| count + 1);
        }
    }

    /// Tries a reading, and forgets the warnings that it raises.
    pub fn quietly<T>(&self, read: impl FnOnce() -> T) -> T {
        let (kept, not_kept) = (self.warnings.borrow().len(), self.warnings_not_kept.get());
        let found = read();
        self.warnings.borrow_mut().truncate(kept);
        self.warnings_not_kept.set(not_kept);
        found
    }

    /// The warnings raised since the last call.
    pub fn take_warnings(&self) -> Vec<Diagnostic> {
        let mut warnings = self.warnings.take();
        match self.warnings_not_kept.take() {
            0 => {}
            more => warnings.push(self.error(format!("{more} more skipped in the same way"))),
        }
        warnings
    }
}

/// A code fence from a chat or a web page, or a spreadsheet's note of its separator.
fn is_wrapping(line: &str) -> bool {
    let is_fence = line
        .trim()
        .strip_prefix("```")
        .is_some_and(|language| language.chars().all(char::is_alphabetic));
    is_fence || matches!(line, "sep=," | "sep=;")
}

/// The lines stay, so that the others keep their numbers.
fn without_wrapping(text: &str) -> String {
    text.split('\n').flat_map(|line| [if is_wrapping(line) { "" } else { line }, "\n"]).collect()
}

pub(crate) fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

pub(crate) fn cannot_read(name: &str, error: &io::Error) -> Diagnostic {
    Diagnostic::about(name, format!("cannot read it: {error}"))
}
