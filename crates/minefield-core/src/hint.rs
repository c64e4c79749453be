use alloc::collections::VecDeque;
use alloc::vec::Vec;

use crate::cells::Cells;
use crate::distances::distances;
use crate::model::explorer::DREAD_OF_TWO_COUNTS;
use crate::solver::Solver;
use crate::{Area, Cell, View};

/// A step on unknown ground is reckoned as this many on the trail, since it seldom goes straight.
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

    /// The cells whose counts prove it, those that matter most first. There are none for a cell that is shown to be safe.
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

    /// Follows the reasons back to counts that rest on nothing else.
    fn prove(cell: Cell, solver: &Solver) -> Self {
        let mut hint = Self { cell, counts: Vec::new(), mines: Vec::new(), pair: None };
        let mut seen = Cells::from_iter([cell]);
        let mut to_explain = VecDeque::from([cell]);
        while let Some(settled) = to_explain.pop_front() {
            let Some(clues) = solver.reason(settled) else { continue };
            if clues[0] != clues[1] {
                hint.pair.get_or_insert(clues);
            }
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
    let unexplored = |area: Area| area.cells().filter(|&cell| view.count_at(cell).is_none());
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
pub(crate) fn towards(view: &View<'_>, goals: impl Iterator<Item = Cell> + Clone) -> Option<Hint> {
    let mut solver = view.single_count_solver();
    let by_one_count = solver.safe;
    solver.deduce();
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
        let thinking = if by_one_count.contains(cell) { 0 } else { DREAD_OF_TWO_COUNTS };
        Some((walk + UNKNOWN_STEP * rest + thinking, cell))
    });
    let (_cost, best) = reachable.min()?;
    Some(Hint::prove(best, &solver))
}
