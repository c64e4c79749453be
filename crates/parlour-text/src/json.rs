//! JSON as people type it, read by `json5`, and JSON as we print it.

use std::fmt;
use std::io::{self, Write};

use serde::de::{self, DeserializeOwned, DeserializeSeed, IgnoredAny, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::normalise::to_json5;
use crate::{Diagnostic, Excerpt, Source, quoted};

impl Excerpt<'_> {
    /// Reads JSON that may have `#` comments, any quotes, keys in any letter case and `3.0` for `3`.
    ///
    /// An unknown key is skipped with a warning, unless `T` denies it.
    ///
    /// # Errors
    ///
    /// At the first thing that is no JSON or does not fit `T`. In an error of `T`'s own, what follows
    /// `\nhelp: ` becomes the help.
    pub fn json<T: DeserializeOwned>(self) -> Result<T, Diagnostic> {
        let text = to_json5(self)?;
        let Checked { value, skipped } = self.json5(&text)?;
        for pointer in skipped {
            let key = pointer.rsplit('/').next().unwrap_or_default();
            let cause = || format!("skipped the unknown key {}", quoted(key));
            self.source().warn(|| self.json_at(&pointer).remark(cause()));
        }
        Ok(value)
    }

    /// Where the value at a path such as `/turns/3/bag` starts, or else where the JSON does.
    ///
    /// It reads the text again, so call it only for a message.
    #[must_use]
    pub fn json_at(self, pointer: &str) -> Self {
        let text = to_json5(self).unwrap_or_default();
        let path: Vec<&str> = pointer.split('/').skip(1).collect();
        let stop = StopAt(&path).deserialize(&mut json5::Deserializer::from_str(&text));
        let position = stop.err().and_then(|stop| stop.position());
        position.map_or(self.slice(..0), |position| self.token_at(position))
    }

    fn json5<T: DeserializeOwned>(self, text: &str) -> Result<T, Diagnostic> {
        json5::from_str(text).map_err(|error| {
            let message = error.to_string();
            let Some(position) = error.position() else {
                return self.end().error(message);
            };
            let message = message.trim_end_matches(&format!(" at {position}"));
            let place = self.token_at(position);
            match (error.code(), message.split_once("\nhelp: ")) {
                (Some(_), _) => place
                    .error(format!("this is not the JSON that is needed: {message}"))
                    .help("put names in quotes, a colon after each key and a comma between items"),
                (None, Some((cause, mend))) => place.error(cause).help(mend),
                (None, None) => place.error(message),
            }
        })
    }

    /// The word, number or bracket that starts at a line and column.
    fn token_at(self, position: json5::Position) -> Self {
        let line = self.split(|c| c == '\n').nth(position.line).unwrap_or(self.end());
        let start = line.text().char_indices().nth(position.column).map(|(at, _)| at);
        let rest = line.slice(start.unwrap_or(line.text().len())..);
        let token = rest.split(|c| "[]{},:#".contains(c)).next().unwrap_or(rest);
        token.trim(char::is_whitespace)
    }
}

impl Source {
    /// The text to read as [JSON](Excerpt::json): the whole file, apart from a title above it.
    pub fn json_text(&self) -> Excerpt<'_> {
        self.below_title(|line| !line.starts_with(['{', '[']))
    }
}

/// A value, and the paths of the keys that it did not ask for.
struct Checked<T> {
    value: T,
    skipped: Vec<String>,
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Checked<T> {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        let mut skipped = Vec::new();
        let value = serde_ignored::deserialize(json, |path| skipped.push(pointer(&path)))?;
        Ok(Self { value, skipped })
    }
}

fn pointer(path: &serde_ignored::Path<'_>) -> String {
    use serde_ignored::Path::{Map, NewtypeStruct, NewtypeVariant, Root, Seq, Some};
    match path {
        Root => String::new(),
        Seq { parent, index } => format!("{}/{index}", pointer(parent)),
        Map { parent, key } => format!("{}/{key}", pointer(parent)),
        Some { parent } | NewtypeStruct { parent } | NewtypeVariant { parent } => pointer(parent),
    }
}

/// Follows a path and fails at its end, since only an error tells where `json5` is.
#[derive(Clone, Copy)]
struct StopAt<'a>(&'a [&'a str]);

impl<'de> DeserializeSeed<'de> for StopAt<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for StopAt<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the end of the path")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        if let [index, rest @ ..] = self.0 {
            let before = index.parse().unwrap_or(0);
            (0..before).try_for_each(|_| items.next_element::<IgnoredAny>().map(drop))?;
            items.next_element_seed(Self(rest))?;
        }
        Err(de::Error::custom("here"))
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while let ([wanted, rest @ ..], Some(key)) = (self.0, entries.next_key::<String>()?) {
            if key == *wanted {
                return entries.next_value_seed(Self(rest));
            }
            entries.next_value::<IgnoredAny>()?;
        }
        Err(de::Error::custom("here"))
    }
}

/// A name or a number in typed JSON, with or without quotes, as text without outer spaces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word(pub String);

impl<'de> Deserialize<'de> for Word {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        Self::read(json, |word| Ok::<_, String>(Self(word.to_owned())))
    }
}

impl Word {
    /// Reads a word and checks it in one go, so that an error from `check` points at the word.
    ///
    /// # Errors
    ///
    /// If the value is no name or number, or `check` refuses it.
    pub fn read<'de, D: Deserializer<'de>, T, E: fmt::Display>(
        json: D,
        check: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T, D::Error> {
        json.deserialize_any(WordVisitor(check))
    }
}

struct WordVisitor<Check>(Check);

impl<T, E: fmt::Display, Check: FnOnce(&str) -> Result<T, E>> Visitor<'_> for WordVisitor<Check> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a name in quotes or a whole number")
    }

    fn visit_str<Error: de::Error>(self, text: &str) -> Result<T, Error> {
        (self.0)(text.trim()).map_err(Error::custom)
    }

    fn visit_i64<Error: de::Error>(self, number: i64) -> Result<T, Error> {
        self.visit_str(&number.to_string())
    }

    fn visit_u64<Error: de::Error>(self, number: u64) -> Result<T, Error> {
        self.visit_str(&number.to_string())
    }
}

/// Prints one JSON object on one line.
///
/// # Errors
///
/// If it cannot be written.
pub fn write_json(out: &mut impl Write, object: &impl Serialize) -> io::Result<()> {
    let json = serde_json::to_string(object)?;
    let mut written = 0;
    // serde_json escapes only ASCII controls, and a terminal obeys the others too.
    for (at, control) in json.char_indices().filter(|(_, character)| character.is_control()) {
        write!(out, "{}\\u{:04x}", &json[written..at], u32::from(control))?;
        written = at + control.len_utf8();
    }
    writeln!(out, "{}", &json[written..])
}
