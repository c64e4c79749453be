use alloc::vec::Vec;
use core::time::Duration;

use crate::field::{Landmarks, MINES_THAT_OPEN_THE_GATE};
use crate::solver::Solver;
use crate::{Area, Bug, Cell, Hint, Level, hint};

/// What the player knows. A [`View`] borrows only this, so it cannot leak a mine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Known {
    pub(crate) landmarks: Landmarks,
    /// Never empty: it starts with the first cell.
    pub(crate) trail: Vec<Cell>,
    /// Each cell between the safe rows, when it was first stood on.
    pub(crate) explored: Vec<Cell>,
    pub(crate) counts: [Option<u8>; Cell::COUNT],
    pub(crate) elapsed: Duration,
    pub(crate) hints_taken: usize,
    pub(crate) hint: Option<Hint>,
}

impl Known {
    pub(crate) fn shows_hint_at(&self, cell: Cell) -> bool {
        self.hint.as_ref().is_some_and(|hint| hint.cell() == cell)
    }
}

/// All that the player may know, and all that a [`Bot`](crate::Bot) ever gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View<'a> {
    pub(crate) known: &'a Known,
}

impl<'a> View<'a> {
    /// The level.
    pub fn level(&self) -> Level {
        self.known.landmarks.level
    }

    /// The cell of the top row to reach.
    pub fn exit(&self) -> Cell {
        self.known.landmarks.exit
    }

    /// Where the player stands, or last stood.
    pub fn position(&self) -> Cell {
        self.trail().last().copied().unwrap_or(Cell::START)
    }

    /// Every cell stood on, in order, from the start and with retraced steps.
    pub fn trail(&self) -> &'a [Cell] {
        &self.known.trail
    }

    /// How many mines are next to a cell, if the player has stood there.
    pub fn count_at(&self, cell: Cell) -> Option<usize> {
        self.known.counts[cell.index()].map(usize::from)
    }

    /// How many mines are next to the player.
    pub fn mines_nearby(&self) -> usize {
        self.count_at(self.position()).unwrap_or(0)
    }

    /// The worms that have not been rescued. Their cells are safe.
    pub fn worms(&self) -> impl Iterator<Item = Cell> + Clone + use<'a> {
        let view = *self;
        self.known
            .landmarks
            .worms
            .iter()
            .copied()
            .filter(move |&worm| view.count_at(worm).is_none())
    }

    /// How many worms have been rescued.
    pub fn worms_rescued(&self) -> usize {
        self.known.landmarks.worms.len() - self.worms().count()
    }

    /// While the gate is locked, where to look for a cell next to three mines. Any such cell opens it.
    pub fn locked_gate(&self) -> Option<Area> {
        let is_key = |&cell: &Cell| self.count_at(cell) == Some(MINES_THAT_OPEN_THE_GATE);
        let area = self.known.landmarks.gate?;
        let is_open = self.known.explored.iter().any(is_key);
        if is_open { None } else { Some(area) }
    }

    /// The bug, if this level has one.
    pub fn bug(&self) -> Option<Bug> {
        let bug = self.level().bug_pace()?.bug(self.known.elapsed, &self.known.explored);
        Some(bug.unwrap_or(Bug::Following { at: self.position(), left: 0 }))
    }

    /// The time spent on this level.
    pub fn elapsed(&self) -> Duration {
        self.known.elapsed
    }

    /// The hint that was paid for, until the player stands on its cell or asks for another.
    pub fn hint(&self) -> Option<&'a Hint> {
        self.known.hint.as_ref()
    }

    /// A safe cell on the way to the gate's area or the exit, with its proof. This is the solver for
    /// bots and for hindsight: a front end charges its player through [`Action::Hint`](crate::Action::Hint).
    /// `None` if none can be proved.
    pub fn advice(&self) -> Option<Hint> {
        hint::towards_the_goal(self)
    }

    /// Knows all that follows from the counts.
    pub(crate) fn solver(&self) -> Solver {
        let mut solver = Solver::new(&self.known.landmarks.worms);
        for cell in Cell::all() {
            if let Some(count) = self.count_at(cell) {
                solver.read(cell, count);
            }
        }
        solver.deduce();
        solver
    }
}
