//! How the model player picks its next new cell. It is told only the counts that it stands on.

use alloc::vec::Vec;

use crate::Cell;
use crate::cells::Cells;
use crate::field::Landmarks;
use crate::solver::Solver;

/// A cell's distance from the goal weighs this many steps.
const GOAL_WEIGHT: usize = 2;
/// The steps that a player would rather walk than combine two counts.
pub(crate) const TWO_COUNT_COST: usize = 30;

/// Which of equally good cells a player takes. A field has to suit them all.
#[derive(Clone, Copy, Debug)]
pub(crate) enum TieBreak {
    TopLeft,
    BottomRight,
    Leftmost,
    Rightmost,
}

impl TieBreak {
    pub(crate) const ALL: [Self; 4] =
        [Self::TopLeft, Self::BottomRight, Self::Leftmost, Self::Rightmost];

    /// The lowest wins.
    fn rank(self, cell: Cell) -> usize {
        let by_column = cell.column() * Cell::ROWS + cell.row();
        match self {
            Self::TopLeft => cell.index(),
            Self::BottomRight => Cell::COUNT - cell.index(),
            Self::Leftmost => by_column,
            Self::Rightmost => Cell::COUNT - by_column,
        }
    }
}

/// What it takes to see that a cell is safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deduction {
    /// It is shown to be, or lies next to a 0.
    None,
    OneCount,
    TwoCounts,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    pub(crate) cell: Cell,
    /// The steps over old trail on the way to it.
    pub(crate) way_back: usize,
    pub(crate) deduction: Deduction,
    cost: usize,
}

pub(crate) struct Explorer<'a> {
    landmarks: &'a Landmarks,
    tie_break: TieBreak,
    two_count_cost: usize,
    /// It never keeps what two counts proved, so each use of them is counted.
    solver: Solver,
    position: Cell,
    trail: Cells,
    /// The cells that are safe without any deduction.
    obvious: Cells,
    /// The worms and Bill, until they are fetched.
    waiting: Vec<Cell>,
    /// The middle of the gate's area, until the gate opens.
    gate: Option<Cell>,
    /// The cells that the last search went through, with their steps. Kept only for its memory.
    queue: Vec<(Cell, usize)>,
}

impl<'a> Explorer<'a> {
    /// It has yet to [stand on](Self::stand_on) the start.
    pub(crate) fn new(landmarks: &'a Landmarks, tie_break: TieBreak) -> Self {
        Self {
            landmarks,
            tie_break,
            two_count_cost: TWO_COUNT_COST,
            solver: Solver::new(landmarks),
            position: Cell::START,
            trail: Cells::default(),
            obvious: landmarks.given_safe(),
            waiting: landmarks.worms.iter().copied().chain(landmarks.bill).collect(),
            gate: landmarks.gate.map(|area| area.centre()),
            queue: Vec::new(),
        }
    }

    /// Has it walk this many steps more than usual to avoid combining two counts.
    pub(crate) fn with_extra_two_count_cost(self, steps: usize) -> Self {
        Self { two_count_cost: self.two_count_cost + steps, ..self }
    }

    pub(crate) fn stand_on(&mut self, cell: Cell, count: usize) {
        self.position = cell;
        self.trail.insert(cell);
        self.solver.read(cell, count);
        self.solver.deduce_singly();
        if count == 0 {
            cell.neighbours().for_each(|next| _ = self.obvious.insert(next));
        }
        self.waiting.retain(|&waiting| waiting != cell);
        if self.landmarks.opens_gate(cell, count) {
            self.gate = None;
        }
    }

    pub(crate) fn has_been_on(&self, cell: Cell) -> bool {
        self.trail.contains(cell)
    }

    pub(crate) fn has_opened_gate(&self) -> bool {
        self.gate.is_none()
    }

    /// `None` if nothing can be proved.
    pub(crate) fn choose(&mut self) -> Option<Choice> {
        let goals = self.waiting.iter().copied().chain(self.gate);
        let nearest = goals.min_by_key(|goal| goal.distance(self.position));
        let goal = nearest.unwrap_or(self.landmarks.exit);
        let mut unexplored = self.solver.safe - self.trail;
        if nearest.is_some() {
            unexplored.remove(self.landmarks.exit);
        }
        let by_one = self.cheapest(unexplored, goal);
        // A step gains at most one cell on the goal, so no cell costs less than the way there.
        let least_by_two = self.position.distance(goal) + self.two_count_cost;
        if by_one.is_some_and(|best| best.cost <= least_by_two) {
            return by_one;
        }
        let mut harder = self.solver.clone();
        harder.deduce();
        let by_two = self.cheapest(harder.safe - self.solver.safe, goal).map(|choice| Choice {
            deduction: Deduction::TwoCounts,
            cost: choice.cost + self.two_count_cost,
            ..choice
        });
        by_one.into_iter().chain(by_two).min_by_key(|choice| choice.cost)
    }

    /// Searches outwards along the trail, until nothing further off can be better.
    fn cheapest(&mut self, candidates: Cells, goal: Cell) -> Option<Choice> {
        let goal_cost = |cell: Cell| GOAL_WEIGHT * cell.distance(goal);
        let candidates = candidates & self.trail.grown();
        let least_goal_cost = candidates.iter().map(goal_cost).min()?;
        let (mut best, mut seen) = (None::<Choice>, Cells::from_iter([self.position]));
        self.queue.clear();
        self.queue.push((self.position, 0));
        let mut next_in_queue = 0;
        while let Some(&(from, way_back)) = self.queue.get(next_in_queue)
            && best.is_none_or(|best| way_back + 1 + least_goal_cost <= best.cost)
        {
            next_in_queue += 1;
            for cell in from.neighbours().filter(|&cell| seen.insert(cell)) {
                if self.trail.contains(cell) {
                    self.queue.push((cell, way_back + 1));
                } else if candidates.contains(cell) {
                    let is_obvious = self.obvious.contains(cell);
                    let deduction = if is_obvious { Deduction::None } else { Deduction::OneCount };
                    let choice =
                        Choice { cell, way_back, deduction, cost: way_back + 1 + goal_cost(cell) };
                    let merit = |choice: &Choice| (choice.cost, self.tie_break.rank(choice.cell));
                    best = best.into_iter().chain([choice]).min_by_key(merit);
                }
            }
        }
        best
    }
}
