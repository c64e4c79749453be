use alloc::vec::Vec;

use crate::bug::Pace;
use crate::cells::Cells;
use crate::{Area, Cell, Level};

/// The gate opens for a player who stands next to this many mines.
pub(crate) const MINES_THAT_OPEN_THE_GATE: usize = 3;

/// Single counts lead at most this many rows higher than a trench's upper wall.
pub(crate) const DEEPEST_DENT: usize = 2;

/// All of a field but its hidden mines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Landmarks {
    pub(crate) mechanics: Mechanics,
    pub(crate) level: Level,
    pub(crate) exit: Cell,
    pub(crate) worms: Vec<Cell>,
    pub(crate) gate: Option<Area>,
    pub(crate) bug: Option<Pace>,
    pub(crate) bill: Option<Cell>,
    pub(crate) shown_mines: Cells,
    pub(crate) cleared: Cells,
    pub(crate) spreader_row: Option<usize>,
    pub(crate) has_wind: bool,
    /// The cells beyond a trench that single counts reach. Only two counts lead on from them.
    pub(crate) dead_end: Cells,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub(crate) enum Mechanics {
    /// What a [`Setup`](crate::Setup) gives: no cast but worms and bug, and any 3 opens the gate.
    Plain,
    Chapter,
}

impl Landmarks {
    /// A plain field with only an exit, and the level's bug.
    pub(crate) fn new(level: Level, exit: Cell) -> Self {
        Self {
            mechanics: Mechanics::Plain,
            level,
            exit,
            worms: Vec::new(),
            gate: None,
            bug: level.bug_pace(),
            bill: None,
            shown_mines: Cells::default(),
            cleared: Cells::default(),
            spreader_row: None,
            has_wind: false,
            dead_end: Cells::default(),
        }
    }

    /// The cells that the player knows to be safe before reading any count.
    pub(crate) fn given_safe(&self) -> Cells {
        let occupied = self.worms.iter().copied().chain(self.bill).collect();
        Cells::safe_rows() | self.cleared | occupied
    }

    /// Whether standing on `cell`, next to `count` mines, opens the gate.
    pub(crate) fn opens_gate(&self, cell: Cell, count: usize) -> bool {
        count == MINES_THAT_OPEN_THE_GATE
            && match self.mechanics {
                Mechanics::Plain => true,
                Mechanics::Chapter => self.gate.is_some_and(|area| area.contains(cell)),
            }
    }

    /// The dead end, with the cells that its counts cover.
    pub(crate) fn two_count_area(&self) -> Option<Area> {
        Area::holding(self.dead_end.iter().flat_map(Cell::neighbours))
    }
}
