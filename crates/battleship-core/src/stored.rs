//! The stored forms that need a check on the way back in.

use alloc::string::String;
use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Cell, Direction, Fleet, Layout, Rules, Ship, ShipKind};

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
