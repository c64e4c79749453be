//! The stored forms of the small types, and the pieces that the record and the line protocol share.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeOwned, Error, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::cells::LONGEST_SHIP;
use crate::kind::Class;
use crate::{Cell, Direction, Fleet, Layout, Reply, Rules, Seat, Ship, ShipKind, Size};

/// The number of a stored form. Reading any other is an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Format<const NUMBER: u32>;

impl<const NUMBER: u32> Serialize for Format<NUMBER> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(NUMBER)
    }
}

impl<'de, const NUMBER: u32> Deserialize<'de> for Format<NUMBER> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match loose::<_, u32>(deserializer)? {
            found if found == NUMBER => Ok(Self),
            found if found > NUMBER => Err(Error::custom(format_args!(
                "format {found} is newer than this release, which reads format {NUMBER}"
            ))),
            found => Err(Error::custom(format_args!("there is no format {found}"))),
        }
    }
}

/// A name or a number in a record, which may have been through a data frame or a person's hands.
struct Loose<T>(T);

impl<'de, T: DeserializeOwned> Deserialize<'de> for Loose<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(LooseVisitor(PhantomData)).map(Self)
    }
}

struct LooseVisitor<T>(PhantomData<T>);

impl<'de, T: DeserializeOwned> Visitor<'de> for LooseVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a name or a whole number")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        let text = text.trim().to_lowercase();
        let as_text = T::deserialize(text.as_str().into_deserializer());
        match text.parse::<u64>() {
            Ok(number) if as_text.is_err() => T::deserialize(number.into_deserializer()),
            _ => as_text,
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
        T::deserialize(MapAccessDeserializer::new(map))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<T, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<T, E> {
        self.visit_str(&number.to_string())
    }
}

/// Reads a name in any letter case, or a number with or without quotes.
pub(crate) fn loose<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    deserializer: D,
) -> Result<T, D::Error> {
    Ok(Loose::deserialize(deserializer)?.0)
}

/// The same, or `null`.
pub(crate) fn loose_or_null<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    Ok(Option::deserialize(deserializer)?.map(|Loose(value)| value))
}

/// A [`Reply`] without the ship that it may name, which has a key of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ShotResult {
    Miss,
    Hit,
    Sunk,
}

impl From<Reply> for ShotResult {
    fn from(reply: Reply) -> Self {
        match reply {
            Reply::Miss => Self::Miss,
            Reply::Hit => Self::Hit,
            Reply::Sunk(_) => Self::Sunk,
        }
    }
}

/// Each ship in the [notation](crate::notation).
pub(crate) fn names_of(ships: &[Ship]) -> Vec<String> {
    ships.iter().map(ToString::to_string).collect()
}

impl Serialize for Seat {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(*self as u8 + 1)
    }
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match loose::<_, u8>(deserializer)? {
            1 => Ok(Self::First),
            2 => Ok(Self::Second),
            _ => Err(Error::custom("the players are 1 and 2")),
        }
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(Error::custom)
    }
}

impl Serialize for Size {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(Error::custom)
    }
}

/// A preset's kind of ship has a name, and any other is written out.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename = "ShipKind", rename_all = "snake_case")]
enum StoredKind {
    AircraftCarrier,
    Battlecruiser,
    Submarine,
    TorpedoBoat,
    Carrier,
    Battleship,
    Cruiser,
    ClassicSubmarine,
    Destroyer,
    Custom { name: Class, length: usize },
}

const NAMED_KINDS: [(StoredKind, ShipKind); 9] = [
    (StoredKind::AircraftCarrier, ShipKind::AircraftCarrier),
    (StoredKind::Battlecruiser, ShipKind::Battlecruiser),
    (StoredKind::Submarine, ShipKind::Submarine),
    (StoredKind::TorpedoBoat, ShipKind::TorpedoBoat),
    (StoredKind::Carrier, ShipKind::Carrier),
    (StoredKind::Battleship, ShipKind::Battleship),
    (StoredKind::Cruiser, ShipKind::Cruiser),
    (StoredKind::ClassicSubmarine, ShipKind::ClassicSubmarine),
    (StoredKind::Destroyer, ShipKind::Destroyer),
];

impl Serialize for ShipKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let named = NAMED_KINDS.iter().find(|(_, kind)| kind == self);
        let custom = StoredKind::Custom { name: self.class, length: self.length() };
        named.map_or(custom, |&(stored, _)| stored).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for ShipKind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let kind = match StoredKind::deserialize(deserializer)? {
            StoredKind::Custom { name, length } => {
                (1..=LONGEST_SHIP).contains(&length).then(|| Self::new(name, length))
            }
            stored => {
                NAMED_KINDS.iter().find(|&&(named, _)| named == stored).map(|&(_, kind)| kind)
            }
        };
        kind.ok_or_else(|| Error::custom(format_args!("a ship has from 1 to {LONGEST_SHIP} cells")))
    }
}

impl<'de> Deserialize<'de> for Ship {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Ship")]
        struct Unchecked {
            kind: ShipKind,
            start: Cell,
            direction: Direction,
        }
        let Unchecked { kind, start, direction } = Unchecked::deserialize(deserializer)?;
        Self::new(kind, start, direction)
            .ok_or_else(|| Error::custom("the ship runs off the board"))
    }
}

impl<'de> Deserialize<'de> for Fleet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Fleet")]
        struct Unchecked {
            rules: Rules,
            ships: Vec<Ship>,
        }
        let Unchecked { rules, ships } = Unchecked::deserialize(deserializer)?;
        let mut layout = Layout::new(rules);
        ships.into_iter().try_for_each(|ship| layout.place(ship)).map_err(Error::custom)?;
        layout.fleet().ok_or_else(|| Error::custom("the fleet is incomplete"))
    }
}
