//! The stored forms that need a check on the way back in.

use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::bug::Pace;
use crate::cells::Cells;
use crate::landmarks::{Landmarks, Mechanics};
use crate::{Area, Cell, Field, Level, Setup};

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

/// Apart from [`StoredSetup`], since a format without names for its keys cannot take new ones.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Field")]
struct StoredField {
    setup: Setup,
    mechanics: Mechanics,
    bug: Option<Pace>,
    bill: Option<Cell>,
    shown_mines: Vec<Cell>,
    cleared: Vec<Cell>,
    spreader_row: Option<usize>,
    wind: bool,
    dead_end: Vec<Cell>,
}

impl Serialize for Field {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let landmarks = &self.landmarks;
        StoredField {
            setup: Setup(self.clone()),
            mechanics: landmarks.mechanics,
            bug: landmarks.bug,
            bill: landmarks.bill,
            shown_mines: landmarks.shown_mines.iter().collect(),
            cleared: landmarks.cleared.iter().collect(),
            spreader_row: landmarks.spreader_row,
            wind: landmarks.has_wind,
            dead_end: landmarks.dead_end.iter().collect(),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Field {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredField::deserialize(deserializer)?;
        let Setup(Field { mines, landmarks }) = stored.setup;
        let landmarks = Landmarks {
            mechanics: stored.mechanics,
            bug: stored.bug,
            bill: stored.bill,
            shown_mines: Cells::from_iter(stored.shown_mines),
            cleared: Cells::from_iter(stored.cleared),
            spreader_row: stored.spreader_row,
            has_wind: stored.wind,
            dead_end: Cells::from_iter(stored.dead_end),
            ..landmarks
        };
        let field = Self { mines, landmarks };
        field.check().map_err(Error::custom)?;
        lie_in(&field).map_or(Ok(field), |lie| Err(Error::custom(lie)))
    }
}

/// What a field would show the player that is not so.
fn lie_in(Field { mines, landmarks }: &Field) -> Option<&'static str> {
    let inner_rows = 1..Cell::ROWS - 1;
    if !(landmarks.shown_mines - *mines).is_empty() {
        Some("a shown mine is not among the mines")
    } else if !((landmarks.given_safe() | landmarks.dead_end) & *mines).is_empty() {
        Some("there is a mine on a cell that is shown to be safe")
    } else if landmarks.bill.is_some_and(Cell::is_in_safe_row) {
        Some("Bill is in a safe row")
    } else if landmarks.spreader_row.is_some_and(|row| !inner_rows.contains(&row)) {
        Some("the spreader's row is not between the safe rows")
    } else {
        None
    }
}
