//! A level's field: its hidden mines, and the landmarks that the player can see.

use alloc::vec::Vec;
use core::time::Duration;

use crate::bug::Pace;
use crate::cells::Cells;
use crate::{Area, Cell, Level, Seed, SetupError, generator};

/// The gate opens for a player who stands next to this many mines.
pub(crate) const MINES_THAT_OPEN_THE_GATE: usize = 3;

/// Single counts lead at most this many rows higher than a trench's upper wall.
pub(crate) const MAX_ROWS_ABOVE_WALL: usize = 2;

/// Everything on one level, the hidden mines included. [`Game::field`](crate::Game::field) gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub(crate) mines: Cells,
    pub(crate) landmarks: Landmarks,
}

impl Field {
    /// The field that a seed gives on a level. [`Game::from`](crate::Game) plays it.
    ///
    /// A player can prove a way to its worms, its gate's cell, Bill and its exit. A later release
    /// may generate other fields from the same seed.
    pub fn in_chapter(level: Level, seed: Seed) -> Self {
        generator::generate(level, seed)
    }

    /// The level that it is for.
    pub fn level(&self) -> Level {
        self.landmarks.level
    }

    /// The cell of the top row to reach.
    pub fn exit(&self) -> Cell {
        self.landmarks.exit
    }

    /// The mines, row by row.
    pub fn mines(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.mines.iter()
    }

    /// Whether a cell is mined.
    pub fn has_mine(&self, cell: Cell) -> bool {
        self.mines.contains(cell)
    }

    /// Where the worms start.
    pub fn worms(&self) -> &[Cell] {
        &self.landmarks.worms
    }

    /// If the exit has a gate, the area in which a cell next to three mines can be found.
    pub fn gate(&self) -> Option<Area> {
        self.landmarks.gate
    }

    /// Where Bill lies, on the last level of a chapter.
    pub fn bill(&self) -> Option<Cell> {
        self.landmarks.bill
    }

    /// When the bug sets out, if there is one.
    pub fn bug_start(&self) -> Option<Duration> {
        self.landmarks.bug.map(Pace::head_start)
    }

    /// The milliseconds that it then takes for a cell. This is for display: the rules use the exact fraction.
    pub fn bug_step_ms(&self) -> Option<f64> {
        self.landmarks.bug.map(Pace::milliseconds)
    }

    /// Checks what a [`Setup`](crate::Setup) can get wrong.
    pub(crate) fn check(&self) -> Result<(), SetupError> {
        let opens_gate =
            |cell| !self.has_mine(cell) && self.mines.around(cell) == MINES_THAT_OPEN_THE_GATE;
        let is_unfit_for_worm = |cell: Cell| self.has_mine(cell) || cell.is_in_safe_row();
        if self.exit().row() != 0 {
            return Err(SetupError::Exit(self.exit()));
        }
        if let Some(mine) = self.mines().find(|mine| mine.is_in_safe_row()) {
            return Err(SetupError::Mine(mine));
        }
        if let Some(&worm) = self.worms().iter().find(|&&worm| is_unfit_for_worm(worm)) {
            return Err(SetupError::Worm(worm));
        }
        if self.gate().is_some_and(|area| !area.cells().any(opens_gate)) {
            return Err(SetupError::Gate);
        }
        Ok(())
    }
}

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

/// Which rules a field is played by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub(crate) enum Mechanics {
    /// Those of a [field of your own](crate::Setup::new): any 3 opens the gate.
    Plain,
    /// Those of a generated field: only a 3 in its area does.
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
            bug: level.plain_bug_pace(),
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
