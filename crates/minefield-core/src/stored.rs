//! The stored forms that need a check on the way back in.

use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Area, Cell, Level, Setup};

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.column(), self.row()].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let [column, row] = Deserialize::deserialize(deserializer)?;
        Self::new(column, row).ok_or_else(|| Error::custom("the cell is off the field"))
    }
}

/// The field itself rather than its seed, because the generator may change.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Setup")]
struct StoredSetup {
    level: Level,
    exit: Cell,
    mines: Vec<Cell>,
    worms: Vec<Cell>,
    gate: Option<[Cell; 2]>,
}

impl Serialize for Setup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let field = &self.0;
        let gate = field.gate().map(|area| [area.top_left(), area.bottom_right()]);
        StoredSetup {
            level: field.level(),
            exit: field.exit(),
            mines: field.mines().collect(),
            worms: field.worms().to_vec(),
            gate,
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredSetup { level, exit, mines, worms, gate } =
            StoredSetup::deserialize(deserializer)?;
        let setup = Self::new(level, exit, mines).with_worms(worms);
        Ok(match gate {
            Some([corner, opposite]) => setup.with_gate(Area::new(corner, opposite)),
            None => setup,
        })
    }
}
