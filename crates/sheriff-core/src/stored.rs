//! The stored forms that need a check on the way back in.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Cards, Edition, Good, Seat, Strategy};

/// The number of the form in which records and sessions are written. Reading refuses any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Format;

impl Format {
    const NUMBER: u32 = 1;
}

impl Serialize for Format {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::NUMBER.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Format {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u32::deserialize(deserializer)? {
            Self::NUMBER => Ok(Self),
            0 => Err(Error::custom("there is no format 0")),
            newer => Err(Error::custom(format_args!(
                "format {newer} is newer than this release can read"
            ))),
        }
    }
}

impl Serialize for Edition {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.year().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Edition {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_year(u16::deserialize(deserializer)?)
            .ok_or_else(|| Error::custom("no edition has this year"))
    }
}

impl Serialize for Seat {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.index().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(usize::deserialize(deserializer)?)
            .ok_or_else(|| Error::custom("no table has this seat"))
    }
}

impl Serialize for Cards {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.iter().collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Cards {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_slice(&Vec::<Good>::deserialize(deserializer)?)
            .ok_or_else(|| Error::custom("no hand has this many cards"))
    }
}

impl Serialize for Strategy {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Strategy {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_name(&String::deserialize(deserializer)?)
            .ok_or_else(|| Error::custom("no built-in strategy has this name"))
    }
}

/// Reads a good of a record, which a person or another program may have written.
pub(crate) fn good_in_any_case<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Good, D::Error> {
    // An error from within a visitor gets the place of the word, and not that of its list.
    struct Name;

    impl Visitor<'_> for Name {
        type Value = Good;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("the name of a card")
        }

        fn visit_str<E: Error>(self, name: &str) -> Result<Good, E> {
            Good::from_name(name).ok_or_else(|| E::custom("no card has this name"))
        }
    }

    deserializer.deserialize_str(Name)
}

pub(crate) fn goods_in_any_case<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<Good>, D::Error> {
    #[derive(Deserialize)]
    #[serde(transparent)]
    struct Named(#[serde(deserialize_with = "good_in_any_case")] Good);

    Ok(Vec::<Named>::deserialize(deserializer)?.into_iter().map(|named| named.0).collect())
}

/// Refuses an absurd list of players before it fills the memory.
pub(crate) fn few_names<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<String>, D::Error> {
    /// Above every edition's limit, which has a better message.
    const MOST: usize = 100;

    struct Names;

    impl<'de> Visitor<'de> for Names {
        type Value = Vec<String>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list of names")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
            let mut names = Vec::new();
            while let Some(name) = items.next_element()? {
                if names.len() == MOST {
                    return Err(Error::custom("there are far too many players"));
                }
                names.push(name);
            }
            Ok(names)
        }
    }

    deserializer.deserialize_seq(Names)
}
