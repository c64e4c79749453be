//! Rows whose columns are named by a header, in any order.

use battleship_core::{Cell, Rules};
use parlour_text::{Diagnostic, Excerpt, quoted};

use super::ship_text::ShipText;
use crate::input::words::{Role, is_kind, without_point};
use crate::input::{columns_of, separator_of};

/// Far more than a table of ships has.
const MOST_COLUMNS: usize = 100;

pub(super) struct Header<'a> {
    separator: Option<u8>,
    columns: Vec<(Excerpt<'a>, Option<Role>)>,
}

impl<'a> Header<'a> {
    /// It names two columns or more, one of which says where a ship is, and no ship.
    pub(super) fn is_header(line: Excerpt<'_>) -> bool {
        let separator = separator_of(line);
        let titles: Vec<&str> = fields(line, separator).into_iter().map(Excerpt::text).collect();
        let roles: Vec<Role> = titles.iter().filter_map(|title| Role::of(title)).collect();
        let is_data = |title: &&str| {
            title.split(|c: char| !c.is_alphanumeric()).any(|word| word.parse::<Cell>().is_ok())
        };
        // Between spaces, a word that is not known may be half of a title, or prose.
        let is_clear = separator.is_some() || roles.len() == titles.len();
        roles.len() >= 2
            && roles.iter().any(|role| matches!(role, Role::Place | Role::Row(_)))
            && is_clear
            && !titles.iter().any(is_data)
    }

    pub(super) fn read(line: Excerpt<'a>) -> Self {
        let separator = separator_of(line);
        let titles = fields(line, separator).into_iter();
        let columns: Vec<_> = titles.map(|title| (title, Role::of(title.text()))).collect();
        for (title, _) in
            columns.iter().filter(|(title, role)| role.is_none() && !title.text().is_empty())
        {
            line.source()
                .warn(|| title.error(format!("skipped the column {}", quoted(title.text()))));
        }
        Self { separator, columns }
    }

    pub(super) fn has_rows(&self) -> bool {
        self.columns.iter().any(|(_, role)| matches!(role, Some(Role::Row(_))))
    }

    pub(super) fn ship_on(
        &self,
        row: Excerpt<'a>,
        rules: Rules,
    ) -> Result<ShipText<'a>, Diagnostic> {
        match self.line_up(row, rules) {
            Some(fields) => {
                let roles = self.columns.iter().map(|&(_, role)| role);
                let known = roles.zip(fields).filter_map(|(role, field)| Some((role?, field)));
                Ok(ShipText::of_fields(row, known))
            }
            // Words explain themselves, unless the header gave bare rows and columns their meaning.
            None if self.has_rows() => {
                let columns = self.columns.len();
                Err(row.error(format!("this row does not fit the header's {columns} columns")))
            }
            None => Ok(ShipText::of_words(row)),
        }
    }

    /// A field for each column, unless the row has too many or is divided in another way.
    fn line_up(&self, row: Excerpt<'a>, rules: Rules) -> Option<Vec<Excerpt<'a>>> {
        let mut fields = fields(row, self.separator);
        if self.separator.is_none() {
            // A name may have a space in it.
            let name = self.columns.iter().position(|(_, role)| *role == Some(Role::Name));
            if let Some(name) = name.filter(|_| fields.len() == self.columns.len() + 1) {
                let second = fields.remove(name + 1);
                fields[name] = Some(fields[name].through(second))
                    .filter(|name| is_kind(name.text(), rules))?;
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

/// With no separator, spaces divide them.
fn fields(line: Excerpt<'_>, separator: Option<u8>) -> Vec<Excerpt<'_>> {
    let mut fields = columns_of(line, separator.unwrap_or(b' '));
    fields.retain(|field| separator.is_some() || !field.text().is_empty());
    fields.into_iter().take(MOST_COLUMNS).map(without_point).collect()
}
