use std::fmt;

use serde::Deserializer as _;
use serde::de::{IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::{JsonDocument, JsonObject};
use crate::{Diagnostic, Excerpt};

/// One value of a [`JsonDocument`].
#[derive(Clone, Copy, Debug)]
pub struct Json<'a> {
    document: &'a JsonDocument<'a>,
    raw: &'a RawValue,
}

impl<'a> Json<'a> {
    pub(super) fn new(document: &'a JsonDocument<'a>, raw: &'a RawValue) -> Self {
        Self { document, raw }
    }

    /// Where the value is written.
    pub fn place(self) -> Excerpt<'a> {
        self.document.place_of(self.raw)
    }

    /// An error that points at the value.
    pub fn error(self, cause: impl ToString) -> Diagnostic {
        self.place().error(cause)
    }

    /// The value, unless it is `null`.
    pub fn unless_null(self) -> Option<Self> {
        (self.raw.get() != "null").then_some(self)
    }

    /// A string's text without outer spaces, or a number's digits.
    ///
    /// # Errors
    ///
    /// If it is anything else.
    pub fn text(self) -> Result<String, Diagnostic> {
        let raw = self.raw.get();
        if raw.starts_with(|first: char| first == '-' || first.is_ascii_digit()) {
            // Spreadsheets and data frames write 3 as 3.0.
            return Ok(raw.strip_suffix(".0").unwrap_or(raw).to_owned());
        }
        match serde_json::from_str::<String>(raw) {
            Ok(text) => Ok(text.trim().to_owned()),
            Err(_) => Err(self.error("expected a name in quotes or a number")),
        }
    }

    /// A whole number, with or without quotes.
    ///
    /// # Errors
    ///
    /// If it is anything else, or does not fit in `N`.
    pub fn integer<N: TryFrom<i128>>(self) -> Result<N, Diagnostic> {
        let number = self.text().ok().and_then(|text| text.parse::<i128>().ok());
        let number = number.ok_or_else(|| self.error("expected a whole number"))?;
        N::try_from(number).map_err(|_| self.error(format!("{number} is out of range here")))
    }

    /// `true` or `false`.
    ///
    /// # Errors
    ///
    /// If it is anything else.
    pub fn boolean(self) -> Result<bool, Diagnostic> {
        self.raw.get().parse().map_err(|_| self.error("expected true or false"))
    }

    /// An object's entries.
    ///
    /// # Errors
    ///
    /// If it is no object, or has a key twice.
    pub fn object(self) -> Result<JsonObject<'a>, Diagnostic> {
        let mut object = JsonObject::new(self);
        let mut key = None;
        self.walk('{', "an object in { }", &mut |child| match key.replace(child) {
            None => Ok(()),
            Some(name) => {
                key = None;
                object.insert(name, child)
            }
        })?;
        Ok(object)
    }

    /// A list, with each item converted by `read`.
    ///
    /// # Errors
    ///
    /// If it is no list, or at the first item that `read` rejects.
    pub fn list<T>(
        self,
        mut read: impl FnMut(Self) -> Result<T, Diagnostic>,
    ) -> Result<Vec<T>, Diagnostic> {
        let mut items = Vec::new();
        self.walk('[', "a list in [ ]", &mut |child| read(child).map(|item| items.push(item)))?;
        Ok(items)
    }

    fn walk(self, opening: char, expected: &str, visit: Visit<'_, 'a>) -> Result<(), Diagnostic> {
        if !self.raw.get().starts_with(opening) {
            return Err(self.error(format!("expected {expected}")));
        }
        serde_json::Deserializer::from_str(self.raw.get())
            .deserialize_any(Children { document: self.document, visit })
            .unwrap_or_else(|error| Err(self.error(error)))
    }
}

type Visit<'f, 'a> = &'f mut dyn FnMut(Json<'a>) -> Result<(), Diagnostic>;

/// Hands over a list's items, or an object's keys and values in turn.
struct Children<'f, 'a> {
    document: &'a JsonDocument<'a>,
    visit: Visit<'f, 'a>,
}

impl<'a> Visitor<'a> for Children<'_, 'a> {
    type Value = Result<(), Diagnostic>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        while let Some(item) = items.next_element()? {
            if let Err(rejected) = (self.visit)(Json::new(self.document, item)) {
                // The parser insists on reaching the closing bracket.
                while items.next_element::<IgnoredAny>()?.is_some() {}
                return Ok(Err(rejected));
            }
        }
        Ok(Ok(()))
    }

    fn visit_map<A: MapAccess<'a>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        let mut verdict = Ok(());
        while let Some((key, value)) = entries.next_entry()? {
            for child in [key, value] {
                verdict = verdict.and_then(|()| (self.visit)(Json::new(self.document, child)));
            }
        }
        Ok(verdict)
    }
}
