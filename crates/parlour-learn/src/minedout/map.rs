//! A view as one row of numbers: the whole field, the cells near the player, and some figures.

use minefield_core::{Bug, Cell, Direction, Report, View, Wind};

use super::STEP_TIME;
use crate::layout::next_part;
use crate::{Layout, Part};

/// What a cell shows if it has no count. A count is its own number.
#[derive(Clone, Copy)]
#[repr(i8)]
enum Ground {
    Unknown = -1,
    /// Shown to be free of mines.
    Safe = -2,
    ShownMine = -3,
    Worm = -4,
    Bill = -5,
    Exit = -6,
    ShutExit = -7,
    /// Unknown, and in the area where a 3 opens the gate.
    GateArea = -8,
    /// It has been stood on, but a gust hides its count.
    Hidden = -9,
    Fence = -10,
}

/// How far the window round the player reaches.
const REACH: usize = 3;
const WINDOW: usize = 2 * REACH + 1;
const FAR: i32 = i8::MAX as i32;

/// What each cell shows when no gust blows, kept up to date step by step.
#[derive(Clone, Debug)]
pub(super) struct Map([[i8; Cell::COLUMNS]; Cell::ROWS]);

impl Map {
    /// In the order in which [`write`](Self::write) fills them.
    pub(super) fn layout() -> Layout {
        let (ground, columns) = (Ground::Fence as i32..=4, Cell::COLUMNS as i32);
        Layout::flat(vec![
            Part::new("field", &[Cell::ROWS, Cell::COLUMNS], ground.clone()),
            Part::new("near", &[WINDOW, WINDOW], ground),
            Part::counts("position", &[2], Cell::COLUMNS),
            Part::new("to_exit", &[2], -columns..=columns),
            Part::new("bug", &[2], 0..=FAR),
            Part::counts("wind", &[], 2),
        ])
    }

    pub(super) fn of(view: &View<'_>) -> Self {
        let mut map = Self([[Ground::Unknown as i8; Cell::COLUMNS]; Cell::ROWS]);
        let gate = view.locked_gate();
        for cell in Cell::all() {
            let unknown = if gate.is_some_and(|area| area.contains(cell)) {
                Ground::GateArea
            } else {
                Ground::Unknown
            };
            map.set(cell, if cell.is_in_safe_row() { Ground::Safe } else { unknown } as i8);
        }
        view.cleared().for_each(|cell| map.set(cell, Ground::Safe as i8));
        view.shown_mines().for_each(|cell| map.set(cell, Ground::ShownMine as i8));
        view.worms().for_each(|cell| map.set(cell, Ground::Worm as i8));
        view.bill().into_iter().for_each(|cell| map.set(cell, Ground::Bill as i8));
        map.note_exit(view);
        map.set(view.position(), view.mines_nearby() as i8);
        map
    }

    #[inline]
    pub(super) fn note_step(&mut self, view: &View<'_>, report: Report) {
        if report.opened_gate() {
            let area = self
                .0
                .as_flattened_mut()
                .iter_mut()
                .filter(|code| **code == Ground::GateArea as i8);
            area.for_each(|code| *code = Ground::Unknown as i8);
        }
        if report.opened_gate() || report.rescued_bill() {
            self.note_exit(view);
        }
        self.set(view.position(), view.mines_nearby() as i8);
    }

    #[inline]
    pub(super) fn write(&self, view: &View<'_>, mut row: &mut [i8], mask: &mut [i8]) {
        let (row, at) = (&mut row, view.position());
        let (field, near) = (next_part(row, Cell::COUNT), next_part(row, WINDOW * WINDOW));
        if view.has_wind() {
            self.in_the_wind(view).write_ground(at, field, near);
        } else {
            self.write_ground(at, field, near);
        }
        for (may, direction) in mask.iter_mut().zip(Direction::ALL) {
            *may = at
                .neighbour(direction)
                .is_some_and(|next| self.get(next) != Ground::ShutExit as i8)
                .into();
        }
        let [y, x, exit_y, exit_x] =
            [at.row(), at.column(), view.exit().row(), view.exit().column()].map(|it| it as i8);
        let clamped = |count: u128| count.min(FAR as u128) as i8;
        let [steps_until_it_starts, cells_behind] = match view.bug() {
            Some(Bug::Waiting(time)) => {
                [clamped(time.as_millis().div_ceil(STEP_TIME.as_millis())), i8::MAX]
            }
            Some(Bug::Following { left, .. }) => [0, clamped(left as u128)],
            _ => [i8::MAX; 2],
        };
        let wind = match view.wind() {
            Wind::Calm => 0,
            Wind::Rising => 1,
            Wind::Blowing => 2,
        };
        row.copy_from_slice(&[
            y,
            x,
            exit_y - y,
            exit_x - x,
            steps_until_it_starts,
            cells_behind,
            wind,
        ]);
    }

    #[inline]
    fn write_ground(&self, at: Cell, field: &mut [i8], near: &mut [i8]) {
        field.copy_from_slice(self.0.as_flattened());
        near.fill(Ground::Fence as i8);
        // The part of the window's width that lies on the field.
        let columns =
            at.column().saturating_sub(REACH)..(at.column() + REACH + 1).min(Cell::COLUMNS);
        let fence_on_the_left = REACH.saturating_sub(at.column());
        for (to, row) in near.as_chunks_mut::<WINDOW>().0.iter_mut().zip(at.row()..) {
            let Some(row) = self.0.get(row.wrapping_sub(REACH)) else { continue };
            match row[columns.clone()].try_into() {
                Ok(whole) => *to = whole,
                Err(_) => {
                    to[fence_on_the_left..][..columns.len()].copy_from_slice(&row[columns.clone()])
                }
            }
        }
    }

    fn in_the_wind(&self, view: &View<'_>) -> Self {
        let mut map = self.clone();
        for &cell in view.trail().iter().filter(|&&cell| view.is_hidden(cell)) {
            map.set(cell, Ground::Hidden as i8);
        }
        map
    }

    fn note_exit(&mut self, view: &View<'_>) {
        let is_shut = view.locked_gate().is_some() || view.bill().is_some();
        self.set(view.exit(), if is_shut { Ground::ShutExit } else { Ground::Exit } as i8);
    }

    #[inline]
    fn get(&self, cell: Cell) -> i8 {
        self.0[cell.row()][cell.column()]
    }

    #[inline]
    fn set(&mut self, cell: Cell, code: i8) {
        self.0[cell.row()][cell.column()] = code;
    }
}
