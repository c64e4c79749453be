//! Hints: which safe cell to go to next, and why it is safe.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use crate::cells::{Cells, distances};
use crate::explorer::TWO_COUNT_COST;
use crate::solver::{Pair, Reason, Solver};
use crate::{Area, Cell, View};

/// A step on unknown ground counts as this many on the trail, since it seldom goes straight.
const UNKNOWN_STEP: usize = 3;

/// An unexplored cell next to the trail that is certainly safe, and the proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    cell: Cell,
    counts: Vec<Cell>,
    mines: Vec<Cell>,
    pair: Option<[Cell; 2]>,
}

impl Hint {
    /// The safe cell.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// The cells whose counts prove it, those that matter most first. The proof needs each of them,
    /// so there are none for a cell that is shown to be safe.
    pub fn counts(&self) -> &[Cell] {
        &self.counts
    }

    /// The mines that the proof locates on the way.
    pub fn mines(&self) -> &[Cell] {
        &self.mines
    }

    /// If the proof combines two counts, the last two that it does.
    ///
    /// The first lacks so many more mines than the second that all of its own unknown cells are
    /// mined. The rest lie in the cells that they share, which leaves the second's own cells safe.
    pub fn pair(&self) -> Option<[Cell; 2]> {
        self.pair
    }

    /// A proof of a provable cell, from which no count can be left out.
    pub(crate) fn prove(cell: Cell, view: &View<'_>) -> Self {
        let mut hint = Self::from_reasons(cell, &view.solver());
        for spare in hint.counts.clone().into_iter().rev() {
            let others = hint.counts.iter().copied().filter(|&clue| clue != spare);
            let mut solver = view.single_count_solver_from(others);
            // One count fewer is not worth having to combine two.
            if hint.pair.is_some() {
                solver.deduce();
            }
            if solver.safe.contains(cell) {
                hint = Self::from_reasons(cell, &solver);
            }
        }
        hint
    }

    /// Follows the reasons back to counts that rest on nothing else.
    fn from_reasons(cell: Cell, solver: &Solver) -> Self {
        let mut hint = Self { cell, counts: Vec::new(), mines: Vec::new(), pair: None };
        let mut seen = Cells::from_iter([cell]);
        let mut to_explain = VecDeque::from([cell]);
        while let Some(settled) = to_explain.pop_front() {
            match solver.reason(settled) {
                Some(Reason::Cornered(clue) | Reason::Satisfied(clue)) => hint.cite(clue),
                Some(Reason::Pair(Pair { more, fewer })) => {
                    hint.pair.get_or_insert([more, fewer]);
                    hint.cite(more);
                    hint.cite(fewer);
                }
                None => {}
            }
            for premise in solver.premises(settled).into_iter().filter(|&cell| seen.insert(cell)) {
                to_explain.push_back(premise);
                if solver.mines.contains(premise) {
                    hint.mines.push(premise);
                }
            }
        }
        hint
    }

    fn cite(&mut self, clue: Cell) {
        if !self.counts.contains(&clue) {
            self.counts.push(clue);
        }
    }
}

/// A provable cell on the way to the two-count point, the gate's area, Bill or the exit.
pub(crate) fn towards_the_goal(view: &View<'_>) -> Option<Cell> {
    let unexplored = |area: Area| area.cells().filter(|&cell| !view.has_visited(cell));
    let dead_end = view.known.landmarks.dead_end;
    match (view.point_ahead(), view.locked_gate()) {
        // All else lies beyond the point.
        (Some(area), _) => {
            towards(view, unexplored(area).filter(|&cell| dead_end.around(cell) > 0))
        }
        (None, Some(area)) => towards(view, unexplored(area)),
        (None, None) => towards(view, [view.bill().unwrap_or(view.exit())].into_iter()),
    }
}

/// The provable cell that best balances the walk to it against the distance left to one of `goals`.
pub(crate) fn towards(view: &View<'_>, goals: impl Iterator<Item = Cell> + Clone) -> Option<Cell> {
    let mut solver = view.single_count_solver();
    let by_one_count = solver.safe;
    solver.deduce();
    let may_leave = goals.clone().any(|goal| goal == view.exit());
    let is_trail = |cell| view.has_visited(cell);
    let may_be_free = |cell| !solver.mines.contains(cell);
    let from_player = distances([view.position()].into_iter(), is_trail);
    let to_goal = distances(goals.filter(|&goal| may_be_free(goal)), may_be_free);
    let choices =
        solver.safe.iter().filter(|&cell| !is_trail(cell) && (may_leave || cell != view.exit()));
    let reachable = choices.filter_map(|cell| {
        let walk = from_player[cell.index()]?;
        let rest = to_goal[cell.index()].unwrap_or(Cell::COUNT);
        let thinking = if by_one_count.contains(cell) { 0 } else { TWO_COUNT_COST };
        Some((walk + UNKNOWN_STEP * rest + thinking, cell))
    });
    reachable.min().map(|(_cost, cell)| cell)
}
