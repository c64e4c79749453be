//! Finds the marks of a drawn board, among its labels, frame and captions.

use battleship_core::{Cell, Size};
use parlour_text::{Diagnostic, Excerpt, Source, counted};

use crate::input::words::without_point;

const DELIMITERS: [char; 6] = ['\t', ']', '|', '│', ';', ','];
const FRAME: &str = "|│║[](){}\"'“”‘’\u{fe0f}";
/// A picture is looked for no further down than this.
const MOST_LINES: usize = 200;
/// In bytes. A longer line is no part of a picture.
const LONGEST_ROW: usize = 200;

pub(super) struct Grid<'a> {
    /// Row by row, as drawn. A spreadsheet's blank cell is an empty mark.
    marks: Vec<Excerpt<'a>>,
    shape: Shape,
    has_letters_down: bool,
}

/// How many marks a picture should have across and down.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Shape {
    width: usize,
    height: usize,
}

impl<'a> Grid<'a> {
    pub(super) fn is_drawn_in(source: &Source, size: Size) -> bool {
        Shape::both(size).into_iter().any(|shape| {
            let rows = lines(source).filter(|&line| {
                shape.has_about_enough_marks(line) && !shape.is_column_labels(line)
            });
            let rows = Vec::from_iter(rows);
            let drawn = rows.iter().filter(|&&row| !is_blank(row));
            // A crowded board has no row that is mostly water, and a nearly empty one has few that are not blank.
            let has_the_height = rows.len() == shape.height && drawn.clone().count() > 0;
            has_the_height || drawn.filter(|&&row| shape.is_mostly_one_mark(row)).count() >= 2
        })
    }

    pub(super) fn read(source: &'a Source, size: Size) -> Result<Self, Diagnostic> {
        let [upright, turned] = Shape::both(size);
        let with_letters = |rows: &[Excerpt<'a>]| without_labels(rows, ('A'..).map(String::from));
        let turned_rows = source.quietly(|| turned.rows(source));
        let has_letters_down =
            turned_rows.len() == turned.height && with_letters(&turned_rows).is_some();
        let shape @ Shape { width, height } = if has_letters_down { turned } else { upright };
        let form =
            format!("draw {height} rows of {width} cells, with . for water and X for a ship");
        let rows = shape.rows(source);
        if rows.len() != height {
            let place = rows.get(height).or(rows.last()).copied().unwrap_or(source.all());
            let cause = format!("the picture has {}, not {height}", counted(rows.len(), "row"));
            return Err(place.error(cause).help(form));
        }
        let mut marks = Vec::new();
        let unlabelled =
            if has_letters_down { with_letters(&rows) } else { without_numbers(&rows) };
        for row in unlabelled.unwrap_or(rows) {
            let mut cells = shape.marks_of(row);
            // A spreadsheet may add empty columns.
            let filled =
                cells.iter().rposition(|cell| !cell.text().is_empty()).map_or(0, |at| at + 1);
            cells.truncate(filled.max(width));
            if cells.len() != width {
                let cause = format!("this row has {}, not {width}", counted(cells.len(), "cell"));
                return Err(row.error(cause).help(form));
            }
            marks.extend(cells);
        }
        Ok(Self { marks, shape, has_letters_down })
    }

    /// A cell keeps the name that its writer gives it, so letters down the side transpose the board.
    pub(super) fn mark(&self, cell: Cell) -> Excerpt<'a> {
        let (across, down) = self.turned(cell.column(), cell.row());
        self.marks[down * self.shape.width + across]
    }

    /// Every cell, in the order of reading the picture.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        let width = self.shape.width;
        let places =
            (0..self.marks.len()).map(move |place| self.turned(place % width, place / width));
        places.filter_map(|(column, row)| Cell::new(column, row))
    }

    fn turned(&self, one: usize, other: usize) -> (usize, usize) {
        if self.has_letters_down { (other, one) } else { (one, other) }
    }
}

impl Shape {
    /// With the letters across the top, and with them down the side.
    fn both(size: Size) -> [Self; 2] {
        [(size.columns(), size.rows()), (size.rows(), size.columns())]
            .map(|(width, height)| Self { width, height })
    }

    fn rows(self, source: &Source) -> Vec<Excerpt<'_>> {
        let lines: Vec<_> = lines(source)
            .filter(|&line| !self.is_column_labels(line) && !self.is_frame(line))
            .collect();
        let mut rows: Vec<_> =
            lines.iter().copied().filter(|&line| self.looks_like_a_row(line)).collect();
        let marks: Vec<_> = rows.iter().flat_map(|&row| self.texts_of(row)).collect();
        let water = commonest(&marks);
        let has_water = |line| {
            is_blank(line)
                || self.marks_of(line).iter().filter(|mark| Some(&mark.text()) == water).count() > 1
        };
        // Water settles a doubt: a banner has none, and a row that is crowded with letters has some.
        if rows.len() != self.height {
            rows = lines
                .iter()
                .copied()
                .filter(|&line| self.has_about_enough_marks(line) && has_water(line))
                .collect();
        }
        // On a crowded board a row may have no water at all, so its length must tell.
        let fits = |spare: usize| {
            let is_row = |&line: &Excerpt<'_>| {
                let has_its_length =
                    (self.width..=self.width + spare).contains(&self.marks_of(line).len());
                has_its_length && self.has_about_enough_marks(line)
            };
            Vec::from_iter(lines.iter().copied().filter(is_row))
        };
        if rows.len() < self.height {
            rows =
                [0, 3].map(fits).into_iter().find(|rows| rows.len() == self.height).unwrap_or(rows);
        }
        // A spreadsheet's empty rows are water only if the picture needs them.
        if rows.iter().filter(|&&row| !is_blank(row)).count() >= self.height {
            rows.retain(|&row| !is_blank(row));
        }
        for line in lines {
            let is_row = rows.iter().any(|row| row.text() == line.text());
            if !is_row && !is_blank(line) && !line.text().trim_start().starts_with('#') {
                source.warn(|| line.error("skipped this line, which is no row of the picture"));
            }
        }
        rows
    }

    /// A row's marks repeat, as the letters of a caption seldom do.
    fn looks_like_a_row(self, line: Excerpt<'_>) -> bool {
        let marks = self.texts_of(line);
        let repeated = marks.iter().filter(|&mark| times(mark, &marks) > 1).count();
        self.has_about_enough_marks(line) && repeated >= self.width / 2
    }

    /// Most of a picture's rows are mostly water, which no line of words resembles.
    fn is_mostly_one_mark(self, line: Excerpt<'_>) -> bool {
        let marks = self.texts_of(line);
        self.has_about_enough_marks(line)
            && commonest(&marks).is_some_and(|mark| times(mark, &marks) >= self.width / 2)
    }

    /// There is room for labels, and for a miscount that deserves its own message.
    fn has_about_enough_marks(self, line: Excerpt<'_>) -> bool {
        let marks = self.texts_of(line);
        let drawn = marks.iter().filter(|mark| !mark.is_empty()).count();
        let is_short = |mark: &&str| mark.chars().count() <= 1 || mark.parse::<u8>().is_ok();
        marks.len() >= self.width - 2 && drawn <= self.width + 4 && marks.iter().all(is_short)
    }

    fn is_column_labels(self, line: Excerpt<'_>) -> bool {
        let labels = line.text().chars().filter(char::is_ascii_alphanumeric);
        let numbers =
            |first: usize| (first..).take(self.width).map(|number| number.to_string()).collect();
        let known: [String; 3] = [('A'..).take(self.width).collect(), numbers(1), numbers(0)];
        known.iter().any(|known| labels.clone().map(|c| c.to_ascii_uppercase()).eq(known.chars()))
    }

    /// A dash for each cell is a row of water, though.
    fn is_frame(self, line: Excerpt<'_>) -> bool {
        let is_stroke = |c: char| "-=_+|: ".contains(c) || ('─'..='╿').contains(&c);
        line.text().chars().all(is_stroke)
            && !is_blank(line)
            && !(self.looks_like_a_row(line) && self.marks_of(line).len() == self.width)
    }

    fn texts_of(self, row: Excerpt<'_>) -> Vec<&str> {
        self.marks_of(row).into_iter().map(Excerpt::text).collect()
    }

    /// The fields of a row with delimiters, or else its characters. It is not read as CSV, in which a
    /// `#` would start a comment.
    fn marks_of(self, row: Excerpt<'_>) -> Vec<Excerpt<'_>> {
        let is_padding = |c: char| c.is_whitespace() || FRAME.contains(c);
        let divides = |&delimiter: &char| {
            // A spreadsheet pads a row that is all in its first cell.
            let first = row.text().split(delimiter).next().unwrap_or_default();
            row.text().matches(delimiter).count() >= (self.width - 3).max(3)
                && first.chars().filter(|&c| !is_padding(c)).count() < self.width
        };
        match DELIMITERS.into_iter().find(divides) {
            Some(bar @ ('|' | '│')) => {
                let mut fields: Vec<_> =
                    row.split(|c| c == bar).map(|field| field.trim(is_padding)).collect();
                fields.pop_if(|last| last.text().is_empty());
                fields.split_off(usize::from(fields[0].text().is_empty()))
            }
            Some(delimiter) => row
                .split(|c| c == delimiter)
                .map(|field| without_point(field.trim(is_padding)))
                .collect(),
            None => {
                let marks = row
                    .text()
                    .char_indices()
                    .filter(|&(_, c)| !is_padding(c) && !DELIMITERS.contains(&c));
                marks.map(|(at, c)| row.slice(at..at + c.len_utf8())).collect()
            }
        }
    }
}

/// Unlike other lines, these keep their `#`, which may be a ship, and their tabs.
fn lines(source: &Source) -> impl Iterator<Item = Excerpt<'_>> {
    let lines = source.all().split(|c| c == '\n').take(MOST_LINES);
    lines.map(without_comment).filter(|line| line.text().len() <= LONGEST_ROW)
}

/// In a picture, a comment is a `#` that stands alone and has a word after it.
fn without_comment(line: Excerpt<'_>) -> Excerpt<'_> {
    let text = line.text();
    let is_word = |word: &str| word.chars().take_while(|c| c.is_alphabetic()).count() > 1;
    let first_word = line
        .split(char::is_whitespace)
        .skip_while(|word| word.text() != "#")
        .find(|word| is_word(word.text()));
    let Some(word) = first_word else { return line };
    let before = &text[..text.len() - word.through(line).text().len()];
    line.slice(..before.rfind('#').unwrap_or(before.len()))
}

pub(super) fn commonest<T: PartialEq>(marks: &[T]) -> Option<&T> {
    marks.iter().max_by_key(|&mark| times(mark, marks))
}

pub(super) fn times<T: PartialEq>(mark: &T, marks: &[T]) -> usize {
    marks.iter().filter(|&other| other == mark).count()
}

fn is_blank(line: Excerpt<'_>) -> bool {
    line.text().chars().all(|c| c.is_whitespace() || DELIMITERS.contains(&c) || FRAME.contains(c))
}

/// The rows from the top down, if they are numbered.
fn without_numbers<'a>(rows: &[Excerpt<'a>]) -> Option<Vec<Excerpt<'a>>> {
    let from = |first: usize| (first..).map(|number| number.to_string());
    let upside_down = Vec::from_iter(rows.iter().rev().copied());
    without_labels(rows, from(1))
        .or_else(|| without_labels(&upside_down, from(1)))
        .or_else(|| without_labels(rows, from(0)))
}

fn without_labels<'a>(
    rows: &[Excerpt<'a>],
    labels: impl Iterator<Item = String>,
) -> Option<Vec<Excerpt<'a>>> {
    rows.iter().zip(labels).map(|(&row, label)| after_label(row, &label)).collect()
}

fn after_label<'a>(row: Excerpt<'a>, label: &str) -> Option<Excerpt<'a>> {
    let is_padding = |c: char| c == ' ' || "\"'|│".contains(c);
    let text = row.text().trim_start_matches(is_padding);
    let text = if label == "0" { text } else { text.strip_prefix('0').unwrap_or(text) };
    let (_, rest) =
        text.split_at_checked(label.len()).filter(|(own, _)| own.eq_ignore_ascii_case(label))?;
    let rest = rest.trim_start_matches([' ', '"', '\'']);
    let rest = rest.strip_prefix([',', ';', '\t', ':', ')']).unwrap_or(rest);
    Some(row.slice(row.text().len() - rest.len()..))
}
