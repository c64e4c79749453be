//! Pieces of messages and tables, in which a user's text stays text.

use std::fmt::{self, Display};

use comfy_table::{CellAlignment, presets};
use unicode_truncate::{Alignment, UnicodeTruncateStr};
use unicode_width::UnicodeWidthStr;

const MAX_QUOTED_CHARACTERS: usize = 40;

/// `text` with every character that could steer a terminal or break a line written as an escape.
pub fn harmless(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        let breaks_or_reorders =
            matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || breaks_or_reorders {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

/// A user's text in quotes: harmless, and cut short if it is long.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED_CHARACTERS) {
        Some((cut, _)) => format!("\"{}...\"", harmless(&text[..cut])),
        None => format!("\"{}\"", harmless(text)),
    }
}

/// How many columns of a terminal `text` takes. A wide character takes two.
pub fn columns(text: &str) -> usize {
    text.width()
}

/// `text` cut or padded to exactly this many [`columns`].
pub fn fitted(text: &str, columns: usize) -> String {
    text.unicode_pad(columns, Alignment::Left, true).into_owned()
}

/// `1 card`, `2 cards`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// `a, b and c`, with the given word before the last item.
pub fn listed(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => {
            format!("{} {conjunction} {last}", others.join(", "))
        }
        _ => items.concat(),
    }
}

/// The mend for an unknown `word`: the nearest of the `known` names, or all if none is near.
pub fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let word: String =
        word.chars().take(MAX_QUOTED_CHARACTERS).flat_map(char::to_lowercase).collect();
    let known: Vec<&str> = known.into_iter().collect();
    let nearest = known
        .iter()
        .map(|name| (strsim::damerau_levenshtein(&word, &name.to_lowercase()), name))
        .min_by_key(|&(distance, _)| distance);
    match nearest {
        Some((distance, name)) if distance <= name.len() / 2 => {
            format!("did you mean {}?", quoted(name))
        }
        _ => format!("use {}", listed(known, "or")),
    }
}

/// A table with no lines: columns of words on the left, and columns of figures on the right.
#[derive(Debug)]
pub struct Table(comfy_table::Table);

impl Table {
    /// A table with these headings.
    pub fn new(words: &[&str], figures: &[&str]) -> Self {
        let mut table = comfy_table::Table::new();
        table.load_preset(presets::NOTHING).set_header(words.iter().chain(figures));
        for column in table.column_iter_mut().skip(words.len()) {
            column.set_cell_alignment(CellAlignment::Right);
        }
        Self(table)
    }

    /// A table with no headings, whose columns are all on the left.
    pub fn untitled() -> Self {
        let mut table = comfy_table::Table::new();
        table.load_preset(presets::NOTHING);
        Self(table)
    }

    /// Adds a row, whose cells may hold a user's text.
    pub fn add(&mut self, cells: impl IntoIterator<Item: AsRef<str>>) {
        self.0.add_row(cells.into_iter().map(|cell| harmless(cell.as_ref())));
        self.0.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
    }
}

impl Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.trim_fmt())
    }
}
