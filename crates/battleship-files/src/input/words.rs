//! The words in which people describe a ship, and with which they title the columns of a table.

use battleship_core::{Direction, Rules, ShipKind};
use parlour_text::Excerpt;

/// Words that only join the others up.
const FILLERS: &[&str] = &[
    "at",
    "cells",
    "dir",
    "direction",
    "end",
    "from",
    "length",
    "long",
    "orientation",
    "place",
    "position",
    "ship",
    "size",
    "start",
    "the",
    "to",
];

/// The names of each kind besides its own. The course is taught in Spanish.
const OTHER_NAMES: &[(&str, &[&str])] = &[
    ("aircraft carrier", &["carrier", "aircraft", "portaaviones"]),
    ("battlecruiser", &["cruiser", "crucero"]),
    ("submarine", &["sub", "submarino"]),
    ("torpedo boat", &["torpedo", "boat", "torpedero"]),
    ("carrier", &["aircraftcarrier", "aircraft", "portaaviones"]),
    ("battleship", &["acorazado"]),
    ("cruiser", &["crucero"]),
    ("patrol boat", &["patrol"]),
    ("destroyer", &["destructor", "patrolboat", "patrol"]),
];

/// Which way a ship runs from the cell that is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    Right,
    Down,
    Left,
    Up,
}

impl Heading {
    pub(super) fn named(word: &str) -> Option<Self> {
        Some(match letters_of(word).as_str() {
            "h" | "hor" | "horiz" | "horizontal" | "horizontally" | "across" => Self::Right,
            "v" | "ver" | "vert" | "vertical" | "vertically" => Self::Down,
            "r" | "right" | "e" | "east" => Self::Right,
            "d" | "down" | "s" | "south" => Self::Down,
            "l" | "left" | "w" | "west" => Self::Left,
            "u" | "up" | "n" | "north" => Self::Up,
            _ => return None,
        })
    }

    pub(super) fn transposed(self) -> Self {
        match self {
            Self::Right => Self::Down,
            Self::Down => Self::Right,
            Self::Left => Self::Up,
            Self::Up => Self::Left,
        }
    }

    pub(super) fn direction(self) -> Direction {
        match self {
            Self::Right | Self::Left => Direction::Horizontal,
            Self::Down | Self::Up => Direction::Vertical,
        }
    }
}

/// In lower case, without spaces, digits or punctuation.
pub(super) fn letters_of(text: &str) -> String {
    text.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect()
}

/// Data frames write 3 as 3.0.
pub(super) fn without_point(field: Excerpt<'_>) -> Excerpt<'_> {
    let whole = field.text().strip_suffix(".0").filter(|whole| whole.parse::<u8>().is_ok());
    field.slice(..whole.unwrap_or(field.text()).len())
}

pub(super) fn is_letter(word: Excerpt<'_>) -> bool {
    word.text().parse().is_ok_and(|letter: char| letter.is_ascii_alphabetic())
}

pub(super) fn is_number(word: Excerpt<'_>) -> bool {
    word.text().starts_with(|c: char| c.is_ascii_digit())
}

pub(super) fn is_filler(word: &str) -> bool {
    FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(word))
}

/// These rules, and then those for which a text may have been written by mistake.
pub(super) fn and_presets(rules: Rules) -> impl Iterator<Item = Rules> {
    [rules].into_iter().chain(Rules::ALL.iter().copied())
}

/// The presets to suggest for a text that is wrong under these rules. Whoever gives options has chosen with care.
pub(super) fn other_presets(rules: Rules) -> impl Iterator<Item = Rules> {
    Rules::ALL.iter().copied().filter(move |&other| rules.is_preset() && other != rules)
}

/// Whether these rules or some preset has a ship of this name or letter.
pub(super) fn is_kind(name: &str, rules: Rules) -> bool {
    and_presets(rules).any(|rules| kind_named(name, rules).is_some())
}

pub(super) fn kind_named(name: &str, rules: Rules) -> Option<ShipKind> {
    let name = letters_of(name);
    if let Ok(letter) = name.parse() {
        return rules.kind(letter);
    }
    let kinds = || rules.kinds().iter().copied();
    let own = kinds().find(|kind| kind.name().chars().filter(|&c| c != ' ').eq(name.chars()));
    let mut meanings = OTHER_NAMES.iter().filter(|(_, others)| others.contains(&name.as_str()));
    own.or_else(|| meanings.find_map(|&(own, _)| kinds().find(|kind| kind.name() == own)))
}

/// What a table's title or a JSON key says that its values are.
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

/// One of the two ends of a ship.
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
