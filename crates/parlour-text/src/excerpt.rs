use std::iter;
use std::slice::SliceIndex;

use csv_core::{ReadFieldResult, ReaderBuilder};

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
                    .remark("skipped this line as a title")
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

    /// The rows of a spreadsheet that was saved with this separator, without empty ones and `#` comments.
    ///
    /// Each cell is without its quotes and outer spaces. Of a cell with several lines, the first is given.
    pub fn csv(self, separator: u8) -> impl Iterator<Item = Vec<Self>> {
        let mut reader = ReaderBuilder::new().delimiter(separator).comment(Some(b'#')).build();
        let mut rest = self;
        let next_row = move || {
            let (mut cells, mut in_comment) = (Vec::new(), false);
            loop {
                let (written, ends_row) = rest.next_cell(&mut reader)?;
                rest = rest.after(written);
                let cell = written.lines().next().unwrap_or(written.slice(..0));
                if !in_comment {
                    let cell = cell
                        .with(cell.text.strip_suffix(char::from(separator)).unwrap_or(cell.text));
                    cells.push(cell.trim(|c| c.is_whitespace() || is_quote(c)));
                }
                let last_line = written.text.rsplit('\n').next().unwrap_or_default();
                in_comment |= last_line.contains('#') && !last_line.starts_with('"');
                if ends_row {
                    return Some(cells);
                }
            }
        };
        iter::from_fn(next_row).filter(|cells| cells.iter().any(|cell| !cell.text.is_empty()))
    }

    /// The first cell as it is written, up to its separator, and whether its row ends there.
    fn next_cell(self, reader: &mut csv_core::Reader) -> Option<(Self, bool)> {
        let (mut length, mut unquoted) = (0, [0; 64]);
        loop {
            let (result, read, _) =
                reader.read_field(&self.text.as_bytes()[length..], &mut unquoted);
            length += read;
            match result {
                ReadFieldResult::Field { record_end } => {
                    return Some((self.slice(..length), record_end));
                }
                ReadFieldResult::End => return None,
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
            }
        }
    }

    /// An error that points here. If a byte on this line was not UTF-8, that is given as the cause.
    pub fn error(self, cause: impl ToString) -> Diagnostic {
        let all = self.source.all();
        let line_start = all.text[..self.offset()].rfind('\n').map_or(0, |end| end + 1);
        let data = all.text[line_start..].split(['\n', '#']).next().unwrap_or_default();
        match data.match_indices(char::REPLACEMENT_CHARACTER).next() {
            Some((_, stray)) => self
                .with(stray)
                .remark("this character is not UTF-8")
                .with_final_help("save the file as UTF-8"),
            None => self.remark(cause),
        }
    }

    /// A message that points here and blames nothing else.
    pub(crate) fn remark(self, cause: impl ToString) -> Diagnostic {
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
