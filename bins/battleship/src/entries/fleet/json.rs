//! A fleet in JSON, or as Python prints it. Keys mean what a table's titles do.

use parlour_text::{Excerpt, quoted};

use super::part::Part;
use super::role::Role;
use super::words::letters_of;

/// Keys whose value is the whole fleet.
const FLEET_KEYS: [&str; 5] = ["ships", "fleet", "boats", "placements", "barcos"];
/// Far more than a fleet needs, so that a huge file is refused early.
const MOST_ITEMS: usize = 100;
const DEEPEST: usize = 3;

/// A part for each ship, if the text is one array or object.
pub(super) fn parts(text: Excerpt<'_>) -> Option<Vec<Part<'_>>> {
    let mut ships = items(text.lines().next()?.through(text.lines().last()?))?;
    for _ in 0..DEEPEST {
        let mut members = ships.iter().filter_map(|&item| member(item));
        match members.find(|(key, _)| FLEET_KEYS.contains(&&*letters_of(key.text()))) {
            Some((_, fleet)) => ships = items(fleet).unwrap_or(vec![fleet]),
            None => break,
        }
    }
    Some(ships.into_iter().map(part).collect())
}

/// An object, or a name with an object, or else words such as `"Carrier": ["B2", "F2"]`.
fn part(ship: Excerpt<'_>) -> Part<'_> {
    let (name, value) = member(ship).map_or((None, ship), |(key, value)| (Some(key), value));
    if !value.text().starts_with('{') {
        return Part::of_words(ship);
    }
    let mut fields = Vec::from_iter(name.map(|name| (Role::Name, name)));
    add_fields(value, "", DEEPEST, &mut fields);
    Part::of_fields(ship, fields)
}

fn add_fields<'a>(
    object: Excerpt<'a>,
    outer_key: &str,
    depth: usize,
    fields: &mut Vec<(Role, Excerpt<'a>)>,
) {
    for (key, value) in items(object).into_iter().flatten().filter_map(member) {
        match Role::of(key.text()) {
            _ if value.text().starts_with('{') && depth > 0 => {
                add_fields(value, key.text(), depth - 1, fields);
            }
            Some(role) => fields.push((role.under(outer_key), value)),
            None => {
                key.source().warn(|| key.error(format!("skipped the key {}", quoted(key.text()))));
            }
        }
    }
}

/// What commas divide between the brackets, if one pair of them encloses all of `value`.
fn items(value: Excerpt<'_>) -> Option<Vec<Excerpt<'_>>> {
    let text = value.text();
    let inside = text.strip_prefix(['[', '{'])?.strip_suffix([']', '}'])?;
    let mut nesting = Nesting::default();
    if inside.chars().any(|c| nesting.after(c).is_none()) {
        return None;
    }
    let mut nesting = Nesting::default();
    let items = value.slice(1..text.len() - 1).split(|c| nesting.after(c) == Some(0) && c == ',');
    let items = items.map(|item| item.trim(char::is_whitespace));
    Some(items.filter(|item| !item.text().is_empty()).take(MOST_ITEMS).collect())
}

/// The key and the value of `"key": value`, without their quotes.
fn member(item: Excerpt<'_>) -> Option<(Excerpt<'_>, Excerpt<'_>)> {
    let mut nesting = Nesting::default();
    let colon = item.text().find(|c| nesting.after(c) == Some(0) && c == ':')?;
    let is_padding = |c: char| c.is_whitespace() || is_quote(c);
    Some((item.slice(..colon).trim(is_padding), item.slice(colon + 1..).trim(is_padding)))
}

fn is_quote(c: char) -> bool {
    "\"'“”‘’".contains(c)
}

#[derive(Default)]
struct Nesting {
    brackets: usize,
    quote: Option<char>,
}

impl Nesting {
    /// How many brackets and quotes are open after `c`, unless it closes one too many.
    fn after(&mut self, c: char) -> Option<usize> {
        let quote = is_quote(c).then_some(if "\"“”".contains(c) { '"' } else { '\'' });
        match (self.quote, c) {
            (Some(_), _) if quote == self.quote => self.quote = None,
            (Some(_), _) => {}
            (None, '[' | '{') => self.brackets += 1,
            (None, ']' | '}') => self.brackets = self.brackets.checked_sub(1)?,
            (None, _) => self.quote = quote,
        }
        Some(self.brackets + usize::from(self.quote.is_some()))
    }
}
