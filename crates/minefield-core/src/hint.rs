use alloc::collections::VecDeque;
use alloc::vec::Vec;

use crate::cells::Cells;
use crate::distances::distances;
use crate::solver::Solver;
use crate::{Cell, View};

/// A step on unknown ground is reckoned as this many on the trail, since it seldom goes straight.
const UNKNOWN_STEP: usize = 3;

/// An unexplored cell next to the trail that is certainly safe, and the proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    cell: Cell,
    counts: Vec<Cell>,
    mines: Vec<Cell>,
}

impl Hint {
    /// The safe cell.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// The cells whose counts prove it, those that matter most first. There are none for a safe row or a worm.
    pub fn counts(&self) -> &[Cell] {
        &self.counts
    }

    /// The mines that the proof locates on the way.
    pub fn mines(&self) -> &[Cell] {
        &self.mines
    }

    /// Follows the reasons back to counts that rest on nothing else.
    fn prove(cell: Cell, solver: &Solver) -> Self {
        let mut hint = Self { cell, counts: Vec::new(), mines: Vec::new() };
        let mut seen = Cells::from_iter([cell]);
        let mut to_explain = VecDeque::from([cell]);
        while let Some(settled) = to_explain.pop_front() {
            let Some(clues) = solver.reason(settled) else { continue };
            for clue in clues {
                if !hint.counts.contains(&clue) {
                    hint.counts.push(clue);
                }
                for premise in solver.premises(settled, clue) {
                    let is_new = seen.insert(premise);
                    if is_new {
                        to_explain.push_back(premise);
                        if solver.mines.contains(premise) {
                            hint.mines.push(premise);
                        }
                    }
                }
            }
        }
        hint
    }
}

pub(crate) fn towards_the_goal(view: &View<'_>) -> Option<Hint> {
    match view.locked_gate() {
        Some(area) => towards(
            view,
            Cell::all().filter(|&cell| area.contains(cell) && view.count_at(cell).is_none()),
        ),
        None => towards(view, [view.exit()].into_iter()),
    }
}

/// The provable cell that best balances the walk to it against the distance left to one of `goals`.
pub(crate) fn towards(view: &View<'_>, goals: impl Iterator<Item = Cell> + Clone) -> Option<Hint> {
    let solver = view.solver();
    let may_leave = goals.clone().any(|goal| goal == view.exit());
    let is_trail = |cell| view.count_at(cell).is_some();
    let may_be_free = |cell| !solver.mines.contains(cell);
    let from_player = distances([view.position()].into_iter(), is_trail);
    let to_goal = distances(goals.filter(|&goal| may_be_free(goal)), may_be_free);
    let choices =
        solver.safe.iter().filter(|&cell| !is_trail(cell) && (may_leave || cell != view.exit()));
    let reachable = choices.filter_map(|cell| {
        let walk = from_player[cell.index()]?;
        let rest = to_goal[cell.index()].unwrap_or(Cell::COUNT);
        Some((walk + UNKNOWN_STEP * rest, cell))
    });
    let (_cost, best) = reachable.min()?;
    Some(Hint::prove(best, &solver))
}
