//! The text that is about one ship: words that explain themselves, or fields that each have a role.

use battleship_core::{Cell, Fleet, Rules, Size};
use parlour_text::{Diagnostic, Excerpt, Source, quoted};

use super::assemble;
use super::description::{Description, SecondPair, not_a_direction};
use crate::input::words::{End, Heading, Role, is_kind, is_letter, letters_of};

pub(super) fn fleet_of(
    ships: &[ShipText<'_>],
    source: &Source,
    rules: Rules,
) -> Result<Fleet, Diagnostic> {
    let second = second_pair(&Vec::from_iter(ships.iter().map(|ship| ship.text)), rules);
    let counting =
        Counting::of(&Vec::from_iter(ships.iter().flat_map(ShipText::coordinates)), rules.size());
    let descriptions = ships.iter().map(|ship| ship.describe(second, counting, rules));
    let descriptions: Vec<_> = descriptions.collect::<Result<_, _>>()?;
    if let Some(first) = descriptions.first()
        && descriptions.iter().all(Description::is_lone_cell)
    {
        let error = first.line.error(format!("{} is a cell, not a ship", first.cells[0]));
        return Err(error.help("if these are shots, pass the file as attacks"));
    }
    let fleet = assemble::fleet_of(&descriptions, source, rules)?;
    counting.warn_of_a_guess(&fleet);
    Ok(fleet)
}

pub(super) struct ShipText<'a> {
    text: Excerpt<'a>,
    /// `None` if the words must explain themselves.
    fields: Option<Vec<(Role, Excerpt<'a>)>>,
}

impl<'a> ShipText<'a> {
    pub(super) fn of_words(text: Excerpt<'a>) -> Self {
        Self { text, fields: None }
    }

    pub(super) fn of_fields(
        text: Excerpt<'a>,
        fields: impl IntoIterator<Item = (Role, Excerpt<'a>)>,
    ) -> Self {
        // A dash stands for no value.
        let filled = fields.into_iter().filter(|(_, field)| !matches!(field.text(), "" | "-"));
        Self { text, fields: Some(filled.collect()) }
    }

    /// Its rows and columns.
    fn coordinates(&self) -> impl Iterator<Item = Excerpt<'a>> {
        self.having(|role| matches!(role, Role::Column(_) | Role::Row(_)))
    }

    fn having(&self, is_wanted: impl Fn(Role) -> bool) -> impl Iterator<Item = Excerpt<'a>> {
        let fields = self.fields.iter().flatten();
        fields.filter(move |(role, _)| is_wanted(*role)).map(|&(_, field)| field)
    }

    fn describe(
        &self,
        second: SecondPair,
        counting: Counting<'_>,
        rules: Rules,
    ) -> Result<Description<'a>, Diagnostic> {
        let Some(fields) = &self.fields else { return Description::read(self.text, second, rules) };
        let having = |wanted| self.having(move |role| role == wanted);
        let mut ship = Description::blank(self.text, rules);
        let is_name = |field: &Excerpt<'_>| !matches!(&*letters_of(field.text()), "" | "ship");
        ship.name = having(Role::Name)
            .filter(|name| is_kind(name.text(), rules))
            .max_by_key(|name| name.text().len())
            .or_else(|| having(Role::Name).find(is_name));
        let mut has_letters_down = false;
        for end in [End::Start, End::Finish] {
            match (having(Role::Column(end)).next(), having(Role::Row(end)).next()) {
                // Row B, column 3 is what its writer calls B3, on a board that is ours transposed.
                (Some(column), Some(row)) if is_letter(row) && !is_letter(column) => {
                    has_letters_down = true;
                    ship.cells.push(counting.cell(row, column, rules.size())?);
                }
                (Some(column), Some(row)) => {
                    ship.cells.push(counting.cell(column, row, rules.size())?)
                }
                (Some(half), None) | (None, Some(half)) => {
                    return Err(half.error("a cell needs both a column and a row"));
                }
                (None, None) => {}
            }
        }
        for &(role, field) in fields {
            match role {
                Role::Place => ship.add(field, SecondPair::Cell)?,
                Role::Heading => {
                    ship.heading =
                        Some(Heading::named(field.text()).ok_or_else(|| not_a_direction(field))?);
                }
                Role::Whether(yes, no) => ship.heading = Some(answer(field, yes, no)?),
                Role::Name | Role::Column(_) | Role::Row(_) => {}
            }
        }
        if has_letters_down {
            ship.heading = ship.heading.map(Heading::transposed);
        }
        Ok(ship)
    }
}

fn answer(field: Excerpt<'_>, yes: Heading, no: Heading) -> Result<Heading, Diagnostic> {
    match field.text().to_lowercase().as_str() {
        "true" | "yes" | "y" | "1" => Ok(yes),
        "false" | "no" | "n" | "0" => Ok(no),
        other => Heading::named(other).ok_or_else(|| not_a_direction(field)),
    }
}

/// A file keeps to one form, so its other lines say what `H 1 H 4` means.
fn second_pair(lines: &[Excerpt<'_>], rules: Rules) -> SecondPair {
    let reads = |line, second, fits: fn(&Description<'_>) -> bool| {
        Description::read(line, second, rules).is_ok_and(|ship| fits(&ship))
    };
    let has_two_ends =
        |&line| reads(line, SecondPair::HeadingAndLength, |ship| ship.cells.len() > 1);
    let could_be_ends =
        |&line| reads(line, SecondPair::Cell, |ship| ship.heading.is_none() && ship.is_straight());
    if lines.iter().any(has_two_ends) || lines.iter().all(could_be_ends) {
        SecondPair::Cell
    } else {
        SecondPair::HeadingAndLength
    }
}

/// Whether a table's rows and columns count from 1, as on the board, or from 0, as in a program.
#[derive(Clone, Copy, Debug)]
enum Counting<'a> {
    FromOne,
    /// Because of this 0.
    FromZero(Excerpt<'a>),
    /// The numbers do not show it, so they are taken to count from 1. This is the first.
    Unclear(Excerpt<'a>),
}

impl<'a> Counting<'a> {
    /// From every row and column that the table names.
    fn of(coordinates: &[Excerpt<'a>], size: Size) -> Self {
        let side = size.columns().max(size.rows());
        let is_index = |field: &Excerpt<'_>| field.text().parse::<usize>().is_ok_and(|n| n < side);
        let zero = coordinates.iter().find(|field| field.text() == "0");
        match (zero, coordinates.first()) {
            _ if !coordinates.iter().all(is_index) => Self::FromOne,
            (Some(&zero), _) => Self::FromZero(zero),
            (None, Some(&first)) => Self::Unclear(first),
            (None, None) => Self::FromOne,
        }
    }

    /// Either may be a letter or a number.
    fn cell(self, column: Excerpt<'_>, row: Excerpt<'_>, size: Size) -> Result<Cell, Diagnostic> {
        Ok(Cell::new(self.index(column, size.columns())?, self.index(row, size.rows())?)
            .expect("each is less than the side"))
    }

    fn index(self, field: Excerpt<'_>, side: usize) -> Result<usize, Diagnostic> {
        let text = field.text();
        let first = if matches!(self, Self::FromZero(_)) { 0 } else { 1 };
        let index = match text.to_ascii_uppercase().as_bytes() {
            &[letter @ b'A'..=b'Z'] => Some(usize::from(letter - b'A')),
            _ => text.parse().ok().and_then(|number: usize| number.checked_sub(first)),
        };
        index.filter(|&index| index < side).ok_or_else(|| {
            let last = char::from(b'A' + side as u8 - 1);
            field
                .error(format!("{} is off the board", quoted(text)))
                .help(format!("count from 1 to {side}, or from A to {last}"))
        })
    }

    /// Warns if the writer may have meant this fleet one cell further along.
    fn warn_of_a_guess(self, fleet: &Fleet) {
        let last = fleet.rules().size().last_cell();
        let is_at_far_edge =
            |cell: Cell| cell.row() == last.row() || cell.column() == last.column();
        let could_shift = !fleet.ships().iter().flat_map(|ship| ship.cells()).any(is_at_far_edge);
        let (place, guess) = match self {
            Self::FromZero(zero) => (zero, "rows and columns are taken to count from 0"),
            Self::Unclear(first) if could_shift => {
                (first, "rows and columns are taken to count from 1")
            }
            Self::Unclear(_) | Self::FromOne => return,
        };
        place.source().warn(|| place.error(guess).help("a cell such as B3 leaves no doubt"));
    }
}
