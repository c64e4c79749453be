//! A field while it is being made, and the random draws that every stage uses.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use crate::cells::Cells;
use crate::field::{Landmarks, Mechanics};
use crate::level::Feature;
use crate::{Cell, Level, Rng};

pub(super) struct Layout {
    pub(super) landmarks: Landmarks,
    /// The mines that are part of something, visible or not.
    pub(super) mines: Cells,
    /// Those, and the cells that must stay free.
    pub(super) fixed: Cells,
    /// The ground that only the two-count point may lead to, if there is one.
    pub(super) past_the_point: Cells,
    /// What the way leads through, in order. The exit is last.
    pub(super) stops: Vec<Stop>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    Visit(Cell),
    /// This cell opens the gate, though another in the area may do so first.
    Key(Cell),
}

impl Stop {
    pub(super) fn cell(self) -> Cell {
        match self {
            Self::Visit(cell) | Self::Key(cell) => cell,
        }
    }
}

impl Layout {
    /// With nothing on it yet. The exit is placed last.
    pub(super) fn new(level: Level) -> Self {
        Self {
            landmarks: Landmarks {
                mechanics: Mechanics::Chapter,
                bug: level.bug_pace(),
                has_wind: level.has(Feature::Wind),
                ..Landmarks::new(level, Cell::START)
            },
            mines: Cells::default(),
            fixed: Cells::safe_rows(),
            past_the_point: Cells::default(),
            stops: Vec::new(),
        }
    }

    pub(super) fn add_worm(&mut self, cell: Cell) -> Option<()> {
        self.landmarks.worms.push(cell);
        self.stops.push(Stop::Visit(cell));
        self.keep_free(cell)
    }

    /// Here and below, `None` if the cell is already part of something else.
    pub(super) fn keep_free(&mut self, cell: Cell) -> Option<()> {
        self.fixed.insert(cell).then_some(())
    }

    pub(super) fn hide_mine(&mut self, cell: Cell) -> Option<()> {
        self.mines.insert(cell);
        self.fixed.insert(cell).then_some(())
    }

    pub(super) fn show_mine(&mut self, cell: Cell) -> Option<()> {
        self.landmarks.shown_mines.insert(cell);
        self.hide_mine(cell)
    }

    pub(super) fn clear(&mut self, cell: Cell) -> Option<()> {
        self.landmarks.cleared.insert(cell);
        self.keep_free(cell)
    }
}

pub(super) fn between(range: RangeInclusive<usize>, rng: &mut Rng) -> usize {
    range.start() + rng.below((range.end() - range.start() + 1) as u32) as usize
}

pub(super) fn inner_row(rng: &mut Rng) -> usize {
    1 + rng.below(Cell::ROWS as u32 - 2) as usize
}

pub(super) fn inner_cell(rng: &mut Rng) -> Cell {
    Cell::at(rng.below(Cell::COLUMNS as u32) as usize, inner_row(rng))
}
