//! One ship as a line describes it: a name, cells, a heading and a length, in any order.

use battleship_core::notation::{self, Mistake};
use battleship_core::{Cell, Direction, Rules, Ship, ShipKind, Size};
use parlour_text::{Diagnostic, Excerpt, counted, listed, quoted};

use crate::input::point_at;
use crate::input::words::{
    Heading, and_presets, is_filler, is_kind, is_letter, is_number, kind_named,
};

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
    pub(super) rules: Rules,
    pub(super) name: Option<Excerpt<'a>>,
    pub(super) cells: Vec<Cell>,
    pub(super) heading: Option<Heading>,
    pub(super) length: Option<usize>,
    /// A number straight after the name is a length, or tells two of a kind apart.
    pub(super) after_name: Option<usize>,
}

impl<'a> Description<'a> {
    pub(super) fn blank(line: Excerpt<'a>, rules: Rules) -> Self {
        Self {
            line,
            rules,
            name: None,
            cells: Vec::new(),
            heading: None,
            length: None,
            after_name: None,
        }
    }

    pub(super) fn read(
        line: Excerpt<'a>,
        second: SecondPair,
        rules: Rules,
    ) -> Result<Self, Diagnostic> {
        let mut description = Self::blank(line, rules);
        description.add(without_numbering(line), second)?;
        Ok(description)
    }

    /// Takes in every word of `text`.
    pub(super) fn add(&mut self, text: Excerpt<'a>, second: SecondPair) -> Result<(), Diagnostic> {
        let words = words_of(text)?;
        let style = CellStyle::of(text, &words, second, self.rules.size());
        let (mut rest, mut late_letters) = (&words[..], Vec::new());
        while let [word, after @ ..] = rest {
            let (word, next) = (*word, after.first().copied());
            rest = after;
            if let Some(row) = next.filter(|&row| style.is_cell(word, row, self.cells.is_empty())) {
                self.cells.push(cell(word.through(row), self.rules.size())?);
                rest = &after[1..];
            } else if is_number(word) && self.length.is_none() {
                self.length = Some(word.text().parse().map_err(|_| unexpected(word))?);
            } else if is_number(word) && self.cells.is_empty() {
                return Err(bare_numbers(text));
            } else if is_letter(word) {
                let names_it = self.cells.is_empty()
                    && self.name.is_none()
                    && (is_kind(word.text(), self.rules) || Heading::named(word.text()).is_none());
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
                if !is_number(*second) && is_kind(first.through(*second).text(), self.rules) =>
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
        letters.sort_by_key(|letter| is_kind(letter.text(), self.rules));
        for letter in letters {
            let needs_heading = self.heading.is_none() && self.cells.len() < 2;
            let may_be_name = self.name.is_none() && is_kind(letter.text(), self.rules);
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
            and_presets(self.rules)
                .filter_map(|rules| kind_named(name.text(), rules))
                .any(|kind| kind.length() == 1)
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

/// How one text writes its cells, which tells the cell `H4` from the heading `H` and the length 4.
struct CellStyle {
    /// As in `B1`, so that a letter and a number that stand apart are something else.
    joins_them: bool,
    /// As in `B1H4`, where nothing sets the parts off, so being joined says nothing.
    is_one_word: bool,
    second: SecondPair,
    size: Size,
}

impl CellStyle {
    fn of(text: Excerpt<'_>, words: &[Excerpt<'_>], second: SecondPair, size: Size) -> Self {
        Self {
            size,
            joins_them: words.windows(2).any(|pair| is_joined_cell(pair[0], pair[1])),
            is_one_word: text.text().chars().all(char::is_alphanumeric),
            second,
        }
    }

    fn is_cell(&self, letter: Excerpt<'_>, number: Excerpt<'_>, would_be_first: bool) -> bool {
        let is_column = notation::cell(&format!("{}1", letter.text()), self.size).is_ok();
        let is_heading = Heading::named(letter.text()).is_some();
        let is_expected =
            would_be_first || (is_column && (self.second == SecondPair::Cell || !is_heading));
        if is_joined_cell(letter, number) {
            is_expected || !(self.is_one_word && is_heading)
        } else {
            !self.joins_them && is_letter(letter) && is_number(number) && is_expected
        }
    }
}

fn words_of(text: Excerpt<'_>) -> Result<Vec<Excerpt<'_>>, Diagnostic> {
    let words = notation::words(text.text()).filter(|word| !PUNCTUATION.contains(word.text));
    let words = Vec::from_iter(words.take(MOST_WORDS + 1).map(|word| text.slice(word.place)));
    match words.get(MOST_WORDS) {
        Some(&one_too_many) => Err(unexpected(one_too_many)),
        None => Ok(words),
    }
}

/// Without the `1.` or `1)` of a numbered list.
fn without_numbering(line: Excerpt<'_>) -> Excerpt<'_> {
    let rest = line.text().trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.starts_with(['.', ')']) { line.slice(line.text().len() - rest.len()..) } else { line }
}

fn cell(text: Excerpt<'_>, size: Size) -> Result<Cell, Diagnostic> {
    notation::cell(text.text(), size).map_err(|mistake| point_at(mistake, text))
}

fn is_joined_cell(letter: Excerpt<'_>, number: Excerpt<'_>) -> bool {
    is_letter(letter) && is_number(number) && letter.through(number).text()[1..] == *number.text()
}

pub(super) fn not_a_direction(word: Excerpt<'_>) -> Diagnostic {
    point_at(Mistake::unknown_direction(word.text()), word)
}

fn bare_numbers(text: Excerpt<'_>) -> Diagnostic {
    text.error("bare numbers do not say whether they count from 0 or 1, or by rows or columns")
        .help("write cells with a letter, as in B3")
}

fn unexpected(word: Excerpt<'_>) -> Diagnostic {
    word.error(format!("unexpected {}", quoted(word.text()))).help("write one ship a line")
}

// From a description to the ship, if its parts agree.
impl Description<'_> {
    /// The kind that the name gives, if there is a name.
    pub(super) fn kind(&self) -> Result<Option<ShipKind>, Diagnostic> {
        let rules = self.rules;
        let Some(name) = self.name else { return Ok(None) };
        let kind = kind_named(name.text(), rules);
        kind.map(Some).ok_or_else(|| point_at(Mistake::unknown_kind(name.text(), rules), name))
    }

    /// The ship, which is of the `named` kind or else of the kind that `choose` gives for its length.
    pub(super) fn ship(
        &self,
        named: Option<ShipKind>,
        choose: impl FnOnce(usize) -> Option<ShipKind>,
    ) -> Result<Ship, Diagnostic> {
        let rules = self.rules;
        let &first = self.cells.first().ok_or_else(|| self.no_cell())?;
        let span = self.span()?;
        let is_one_of_several =
            rules.ships().iter().filter(|&&kind| Some(kind) == named).count() > 1;
        let after_name = self.after_name.filter(|_| !is_one_of_several);
        let stated = self.length.or(after_name);
        let length = match (span, stated, named) {
            (Some(span), Some(stated), _) if stated != span.length => {
                let cause = format!("the ends take {}, not {stated}", counted(span.length, "cell"));
                return Err(self.line.error(cause));
            }
            (Some(span), ..) => span.length,
            (_, Some(stated), _) => stated,
            (_, _, Some(kind)) => kind.length(),
            _ if self.heading.is_none() => 1,
            _ => return Err(self.line.error("this ship needs a name or a length")),
        };
        let kind = named.or_else(|| choose(length)).ok_or_else(|| self.no_such_length(length))?;
        if kind.length() != length {
            let cause =
                format!("the {kind} takes {}, not {length}", counted(kind.length(), "cell"));
            return Err(self.line.error(cause));
        }
        let ship = match (span, self.heading) {
            (Some(span), _) => Ship::new(kind, span.start, span.direction),
            (None, Some(heading)) => ship_from(first, heading, kind),
            (None, None) if length == 1 => ship_from(first, Heading::Right, kind),
            (None, None) => {
                return Err(self.line.end().error(format!("the {kind} needs a direction")));
            }
        };
        ship.filter(|&ship| rules.size().holds(ship))
            .ok_or_else(|| point_at(Mistake::runs_off(kind, first, self.line.text()), self.line))
    }

    fn no_cell(&self) -> Diagnostic {
        if self.length.and(self.after_name).is_some() {
            bare_numbers(self.line)
        } else {
            self.line.end().error("the cell is missing")
        }
    }

    /// Whether its cells or its length are not those of the ship that it names.
    pub(super) fn is_misnamed(&self) -> bool {
        let span = self.span().ok().flatten().map(|span| span.length);
        let length = span.or(self.length).or(self.after_name);
        self.name.zip(length).is_some_and(|(name, length)| {
            kind_named(name.text(), self.rules).is_none_or(|kind| kind.length() != length)
        })
    }

    pub(super) fn is_straight(&self) -> bool {
        self.span().is_ok()
    }

    /// What two end cells take in, or a list of all the cells.
    fn span(&self) -> Result<Option<Span>, Diagnostic> {
        let mut cells = self.cells.clone();
        cells.sort_unstable();
        let [start, .., end] = cells[..] else { return Ok(None) };
        let (direction, length) = if start.row() == end.row() {
            (Direction::Horizontal, end.column() - start.column() + 1)
        } else {
            (Direction::Vertical, end.row() - start.row() + 1)
        };
        let is_in_line = |cell: &Cell| match direction {
            Direction::Horizontal => cell.row() == start.row(),
            Direction::Vertical => cell.column() == start.column(),
        };
        let names = || listed(&self.cells, "and");
        if !cells.iter().all(is_in_line) {
            return Err(self.line.error(format!("{} are not in one row or column", names())));
        }
        cells.dedup();
        if self.cells.len() > 2 && (cells.len() != length || self.cells.len() != length) {
            return Err(self.line.error(format!("{} are not the cells of one ship", names())));
        }
        if length > 1 && self.heading.is_some_and(|heading| heading.direction() != direction) {
            return Err(self.line.error(format!("the direction does not fit {}", names())));
        }
        Ok(Some(Span { start, direction, length }))
    }

    fn no_such_length(&self, length: usize) -> Diagnostic {
        let rules = self.rules;
        let lengths = listed(rules.ships().iter().map(|kind| kind.length()), "and");
        self.line
            .error(format!("no ship takes {} under {rules} rules", counted(length, "cell")))
            .help(format!("the lengths are {lengths}"))
    }
}

#[derive(Clone, Copy)]
struct Span {
    start: Cell,
    direction: Direction,
    length: usize,
}

fn ship_from(cell: Cell, heading: Heading, kind: ShipKind) -> Option<Ship> {
    let back = 1 - kind.length() as isize;
    let top_left = match heading {
        Heading::Right | Heading::Down => cell,
        Heading::Left => cell.shifted(back, 0)?,
        Heading::Up => cell.shifted(0, back)?,
    };
    Ship::new(kind, top_left, heading.direction())
}
