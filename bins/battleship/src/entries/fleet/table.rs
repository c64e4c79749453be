//! Rows whose columns are named by a header, in any order.

use battleship_core::Cell;
use parlour_text::{Diagnostic, Excerpt, quoted};

use super::part::Part;
use super::role::Role;
use super::words::{is_kind, without_point};

const DELIMITERS: [char; 4] = ['\t', '|', ';', ','];
/// A spreadsheet may add empty ones, but not this many.
const MOST_COLUMNS: usize = 100;

pub(super) struct Header<'a> {
    delimiter: Option<char>,
    columns: Vec<(Excerpt<'a>, Option<Role>)>,
}

impl<'a> Header<'a> {
    /// It names two columns or more, one of which says where a ship is, and no ship.
    pub(super) fn is_header(line: Excerpt<'_>) -> bool {
        let delimiter = delimiter_of(line.text());
        let titles: Vec<&str> = fields(line, delimiter).map(Excerpt::text).collect();
        let roles: Vec<Role> = titles.iter().filter_map(|title| Role::of(title)).collect();
        let is_data = |title: &&str| {
            title.split(|c: char| !c.is_alphanumeric()).any(|word| word.parse::<Cell>().is_ok())
        };
        // Between spaces, a word that is not known may be half of a title, or prose.
        let is_clear = delimiter.is_some() || roles.len() == titles.len();
        roles.len() >= 2
            && roles.iter().any(|role| matches!(role, Role::Place | Role::Row(_)))
            && is_clear
            && !titles.iter().any(is_data)
    }

    pub(super) fn read(line: Excerpt<'a>) -> Self {
        let delimiter = delimiter_of(line.text());
        let titles = fields(line, delimiter);
        let columns: Vec<_> = titles.map(|title| (title, Role::of(title.text()))).collect();
        for (title, _) in
            columns.iter().filter(|(title, role)| role.is_none() && !title.text().is_empty())
        {
            line.source()
                .warn(|| title.error(format!("skipped the column {}", quoted(title.text()))));
        }
        Self { delimiter, columns }
    }

    pub(super) fn has_rows(&self) -> bool {
        self.columns.iter().any(|(_, role)| matches!(role, Some(Role::Row(_))))
    }

    pub(super) fn part(&self, row: Excerpt<'a>) -> Result<Part<'a>, Diagnostic> {
        match self.line_up(row) {
            Some(fields) => {
                let roles = self.columns.iter().map(|&(_, role)| role);
                let known = roles.zip(fields).filter_map(|(role, field)| Some((role?, field)));
                Ok(Part::of_fields(row, known))
            }
            // Words explain themselves, unless the header gave bare rows and columns their meaning.
            None if self.has_rows() => {
                let columns = self.columns.len();
                Err(row.error(format!("this row does not fit the header's {columns} columns")))
            }
            None => Ok(Part::of_words(row)),
        }
    }

    /// A field for each column, unless the row has too many or is divided in another way.
    fn line_up(&self, row: Excerpt<'a>) -> Option<Vec<Excerpt<'a>>> {
        let mut fields: Vec<_> = fields(row, self.delimiter).collect();
        if self.delimiter.is_none() {
            // A name may have a space in it.
            let name = self.columns.iter().position(|(_, role)| *role == Some(Role::Name));
            if let Some(name) = name.filter(|_| fields.len() == self.columns.len() + 1) {
                let second = fields.remove(name + 1);
                fields[name] =
                    Some(fields[name].through(second)).filter(|name| is_kind(name.text()))?;
            }
            return (fields.len() == self.columns.len()).then_some(fields);
        }
        let mut spare = fields.iter().skip(self.columns.len());
        if fields.len() < 2 || spare.any(|field| !field.text().is_empty()) {
            return None;
        }
        fields.resize(self.columns.len(), row.end());
        Some(fields)
    }
}

/// The line under a Markdown table's header, or a frame.
pub(super) fn is_rule(line: &str) -> bool {
    line.contains("--") && line.chars().all(|c| "-+|: ".contains(c))
}

fn delimiter_of(line: &str) -> Option<char> {
    DELIMITERS.into_iter().find(|&delimiter| line.contains(delimiter))
}

/// Each field, without its quotes. With no delimiter, spaces divide them.
fn fields(line: Excerpt<'_>, delimiter: Option<char>) -> impl Iterator<Item = Excerpt<'_>> {
    let mut is_quoted = false;
    let divides = move |c: char| {
        is_quoted ^= matches!(c, '"' | '“' | '”');
        !is_quoted && delimiter.map_or(c.is_whitespace(), |delimiter| c == delimiter)
    };
    let bare = line
        .split(divides)
        .map(|field| field.trim(|c: char| c.is_whitespace() || "\"'“”‘’".contains(c)));
    bare.filter(move |field| delimiter.is_some() || !field.text().is_empty())
        .take(MOST_COLUMNS)
        .map(without_point)
}
