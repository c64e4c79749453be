use super::Json;
use crate::{Diagnostic, quoted, suggestion};

/// Far more than any of our formats has, and few enough to search one by one.
const MAX_KEYS: usize = 64;

/// A JSON object whose keys may be in any letter case.
#[derive(Debug)]
pub struct JsonObject<'a> {
    whole: Json<'a>,
    entries: Vec<Entry<'a>>,
}

#[derive(Debug)]
struct Entry<'a> {
    name: String,
    key: Json<'a>,
    value: Json<'a>,
}

impl<'a> JsonObject<'a> {
    pub(super) fn new(whole: Json<'a>) -> Self {
        Self { whole, entries: Vec::new() }
    }

    pub(super) fn insert(&mut self, key: Json<'a>, value: Json<'a>) -> Result<(), Diagnostic> {
        let name = key.text()?.to_lowercase();
        if self.entries.iter().any(|entry| entry.name == name) {
            return Err(key
                .error(format!("the key {} appears twice", quoted(&name)))
                .help("keep one of them"));
        }
        if self.entries.len() == MAX_KEYS {
            return Err(key.error(format!("this object has more than {MAX_KEYS} keys")));
        }
        self.entries.push(Entry { name, key, value });
        Ok(())
    }

    /// The value under a lower-case `name`, unless it is missing or `null`.
    pub fn optional(&self, name: &str) -> Option<Json<'a>> {
        self.find(name).and_then(Json::unless_null)
    }

    /// The value under a lower-case `name`.
    ///
    /// # Errors
    ///
    /// If it is missing.
    pub fn required(&self, name: &str) -> Result<Json<'a>, Diagnostic> {
        self.find(name).ok_or_else(|| {
            self.whole.error(format!("the key \"{name}\" is missing")).help("add it to this object")
        })
    }

    /// Checks that every key is one of the `known`.
    ///
    /// # Errors
    ///
    /// At the first that is not, with the nearest name.
    pub fn deny_unknown(&self, known: &[&str]) -> Result<(), Diagnostic> {
        match self.unknown(known).next() {
            Some(entry) => {
                let cause = format!("unknown key {}", quoted(&entry.name));
                Err(entry.key.error(cause).help(suggestion(&entry.name, known.iter().copied())))
            }
            None => Ok(()),
        }
    }

    /// Warns of each key that is not one of the `known`. Records may gain keys within a format.
    pub fn skip_unknown(&self, known: &[&str]) {
        for entry in self.unknown(known) {
            let place = entry.key.place();
            place
                .source()
                .warn(|| place.error(format!("skipped the unknown key {}", quoted(&entry.name))));
        }
    }

    /// Checks that the object's `"format"` is one from 1 to `newest`.
    ///
    /// # Errors
    ///
    /// If it is missing, or is another.
    pub fn check_format(&self, newest: u32) -> Result<(), Diagnostic> {
        let Some(value) = self.optional("format") else {
            let cause = "this is not a game record: the key \"format\" is missing";
            return Err(self.whole.error(cause).help("play a game with --json to get a record"));
        };
        match value.integer::<u64>()? {
            0 => Err(value.error("there is no format 0")),
            format if format <= u64::from(newest) => Ok(()),
            format => Err(value
                .error(format!(
                    "format {format} is newer than format {newest}, which this release reads"
                ))
                .help("install a newer release")),
        }
    }

    fn find(&self, name: &str) -> Option<Json<'a>> {
        self.entries.iter().find(|entry| entry.name == name).map(|entry| entry.value)
    }

    fn unknown(&self, known: &[&str]) -> impl Iterator<Item = &Entry<'a>> {
        self.entries.iter().filter(|entry| !known.contains(&entry.name.as_str()))
    }
}
