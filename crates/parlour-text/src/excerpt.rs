use std::slice::SliceIndex;

use crate::{Diagnostic, Source};

/// Room for a title, a subtitle and a row of column names.
const MAX_TITLE_LINES: usize = 3;

/// A piece of a [`Source`] that remembers where it stands, so that errors can point at it.
#[derive(Clone, Copy, Debug)]
pub struct Excerpt<'a> {
    source: &'a Source,
    /// Always a slice of the source's text: its address is its place.
    text: &'a str,
}

impl<'a> Excerpt<'a> {
    pub(crate) fn new(source: &'a Source, text: &'a str) -> Self {
        Self { source, text }
    }

    /// The text itself.
    pub fn text(self) -> &'a str {
        self.text
    }

    /// The file that this is a piece of.
    pub fn source(self) -> &'a Source {
        self.source
    }

    /// A part of this excerpt, by byte offsets into [`text`](Self::text).
    #[must_use]
    pub fn slice(self, range: impl SliceIndex<str, Output = str>) -> Self {
        self.with(&self.text[range])
    }

    /// Everything from the start of this excerpt to the end of a later one.
    #[must_use]
    pub fn through(self, last: Self) -> Self {
        self.source.all().slice(self.offset()..last.offset() + last.text.len())
    }

    /// What follows one of this excerpt's parts.
    #[must_use]
    pub fn after(self, part: Self) -> Self {
        self.slice(part.offset() + part.text.len() - self.offset()..)
    }

    /// The parts between the characters that `divides` picks, empty ones too.
    pub fn split(self, divides: impl FnMut(char) -> bool) -> impl Iterator<Item = Self> {
        self.text.split(divides).map(move |part| self.with(part))
    }

    /// Without the characters at either end that `is_padding` picks.
    #[must_use]
    pub fn trim(self, is_padding: impl Fn(char) -> bool) -> Self {
        self.with(self.text.trim_matches(is_padding))
    }

    /// The text from the first line that is no title. Each title is noted in a warning.
    ///
    /// If only titles come, nothing is skipped, so that the reader reports the first line.
    #[must_use]
    pub fn below_title(self, is_title: impl Fn(Self) -> bool) -> Self {
        let mut rows = self.rows().take(MAX_TITLE_LINES + 1);
        let Some(data) = rows.find(|&row| !is_title(row)) else { return self };
        let start = data.offset() - self.offset();
        for title in self.slice(..start).rows() {
            self.source.warn(|| {
                title
                    .error("skipped this line as a title")
                    .help("start it with # to make it a comment")
            });
        }
        self.slice(start..)
    }

    /// The place just after the last thing written here, for reporting what is missing.
    #[must_use]
    pub fn end(self) -> Self {
        let last = self.lines().last().unwrap_or(self);
        last.slice(last.text.len()..)
    }

    /// The lines that say something, without `#` comments and outer spaces.
    pub fn lines(self) -> impl Iterator<Item = Self> {
        self.text
            .split('\n')
            .map(|line| line.split_once('#').map_or(line, |(data, _)| data).trim())
            .filter(|line| !line.is_empty())
            .map(move |line| self.with(line))
    }

    /// The [`lines`](Self::lines) but for a spreadsheet's empty rows, which it saves as separators.
    pub fn rows(self) -> impl Iterator<Item = Self> {
        self.lines().filter(|line| line.words(&[',', ';']).next().is_some())
    }

    /// The words of [`lines`](Self::lines), split at spaces, quotes and the given separators.
    pub fn words(self, separators: &'static [char]) -> impl Iterator<Item = Self> {
        let splits = move |c: char| c.is_whitespace() || is_quote(c) || separators.contains(&c);
        self.lines()
            .flat_map(move |line| line.text.split(splits))
            .filter(|word| !word.is_empty())
            .map(move |word| self.with(word))
    }

    /// An error that points here.
    pub fn error(self, cause: impl ToString) -> Diagnostic {
        let range = self.offset()..self.offset() + self.text.len();
        self.source.error(cause).pointing_at(self.source.all().text, self.source.first_line, range)
    }

    pub(crate) fn offset(self) -> usize {
        self.text.as_ptr().addr() - self.source.all().text.as_ptr().addr()
    }

    fn with(self, text: &'a str) -> Self {
        Self { text, ..self }
    }
}

pub(crate) const SINGLE_QUOTES: [char; 4] = ['\'', '‘', '’', '‚'];
pub(crate) const DOUBLE_QUOTES: [char; 4] = ['"', '“', '”', '„'];

pub(crate) fn is_quote(character: char) -> bool {
    SINGLE_QUOTES.contains(&character) || DOUBLE_QUOTES.contains(&character)
}
