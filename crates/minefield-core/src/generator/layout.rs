//! Places all that a chapter's level holds along one winding way, before any hidden mine.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::{between, set_pieces, trench};
use crate::cells::Cells;
use crate::chapter::{self, Feature};
use crate::landmarks::{Landmarks, Mechanics};
use crate::{Cell, Level, Rng};

/// The next errand is this much nearer than any later one, so that nobody doubts which is next.
const CLEARLY_NEARER: usize = 3;
/// How far to one side each stop lies from the last.
const SWING: RangeInclusive<usize> = 5..=11;
/// How far stops stay from the side fences.
const MARGIN: usize = 5;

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
    /// `None` if the pieces do not fit together.
    pub(super) fn random(level: Level, rng: &mut Rng) -> Option<Self> {
        let has = |feature| chapter::features(level).contains(&feature);
        let mut layout = Self {
            landmarks: Landmarks {
                mechanics: Mechanics::Chapter,
                bug: chapter::bug_pace(level),
                has_wind: has(Feature::Wind),
                ..Landmarks::new(level, Cell::START)
            },
            mines: Cells::default(),
            fixed: Cells::safe_rows(),
            past_the_point: Cells::default(),
            stops: Vec::new(),
        };
        let mut fork = None;
        if has(Feature::TwoCountPoint) {
            fork = Some(trench::dig(&mut layout, rng)?);
        } else if level.worms() > 0 {
            let is_crowded = has(Feature::Gate) || has(Feature::Bill);
            for rows in if is_crowded { [13..=14, 9..=11] } else { [11..=13, 4..=7] } {
                layout.add_worm(layout.further_on(rows, rng)?)?;
            }
        }
        if has(Feature::Gate) {
            let centre = layout.further_on(3..=4, rng)?;
            set_pieces::gate(&mut layout, centre, rng)?;
        }
        if has(Feature::Bill) {
            let centre = layout.further_on(5..=6, rng)?;
            set_pieces::cross(&mut layout, centre, rng)?;
        }
        if has(Feature::Spreader) {
            set_pieces::spreader(&mut layout, rng)?;
        }
        layout.landmarks.exit = layout.further_on(0..=0, rng)?;
        layout.stops.push(Stop::Visit(layout.landmarks.exit));
        if !layout.has_clear_order() {
            return None;
        }
        if let Some(fork) = fork {
            trench::mine_around(&mut layout, fork, rng)?;
        }
        layout.landmarks.worms.sort();
        Some(layout)
    }

    /// A cell in these rows, to one side of the last stop.
    fn further_on(&self, rows: RangeInclusive<usize>, rng: &mut Rng) -> Option<Cell> {
        let last = self.stops.last().map_or(Cell::START, |stop| stop.cell()).column();
        let swing = between(SWING, rng);
        let columns = [last.checked_sub(swing), Some(last + swing)].into_iter().flatten();
        let columns: Vec<_> =
            columns.filter(|column| (MARGIN..Cell::COLUMNS - MARGIN).contains(column)).collect();
        Cell::new(*rng.choose(&columns)?, between(rows, rng))
    }

    fn has_clear_order(&self) -> bool {
        let Landmarks { worms, gate, bill, .. } = &self.landmarks;
        let errands = worms.iter().copied().chain(gate.map(|area| area.centre())).chain(*bill);
        let way: Vec<Cell> = [Cell::START].into_iter().chain(errands).collect();
        (1..way.len()).all(|next| {
            let distance = |errand: Cell| way[next - 1].distance(errand);
            way[next + 1..]
                .iter()
                .all(|&later| distance(way[next]) + CLEARLY_NEARER <= distance(later))
        })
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
