//! What a table's title or a JSON key says that its values are.

use super::words::{Heading, letters_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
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
pub(super) enum End {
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
    pub(super) fn of(title: &str) -> Option<Self> {
        let letters = letters_of(title);
        let mut core = letters.as_str();
        for affix in ["start", "end", "from", "to", "pos"] {
            core = core.trim_start_matches(affix).trim_end_matches(affix);
        }
        let whole = TITLES.iter().find(|(_, titles)| titles.contains(&core));
        let partial = || {
            TITLE_PARTS.iter().find(|(_, parts)| parts.iter().any(|part| letters.contains(part)))
        };
        match whole.or_else(partial) {
            Some(&(role, _)) => Some(role.under(title)),
            None if letters.starts_with("end") || (core.is_empty() && !letters.is_empty()) => {
                Some(Self::Place)
            }
            None => None,
        }
    }

    /// A column or a row is of a ship's far end if the title says so.
    pub(super) fn under(self, title: &str) -> Self {
        let letters = letters_of(title);
        let is_finish =
            letters.contains("end") || letters.starts_with("to") || title.ends_with('2');
        match self {
            Self::Column(_) if is_finish => Self::Column(End::Finish),
            Self::Row(_) if is_finish => Self::Row(End::Finish),
            role => role,
        }
    }
}
