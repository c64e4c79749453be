use alloc::collections::VecDeque;
use alloc::vec::Vec;

use crate::cells::Cells;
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
            for clue in solver.reason(settled).into_iter().flatten() {
                if !hint.counts.contains(&clue) {
                    hint.counts.push(clue);
                }
                for premise in
                    solver.premises(settled, clue).filter(|&premise| seen.insert(premise))
                {
                    hint.mines.extend(solver.mines.contains(premise).then_some(premise));
                    to_explain.push_back(premise);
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
    let walks = distances([view.position()].into_iter(), |cell| view.count_at(cell).is_some());
    let left = distances(goals.filter(|&goal| !solver.mines.contains(goal)), |cell| {
        !solver.mines.contains(cell)
    });
    let choices = solver
        .safe
        .iter()
        .filter(|&cell| view.count_at(cell).is_none() && (may_leave || cell != view.exit()));
    let cost = |cell: Cell| {
        Some(walks[cell.index()]? + UNKNOWN_STEP * left[cell.index()].unwrap_or(Cell::COUNT))
    };
    let (_, best) = choices.filter_map(|cell| Some((cost(cell)?, cell))).min()?;
    Some(Hint::prove(best, &solver))
}

/// The fewest steps from any of `sources` to each cell, going on only from cells that are `passable`.
pub(crate) fn distances(
    sources: impl Iterator<Item = Cell>,
    passable: impl Fn(Cell) -> bool,
) -> Vec<Option<usize>> {
    let mut distances = alloc::vec![None; Cell::COUNT];
    let mut queue: VecDeque<(Cell, usize)> = sources
        .inspect(|source| distances[source.index()] = Some(0))
        .map(|source| (source, 0))
        .collect();
    while let Some((cell, distance)) = queue.pop_front() {
        for next in cell.neighbours() {
            if distances[next.index()].is_none() {
                distances[next.index()] = Some(distance + 1);
                queue.extend(passable(next).then_some((next, distance + 1)));
            }
        }
    }
    distances
}
