//! Walks everywhere that a player could prove safe, telling the solver only the counts read on the way.

use alloc::vec::Vec;

use crate::cells::Cells;
use crate::solver::Solver;
use crate::{Cell, Field};

/// Two points count as two only with this many rows between them.
const ROWS_APART: usize = 4;
/// The rows that must stay out of reach, by the number of two-count points still to come.
const ROOM_FOR_POINTS: [usize; 3] = [0, 1, 9];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    /// Single counts have run out, and a pair leads on.
    Point,
    /// Nothing leads on.
    Stuck,
    /// It got too far for the points still to come.
    TooFar,
    /// It has been everywhere that it can, the top row included. From there the exit is a safe walk away.
    Across,
}

#[derive(Clone)]
pub(super) struct Survey {
    solver: Solver,
    to_visit: Vec<Cell>,
    /// Where it does not go.
    barred: Cells,
    pub(super) reached: Cells,
    /// The highest row reached.
    top: usize,
    /// The highest since the last point.
    pub(super) front: usize,
    /// On a level with no points the way must never need a pair.
    may_combine: bool,
    points_to_come: usize,
    /// The lowest row in which the next point may lie.
    next_point_row: usize,
}

impl Survey {
    pub(super) fn new(field: &Field, points: usize) -> Self {
        Self {
            solver: Solver::new(&field.landmarks),
            to_visit: alloc::vec![Cell::START],
            barred: Cells::from_iter([field.exit()]),
            reached: Cells::default(),
            top: Cell::START.row(),
            front: Cell::START.row(),
            may_combine: points > 0,
            points_to_come: points,
            next_point_row: Cell::START.row(),
        }
    }

    /// The ground that can be reached, if the field can be crossed and has that many points.
    pub(super) fn certify(field: &Field, points: usize) -> Option<Cells> {
        let mut survey = Self::new(field, points);
        loop {
            match survey.go_on(field) {
                Stop::Point => {}
                Stop::Across => return Some(survey.reached),
                Stop::Stuck | Stop::TooFar => return None,
            }
        }
    }

    /// The cells at which one count at a time leads into `ground`.
    pub(super) fn ways_into(ground: Cells, field: &Field) -> Cells {
        let mut survey = Self { barred: ground, ..Self::new(field, 0) };
        survey.go_on(field);
        survey.solver.safe & survey.reached.grown() & ground
    }

    pub(super) fn go_on(&mut self, field: &Field) -> Stop {
        self.front = Cell::START.row();
        loop {
            while !self.to_visit.is_empty() {
                self.visit_all(field);
                if self.top < ROOM_FOR_POINTS[self.points_to_come] {
                    return Stop::TooFar;
                }
                self.solver.deduce_singly();
                self.to_visit.append(&mut self.solver.newly_safe);
            }
            if self.may_combine {
                self.solver.deduce();
            }
            self.to_visit.append(&mut self.solver.newly_safe);
            let Some(row) = self.to_visit.iter().map(|cell| cell.row()).min() else {
                return if self.top == 0 { Stop::Across } else { Stop::Stuck };
            };
            let is_past_last_point = row.max(self.top) <= self.next_point_row;
            if self.points_to_come > 0 && is_past_last_point {
                self.points_to_come -= 1;
                self.next_point_row = row.min(self.top).saturating_sub(ROWS_APART);
                return Stop::Point;
            }
        }
    }

    fn visit_all(&mut self, field: &Field) {
        while let Some(cell) = self.to_visit.pop() {
            if !self.barred.contains(cell) && self.reached.insert(cell) {
                self.top = self.top.min(cell.row());
                self.front = self.front.min(cell.row());
                self.solver.read(cell, field.mines.around(cell));
                self.to_visit.extend(cell.neighbours().filter(|&next| {
                    self.solver.safe.contains(next) && !self.reached.contains(next)
                }));
            }
        }
    }
}
