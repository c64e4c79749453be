//! One ship as a line describes it: a name, cells, a heading and a length, in any order.

use battleship_core::{Cell, Rules};
use parlour_text::{Diagnostic, Excerpt, quoted};

use super::words::{Heading, is_filler, is_kind, kind_named};
use crate::entries::point_at;
use crate::notation::{self, atoms};

const PUNCTUATION: &str = ".:=|/()[]{}<>*•→…_";
/// Far more than a ship needs.
const MOST_WORDS: usize = 40;

/// How to take `H 4` after a cell that is also written apart, as in `H 1 H 4`, or in `H1H4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SecondPair {
    Cell,
    HeadingAndLength,
}

#[derive(Clone, Debug)]
pub(super) struct Description<'a> {
    pub(super) line: Excerpt<'a>,
    pub(super) name: Option<Excerpt<'a>>,
    pub(super) cells: Vec<Cell>,
    pub(super) heading: Option<Heading>,
    pub(super) length: Option<usize>,
    /// A number straight after the name is a length, or tells two of a kind apart.
    pub(super) after_name: Option<usize>,
}

impl<'a> Description<'a> {
    pub(super) fn blank(line: Excerpt<'a>) -> Self {
        Self { line, name: None, cells: Vec::new(), heading: None, length: None, after_name: None }
    }

    pub(super) fn read(line: Excerpt<'a>, second: SecondPair) -> Result<Self, Diagnostic> {
        let mut description = Self::blank(line);
        description.add(without_numbering(line), second)?;
        Ok(description)
    }

    /// Takes in every word of `text`.
    pub(super) fn add(&mut self, text: Excerpt<'a>, second: SecondPair) -> Result<(), Diagnostic> {
        let words: Vec<Excerpt<'a>> = atoms(text.text())
            .filter(|atom| !PUNCTUATION.contains(atom.text))
            .take(MOST_WORDS)
            .map(|atom| text.slice(atom.place))
            .collect();
        if let Some(&last) = words.get(MOST_WORDS - 1) {
            return Err(unexpected(last));
        }
        let has_joined_cell = words.windows(2).any(|pair| is_joined_cell(pair[0], pair[1]));
        let is_one_word = !text.text().contains(|c: char| !c.is_alphanumeric());
        let starts_cell = |letter: Excerpt<'_>, number: Excerpt<'_>, is_first: bool| {
            let is_column = notation::cell(&format!("{}1", letter.text())).is_ok();
            let is_heading = Heading::named(letter.text()).is_some();
            let is_expected =
                is_first || (is_column && (second == SecondPair::Cell || !is_heading));
            if is_joined_cell(letter, number) {
                // In `B1H4` nothing sets the parts off, so being joined says nothing.
                is_expected || !(is_one_word && is_heading)
            } else {
                !has_joined_cell && is_letter(letter) && is_number(number) && is_expected
            }
        };

        let (mut rest, mut late_letters) = (&words[..], Vec::new());
        while let [word, after @ ..] = rest {
            let (word, next) = (*word, after.first().copied());
            rest = after;
            if let Some(row) = next.filter(|&row| starts_cell(word, row, self.cells.is_empty())) {
                self.cells.push(cell(word.through(row))?);
                rest = &after[1..];
            } else if is_number(word) && self.length.is_none() {
                self.length = Some(word.text().parse().map_err(|_| unexpected(word))?);
            } else if is_number(word) && self.cells.is_empty() {
                return Err(bare_numbers(text));
            } else if is_letter(word) {
                let names_it = self.cells.is_empty()
                    && self.name.is_none()
                    && (is_kind(word.text()) || Heading::named(word.text()).is_none());
                if names_it { self.name = Some(word) } else { late_letters.push(word) }
            } else if let Some(heading) =
                Heading::named(word.text()).filter(|_| self.heading.is_none())
            {
                self.heading = Some(heading);
            } else if word.text().eq_ignore_ascii_case("ship") && next.is_some_and(is_number) {
                rest = &after[1..];
            } else if !is_filler(word.text()) {
                rest = self.add_name(word, after)?;
            }
        }
        self.add_letters(late_letters)
    }

    /// Takes a name of one or two words, and gives back the words after it.
    fn add_name<'w>(
        &mut self,
        first: Excerpt<'a>,
        after: &'w [Excerpt<'a>],
    ) -> Result<&'w [Excerpt<'a>], Diagnostic> {
        if self.name.is_some() || !first.text().starts_with(char::is_alphabetic) {
            return Err(unexpected(first));
        }
        let (name, rest) = match after {
            [second, rest @ ..]
                if !is_number(*second) && is_kind(first.through(*second).text()) =>
            {
                (first.through(*second), rest)
            }
            _ => (first, after),
        };
        self.name = Some(name);
        match rest {
            [number, rest @ ..] if is_number(*number) => {
                self.after_name = Some(number.text().parse().map_err(|_| unexpected(*number))?);
                Ok(rest)
            }
            _ => Ok(rest),
        }
    }

    /// `D`, `R` and `S` are both kinds and headings, so they fill whatever the rest leaves open.
    fn add_letters(&mut self, mut letters: Vec<Excerpt<'a>>) -> Result<(), Diagnostic> {
        letters.sort_by_key(|letter| is_kind(letter.text()));
        for letter in letters {
            let needs_heading = self.heading.is_none() && self.cells.len() < 2;
            let may_be_name = self.name.is_none() && is_kind(letter.text());
            match Heading::named(letter.text()) {
                Some(heading) if needs_heading || (self.heading.is_none() && !may_be_name) => {
                    self.heading = Some(heading);
                }
                _ if may_be_name => self.name = Some(letter),
                _ if needs_heading => return Err(not_a_direction(letter)),
                _ => return Err(unexpected(letter)),
            }
        }
        Ok(())
    }

    /// Whether it says enough to place a ship, and no more.
    pub(super) fn is_whole(&self) -> bool {
        let is_boat = |name: Excerpt<'_>| {
            kind_named(name.text(), Rules::Standard).is_some_and(|kind| kind.length() == 1)
        };
        match self.cells.len() {
            0 => false,
            1 => self.heading.is_some() || self.name.is_some_and(is_boat),
            _ => self.is_straight(),
        }
    }

    pub(super) fn is_lone_cell(&self) -> bool {
        self.cells.len() == 1
            && self.name.is_none()
            && self.heading.is_none()
            && self.length.is_none()
    }
}

/// Without the `1.` or `1)` of a numbered list.
fn without_numbering(line: Excerpt<'_>) -> Excerpt<'_> {
    let rest = line.text().trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.starts_with(['.', ')']) { line.slice(line.text().len() - rest.len()..) } else { line }
}

fn cell(text: Excerpt<'_>) -> Result<Cell, Diagnostic> {
    notation::cell(text.text()).map_err(|mistake| point_at(mistake, text))
}

pub(super) fn is_letter(word: Excerpt<'_>) -> bool {
    word.text().parse().is_ok_and(|letter: char| letter.is_ascii_alphabetic())
}

fn is_number(word: Excerpt<'_>) -> bool {
    word.text().starts_with(|c: char| c.is_ascii_digit())
}

fn is_joined_cell(letter: Excerpt<'_>, number: Excerpt<'_>) -> bool {
    is_letter(letter) && is_number(number) && letter.through(number).text()[1..] == *number.text()
}

pub(super) fn not_a_direction(word: Excerpt<'_>) -> Diagnostic {
    point_at(notation::unknown_direction(word.text()), word)
}

pub(super) fn bare_numbers(text: Excerpt<'_>) -> Diagnostic {
    text.error("bare numbers do not say whether they count from 0 or 1, or by rows or columns")
        .help("write cells with a letter, as in B3")
}

fn unexpected(word: Excerpt<'_>) -> Diagnostic {
    word.error(format!("unexpected {}", quoted(word.text()))).help("write one ship a line")
}
