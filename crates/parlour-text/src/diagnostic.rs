use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::harmless;

/// How much of a long line is shown before a mistake, of the mistake, and after it.
const SHOWN_CHARACTERS: usize = 22;

/// What is wrong with a file, where, and how to mend it.
#[derive(Debug)]
pub struct Diagnostic {
    file: String,
    cause: String,
    place: Option<Box<Place>>,
    help: Vec<String>,
    /// Whether the help is all that is needed, whatever a reader would add.
    is_help_final: bool,
}

#[derive(Debug)]
struct Place {
    line: usize,
    /// In characters, as an editor counts.
    column: usize,
    shown: String,
    marked: Range<usize>,
}

impl Diagnostic {
    /// An error about a file as a whole.
    pub fn about(file: &str, cause: impl ToString) -> Self {
        Self {
            file: file.to_owned(),
            cause: cause.to_string(),
            place: None,
            help: Vec::new(),
            is_help_final: false,
        }
    }

    pub(crate) fn pointing_at(self, text: &str, first_line: usize, range: Range<usize>) -> Self {
        let above = &text[..range.start];
        let before = above.rsplit('\n').next().unwrap_or_default();
        let rest = text[range.start..].split('\n').next().unwrap_or_default();
        let (mistake, after) = rest.split_at(range.len().min(rest.len()));

        let mut shown = tail(before);
        let start = shown.len();
        shown += &head(mistake);
        let marked = start..shown.len();
        shown += &head(after);
        let place = Place {
            line: first_line + above.matches('\n').count(),
            column: before.chars().count() + 1,
            shown,
            marked,
        };
        Self { place: Some(Box::new(place)), ..self }
    }

    /// What is wrong, without the place.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// Adds a way to mend it.
    #[must_use]
    pub fn help(mut self, mend: impl ToString) -> Self {
        if !self.is_help_final {
            self.help.push(mend.to_string());
        }
        self
    }

    /// Gives the way to mend it, in place of any earlier advice.
    #[must_use]
    pub fn only_help(self, mend: impl ToString) -> Self {
        if self.is_help_final { self } else { Self { help: vec![mend.to_string()], ..self } }
    }

    pub(crate) fn with_final_help(self, mend: &str) -> Self {
        Self { is_help_final: true, ..self.only_help(mend) }
    }
}

fn head(text: &str) -> String {
    match text.char_indices().nth(SHOWN_CHARACTERS) {
        Some((cut, _)) => visible(&text[..cut]) + "...",
        None => visible(text),
    }
}

fn tail(text: &str) -> String {
    match text.char_indices().nth_back(SHOWN_CHARACTERS) {
        Some((cut, _)) if cut > 0 => "...".to_owned() + &visible(&text[cut..]),
        _ => visible(text),
    }
}

fn visible(text: &str) -> String {
    harmless(&text.replace('\t', " "))
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", harmless(&self.file))?;
        if let Some(place) = &self.place {
            write!(f, ":{}:{}", place.line, place.column)?;
        }
        write!(f, ": {}", harmless(&self.cause))?;
        if let Some(place) = &self.place {
            let snippet = Snippet::source(&place.shown)
                .line_start(place.line)
                .annotation(AnnotationKind::Primary.span(place.marked.clone()));
            let report = [Group::with_level(Level::ERROR).element(snippet)];
            write!(f, "\n{}", Renderer::plain().render(&report).trim_end())?;
        }
        for help in &self.help {
            write!(f, "\nhelp: {}", harmless(help))?;
        }
        Ok(())
    }
}

impl std::error::Error for Diagnostic {}
