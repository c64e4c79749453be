//! Rows whose columns are named by a header, in any order.

use battleship_core::Cell;
use parlour_files::{Diagnostic, Excerpt, quoted};

use super::counting::Counting;
use super::description::{Description, SecondPair, not_a_direction};
use super::words::{Heading, is_kind, letters_of, without_point};

const DELIMITERS: [char; 4] = ['\t', '|', ';', ','];
/// A spreadsheet may add empty ones, but not this many.
const MOST_COLUMNS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Name,
    /// Cells or a length, which their form tells apart.
    Place,
    Heading,
    /// Yes or no: the headings for each.
    Whether(Heading, Heading),
    Column(End),
    Row(End),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum End {
    Start,
    Finish,
}

/// Titles that count only whole, once a `start` or an `end` is taken off.
const TITLES: &[(Role, &[&str])] = &[
    (Role::Column(End::Start), &["x", "col", "column", "columna"]),
    (Role::Row(End::Start), &["y", "row", "fila"]),
    (Role::Heading, &["hv", "way"]),
    (
        Role::Place,
        &["bow", "stern", "head", "tail", "first", "last", "begin", "at", "inicio", "fin"],
    ),
    (Role::Name, &["barco", "nave", "tipo", "nombre", "piece"]),
];

/// Parts of titles. The first that fits decides, so `ship size` is no name.
const TITLE_PARTS: &[(Role, &[&str])] = &[
    (Role::Heading, &["dir", "orient", "heading", "facing", "axis", "align", "rotat"]),
    (Role::Whether(Heading::Right, Heading::Down), &["horizontal"]),
    (Role::Whether(Heading::Down, Heading::Right), &["vertical"]),
    (Role::Place, &["len", "size", "tama", "longitud"]),
    (
        Role::Place,
        &["cell", "coord", "posi", "locat", "square", "origin", "anchor", "start", "topleft"],
    ),
    (Role::Name, &["ship", "name", "kind", "type", "class", "boat", "vessel"]),
];

impl Role {
    fn of(title: &str) -> Option<Self> {
        let letters = letters_of(title);
        let mut core = letters.as_str();
        for affix in ["start", "end", "from", "to", "pos"] {
            core = core.trim_start_matches(affix).trim_end_matches(affix);
        }
        let whole = TITLES.iter().find(|(_, titles)| titles.contains(&core));
        let partial = || {
            TITLE_PARTS.iter().find(|(_, parts)| parts.iter().any(|part| letters.contains(part)))
        };
        let is_finish =
            letters.contains("end") || letters.starts_with("to") || title.ends_with('2');
        match whole.or_else(partial) {
            Some((Self::Column(_), _)) if is_finish => Some(Self::Column(End::Finish)),
            Some((Self::Row(_), _)) if is_finish => Some(Self::Row(End::Finish)),
            Some(&(role, _)) => Some(role),
            None if letters.starts_with("end") || (core.is_empty() && !letters.is_empty()) => {
                Some(Self::Place)
            }
            None => None,
        }
    }
}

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

    pub(super) fn counting(&self, rows: &[Excerpt<'a>]) -> Counting<'a> {
        let mut coordinates = Vec::new();
        for fields in rows.iter().filter_map(|&row| self.line_up(row)) {
            for ((_, role), field) in self.columns.iter().zip(fields) {
                if matches!(role, Some(Role::Column(_) | Role::Row(_))) && !field.text().is_empty()
                {
                    coordinates.push(field);
                }
            }
        }
        Counting::of(&coordinates)
    }

    pub(super) fn describe(
        &self,
        row: Excerpt<'a>,
        counting: Counting<'_>,
    ) -> Result<Description<'a>, Diagnostic> {
        let Some(fields) = self.line_up(row) else {
            return self.describe_ragged(row);
        };
        let having = |role| {
            let pairs = self.columns.iter().zip(&fields);
            pairs
                .filter(move |((_, own), field)| *own == Some(role) && !field.text().is_empty())
                .map(|(_, &field)| field)
        };
        let mut ship = Description::blank(row);
        let is_name = |field: &Excerpt<'_>| !matches!(&*letters_of(field.text()), "" | "ship");
        ship.name = having(Role::Name)
            .filter(|name| is_kind(name.text()))
            .max_by_key(|name| name.text().len())
            .or_else(|| having(Role::Name).find(is_name));
        for end in [End::Start, End::Finish] {
            match (having(Role::Column(end)).next(), having(Role::Row(end)).next()) {
                (Some(column), Some(row)) => ship.cells.push(counting.cell(column, row)?),
                (Some(half), None) | (None, Some(half)) => {
                    return Err(half.error("a cell needs both a column and a row"));
                }
                (None, None) => {}
            }
        }
        // A dash stands for no value.
        for (&(_, role), &field) in
            self.columns.iter().zip(&fields).filter(|(_, field)| !matches!(field.text(), "" | "-"))
        {
            match role {
                Some(Role::Place) => ship.add(field, SecondPair::Cell)?,
                Some(Role::Heading) => {
                    ship.heading =
                        Some(Heading::named(field.text()).ok_or_else(|| not_a_direction(field))?);
                }
                Some(Role::Whether(yes, no)) => ship.heading = Some(answer(field, yes, no)?),
                _ => {}
            }
        }
        Ok(ship)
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

    /// Words explain themselves, unless the header gave bare rows and columns their meaning.
    fn describe_ragged(&self, row: Excerpt<'a>) -> Result<Description<'a>, Diagnostic> {
        if self.columns.iter().any(|(_, role)| matches!(role, Some(Role::Row(_)))) {
            let cause =
                format!("this row does not fit the header's {} columns", self.columns.len());
            return Err(row.error(cause));
        }
        Description::read(row, SecondPair::HeadingAndLength)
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

fn answer(field: Excerpt<'_>, yes: Heading, no: Heading) -> Result<Heading, Diagnostic> {
    match field.text().to_lowercase().as_str() {
        "true" | "yes" | "y" | "1" => Ok(yes),
        "false" | "no" | "n" | "0" => Ok(no),
        other => Heading::named(other).ok_or_else(|| not_a_direction(field)),
    }
}
