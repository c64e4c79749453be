//! The stored forms of cells, setups and fields, which are checked on the way back in.

use alloc::vec::Vec;
use core::{fmt, mem};

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::bug::Pace;
use crate::cells::Cells;
use crate::field::{Landmarks, Mechanics};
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
///
/// A field of your own has only the first five parts. A format without names for its keys, such as
/// postcard, cannot tell where they end, so there a `level` of 0 says that the other two follow.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Setup")]
struct StoredSetup {
    level: u32,
    exit: Cell,
    mines: Vec<Cell>,
    worms: Vec<Cell>,
    gate: Option<[Cell; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    chapter: Option<ChapterParts>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    chapter_level: Option<Level>,
}

/// What only a generated field has.
#[derive(Serialize, Deserialize)]
struct ChapterParts {
    bug: Option<Pace>,
    bill: Option<Cell>,
    shown_mines: Vec<Cell>,
    cleared: Vec<Cell>,
    spreader_row: Option<usize>,
    wind: bool,
    dead_end: Vec<Cell>,
}

impl ChapterParts {
    fn of(landmarks: &Landmarks) -> Self {
        Self {
            bug: landmarks.bug,
            bill: landmarks.bill,
            shown_mines: landmarks.shown_mines.iter().collect(),
            cleared: landmarks.cleared.iter().collect(),
            spreader_row: landmarks.spreader_row,
            wind: landmarks.has_wind,
            dead_end: landmarks.dead_end.iter().collect(),
        }
    }

    fn added_to<E: Error>(self, plain: Field, mechanics: Mechanics) -> Result<Field, E> {
        let landmarks = Landmarks {
            mechanics,
            bug: self.bug,
            bill: self.bill,
            shown_mines: Cells::from_iter(self.shown_mines),
            cleared: Cells::from_iter(self.cleared),
            spreader_row: self.spreader_row,
            has_wind: self.wind,
            dead_end: Cells::from_iter(self.dead_end),
            ..plain.landmarks
        };
        let field = Field { landmarks, ..plain };
        contradiction(&field).map_or(Ok(field), |cause| Err(E::custom(cause)))
    }
}

impl Serialize for Setup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let field = &self.0;
        let is_generated = field.landmarks.mechanics == Mechanics::Chapter;
        let needs_flag = is_generated && !serializer.is_human_readable();
        StoredSetup {
            level: if needs_flag { 0 } else { field.level().get() },
            exit: field.exit(),
            mines: field.mines().collect(),
            worms: field.worms().to_vec(),
            gate: field.gate().map(|area| [area.top_left(), area.bottom_right()]),
            chapter: is_generated.then(|| ChapterParts::of(&field.landmarks)),
            chapter_level: needs_flag.then(|| field.level()),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let keys = &["level", "exit", "mines", "worms", "gate", "chapter", "chapter_level"];
        let stored = deserializer.deserialize_struct("Setup", keys, SetupVisitor)?;
        let level = Level::new(stored.level).or(stored.chapter_level);
        let level = level.ok_or_else(|| Error::custom("there is no level 0"))?;
        let mut setup = Self::new(level, stored.exit, stored.mines).with_worms(stored.worms);
        if let Some([corner, opposite]) = stored.gate {
            setup = setup.with_gate(Area::new(corner, opposite));
        }
        match stored.chapter {
            Some(parts) => parts.added_to(setup.0, Mechanics::Chapter).map(Self),
            None => Ok(setup),
        }
    }
}

struct SetupVisitor;

impl<'de> Visitor<'de> for SetupVisitor {
    type Value = StoredSetup;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a setup")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<StoredSetup, A::Error> {
        StoredSetup::deserialize(MapAccessDeserializer::new(map))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<StoredSetup, A::Error> {
        let missing = || Error::custom("the setup is cut short");
        let level = parts.next_element()?.ok_or_else(missing)?;
        Ok(StoredSetup {
            level,
            exit: parts.next_element()?.ok_or_else(missing)?,
            mines: parts.next_element()?.ok_or_else(missing)?,
            worms: parts.next_element()?.ok_or_else(missing)?,
            gate: parts.next_element()?.ok_or_else(missing)?,
            chapter: if level == 0 { parts.next_element()?.flatten() } else { None },
            chapter_level: if level == 0 { parts.next_element()?.flatten() } else { None },
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Field")]
struct StoredField {
    /// Without the parts that follow.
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
        let ChapterParts { bug, bill, shown_mines, cleared, spreader_row, wind, dead_end } =
            ChapterParts::of(&self.landmarks);
        let mut setup = Setup(self.clone());
        let mechanics = mem::replace(&mut setup.0.landmarks.mechanics, Mechanics::Plain);
        StoredField {
            setup,
            mechanics,
            bug,
            bill,
            shown_mines,
            cleared,
            spreader_row,
            wind,
            dead_end,
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Field {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredField {
            setup,
            mechanics,
            bug,
            bill,
            shown_mines,
            cleared,
            spreader_row,
            wind,
            dead_end,
        } = StoredField::deserialize(deserializer)?;
        setup.0.check().map_err(Error::custom)?;
        ChapterParts { bug, bill, shown_mines, cleared, spreader_row, wind, dead_end }
            .added_to(setup.0, mechanics)
    }
}

/// What a field would show the player that is not so.
fn contradiction(Field { mines, landmarks }: &Field) -> Option<&'static str> {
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
