//! A fleet in JSON. It has no fixed shape: its keys mean what a table's titles do.

use std::fmt;

use battleship_core::Rules;
use parlour_text::{Diagnostic, Excerpt, Source, quoted};
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::list::{MOST_SHIPS, ships_in};
use super::ship_text::ShipText;
use crate::input::words::{Role, letters_of};

/// Keys whose value is the whole fleet.
const FLEET_KEYS: [&str; 5] = ["ships", "fleet", "boats", "placements", "barcos"];
/// In bytes. Far more than a fleet needs, so that a huge file is refused early.
const LONGEST: usize = 64 << 10;

pub(super) fn may_be_written_in(source: &Source) -> bool {
    let starts_with_bracket = |line: Excerpt<'_>| line.text().starts_with(['[', '{']);
    source.all().lines().next().is_some_and(starts_with_bracket)
        && source.all().text().contains(['"', '\'', '“', '‘', ':'])
}

/// The text of each ship.
pub(super) fn ships(source: &Source, rules: Rules) -> Result<Vec<ShipText<'_>>, Diagnostic> {
    if source.all().text().len() > LONGEST {
        return Err(source.error(format!("a fleet in JSON may take up to {} KiB", LONGEST >> 10)));
    }
    let root = Node::locate(None, source.all().json()?, &mut source.all());
    let mut fleet = &root;
    while let Some(inner) = fleet.children.iter().find(|child| child.is_fleet()) {
        fleet = inner;
    }
    if fleet.children.is_empty() {
        return Ok(ships_in(fleet.text, rules).into_iter().map(ShipText::of_words).collect());
    }
    Ok(fleet.children.iter().take(MOST_SHIPS).map(Node::ship).collect())
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Value {
    Null,
    Flag(bool),
    Number(f64),
    Text(String),
    List(Vec<Value>),
    Object(Members),
}

/// An object's keys and values in the order of writing, which is that of the ships.
struct Members(Vec<(String, Value)>);

impl<'de> Deserialize<'de> for Members {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut members: A) -> Result<Self, A::Error> {
        while let Some(member) = members.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

/// A [`Value`] with its place in the file, since a ship is read from its text as any other is.
struct Node<'a> {
    key: Option<Excerpt<'a>>,
    /// From its first word to its last.
    text: Excerpt<'a>,
    children: Vec<Node<'a>>,
}

impl<'a> Node<'a> {
    /// Looks for each word of the value in `rest`, which it moves past them.
    fn locate(key: Option<&str>, value: Value, rest: &mut Excerpt<'a>) -> Self {
        let key = key.map(|key| take_word(key, rest));
        let mut leaf = |word: &str| Self { key, text: take_word(word, rest), children: Vec::new() };
        let children: Vec<Self> = match value {
            Value::Null => return leaf(""),
            Value::Flag(flag) => return leaf(&flag.to_string()),
            Value::Number(number) => return leaf(&number.to_string()),
            Value::Text(text) => return leaf(text.trim()),
            Value::List(items) => {
                items.into_iter().map(|item| Self::locate(None, item, rest)).collect()
            }
            Value::Object(Members(members)) => members
                .into_iter()
                .map(|(key, item)| Self::locate(Some(&key), item, rest))
                .collect(),
        };
        let ends = children.first().zip(children.last());
        let text = ends.map_or(rest.slice(..0), |(first, last)| first.whole().through(last.text));
        Self { key, text, children }
    }

    /// Its key too.
    fn whole(&self) -> Excerpt<'a> {
        self.key.unwrap_or(self.text).through(self.text)
    }

    fn is_fleet(&self) -> bool {
        self.key.is_some_and(|key| FLEET_KEYS.contains(&&*letters_of(key.text())))
    }

    fn is_object(&self) -> bool {
        self.children.iter().any(|child| child.key.is_some())
    }

    /// An object, or a name with an object, or else words such as `"Carrier": ["B2", "F2"]`.
    fn ship(&self) -> ShipText<'a> {
        if !self.is_object() {
            return ShipText::of_words(self.whole());
        }
        let mut fields = Vec::from_iter(self.key.map(|name| (Role::Name, name)));
        self.add_fields("", &mut fields);
        ShipText::of_fields(self.whole(), fields)
    }

    fn add_fields(&self, outer_key: &str, fields: &mut Vec<(Role, Excerpt<'a>)>) {
        for (key, child) in self.children.iter().filter_map(|child| Some((child.key?, child))) {
            match Role::of(key.text()) {
                _ if child.is_object() => child.add_fields(key.text(), fields),
                Some(role) => fields.push((role.under(outer_key), child.text)),
                None => {
                    let skipped = || key.error(format!("skipped the key {}", quoted(key.text())));
                    key.source().warn(skipped);
                }
            }
        }
    }
}

/// The next place where a word is written, in any letter case, and with `ñ` as it is or as `\u00f1`.
/// It is empty if there is none, as for a word with other escapes.
fn take_word<'a>(word: &str, rest: &mut Excerpt<'a>) -> Excerpt<'a> {
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    let (text, word) = (rest.text().to_ascii_lowercase(), word.to_ascii_lowercase());
    let escaped: String = word.encode_utf16().map(escape).collect();
    let place_of = |form: &String| text.find(form).map(|start| start..start + form.len());
    let place = [word, escaped].iter().filter_map(place_of).min_by_key(|place| place.start);
    let found = rest.slice(place.unwrap_or(0..0));
    *rest = rest.after(found);
    found
}
