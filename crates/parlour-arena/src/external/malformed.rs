//! Says what is wrong with an answer in JSON's terms, since its author need not know Rust's.

use std::fmt::Display;

use parlour_text::quoted;
use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};
use serde_json::Value;

/// The cause of the `error` that came of reading `text` as an `Answer`.
pub(super) fn explain<Answer: DeserializeOwned>(text: &str, error: &serde_json::Error) -> String {
    match serde_json::from_str(text) {
        Err(error) => format!("that is not JSON: {error}"),
        Ok(value) => match Answer::deserialize(Named { value: &value, name: String::new() }) {
            Err(Mistake(cause)) => cause,
            // Such as a key that is there twice, of which a `Value` has kept one.
            Ok(_) => error.to_string().replace("field", "key"),
        },
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Mistake(String);

impl de::Error for Mistake {
    fn custom<T: Display>(cause: T) -> Self {
        Self(cause.to_string())
    }

    fn missing_field(key: &'static str) -> Self {
        Self(format!("the key \"{key}\" is missing"))
    }
}

/// A part of an answer, and what a message calls it.
struct Named<'a> {
    value: &'a Value,
    name: String,
}

impl Named<'_> {
    fn is_not(&self, wanted: &str) -> Mistake {
        let found = match self.value {
            Value::Null | Value::Bool(_) => self.value.to_string(),
            Value::Number(number) => format!("the number {number}"),
            Value::String(text) => format!("the string {}", quoted(text)),
            Value::Array(_) => "an array".to_owned(),
            Value::Object(_) => "an object".to_owned(),
        };
        Mistake(format!("{} must be {wanted}, not {found}", self.name))
    }
}

/// It has words for the types that answers are made of.
impl<'de> Deserializer<'de> for Named<'de> {
    type Error = Mistake;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        let Value::Object(entries) = self.value else {
            return self.value.deserialize_any(visitor).map_err(de::Error::custom);
        };
        let named = entries.iter().map(|(key, value)| (&**key, Named { value, name: quoted(key) }));
        visitor.visit_map(MapDeserializer::new(named))
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        visitor.visit_bool(self.value.as_bool().ok_or_else(|| self.is_not("true or false"))?)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        let wanted = match self.value.as_f64() {
            Some(number) if number.abs() >= i64::MAX as f64 => "a smaller whole number",
            Some(_) => "a whole number with no decimal point",
            None => "a whole number",
        };
        visitor.visit_i64(self.value.as_i64().ok_or_else(|| self.is_not(wanted))?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        visitor.visit_str(self.value.as_str().ok_or_else(|| self.is_not("a string"))?)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        let items = self.value.as_array().ok_or_else(|| self.is_not("an array"))?;
        let named = |(index, value)| Named { value, name: format!("{}[{index}]", self.name) };
        visitor.visit_seq(SeqDeserializer::new(items.iter().enumerate().map(named)))
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 u8 u16 u32 u64 f32 f64 char str bytes byte_buf option unit unit_struct
        newtype_struct tuple tuple_struct map struct enum identifier ignored_any
    }
}

impl<'de> IntoDeserializer<'de, Mistake> for Named<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
