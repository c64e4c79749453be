//! The part of a file that is about one ship: words, or fields that each have a role.

use parlour_text::{Diagnostic, Excerpt};

use super::counting::Counting;
use super::description::{Description, SecondPair, is_letter, not_a_direction};
use super::role::{End, Role};
use super::words::{Heading, is_kind, letters_of};

pub(super) struct Part<'a> {
    pub(super) text: Excerpt<'a>,
    /// `None` if the words must explain themselves.
    fields: Option<Vec<(Role, Excerpt<'a>)>>,
}

impl<'a> Part<'a> {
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
    pub(super) fn coordinates(&self) -> impl Iterator<Item = Excerpt<'a>> {
        self.having(|role| matches!(role, Role::Column(_) | Role::Row(_)))
    }

    fn having(&self, is_wanted: impl Fn(Role) -> bool) -> impl Iterator<Item = Excerpt<'a>> {
        let fields = self.fields.iter().flatten();
        fields.filter(move |(role, _)| is_wanted(*role)).map(|&(_, field)| field)
    }

    pub(super) fn describe(
        &self,
        second: SecondPair,
        counting: Counting<'_>,
    ) -> Result<Description<'a>, Diagnostic> {
        let Some(fields) = &self.fields else { return Description::read(self.text, second) };
        let having = |wanted| self.having(move |role| role == wanted);
        let mut ship = Description::blank(self.text);
        let is_name = |field: &Excerpt<'_>| !matches!(&*letters_of(field.text()), "" | "ship");
        ship.name = having(Role::Name)
            .filter(|name| is_kind(name.text()))
            .max_by_key(|name| name.text().len())
            .or_else(|| having(Role::Name).find(is_name));
        let mut has_letters_down = false;
        for end in [End::Start, End::Finish] {
            match (having(Role::Column(end)).next(), having(Role::Row(end)).next()) {
                // Row B, column 3 is what its writer calls B3, on a board that is ours transposed.
                (Some(column), Some(row)) if is_letter(row) && !is_letter(column) => {
                    has_letters_down = true;
                    ship.cells.push(counting.cell(row, column)?);
                }
                (Some(column), Some(row)) => ship.cells.push(counting.cell(column, row)?),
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
