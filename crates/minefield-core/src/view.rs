//! What a player may know.

use alloc::vec::Vec;
use core::time::Duration;

use crate::cells::Cells;
use crate::field::{Landmarks, MAX_ROWS_ABOVE_WALL};
use crate::solver::Solver;
use crate::{Action, Area, Bug, Cell, Direction, Hint, IllegalMove, Level, Outcome, Wind, hint};

/// The count of each cell, where one has been read.
pub(crate) type Counts = [Option<u8>; Cell::COUNT];

/// What the player knows. A [`View`] borrows only this, so it cannot leak a mine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Known {
    pub(crate) landmarks: Landmarks,
    /// Never empty: it starts with the first cell.
    pub(crate) trail: Vec<Cell>,
    /// The last of those. Every step starts from it, and this spares a trip to the heap.
    pub(crate) position: Cell,
    /// Each cell between the safe rows, when it was first stood on.
    pub(crate) explored: Vec<Cell>,
    pub(crate) counts: Counts,
    pub(crate) elapsed: Duration,
    pub(crate) hints_taken: usize,
    pub(crate) has_marks: bool,
    pub(crate) hint: Option<Hint>,
    pub(crate) outcome: Option<Outcome>,
}

impl Known {
    pub(crate) fn shows_hint_at(&self, cell: Cell) -> bool {
        self.hint.as_ref().is_some_and(|hint| hint.cell() == cell)
    }
}

/// All that the player may know, and all that a [`Bot`](crate::Bot) ever gets.
///
/// In a [gust](Wind) it hides distant counts, and proves nothing from them. A bot that wants them
/// then has to remember them, as a person does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View<'a> {
    pub(crate) known: &'a Known,
    /// Counts that are remembered, and so are there even in a gust.
    pub(crate) memory: Option<&'a Counts>,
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
    #[inline]
    pub fn position(&self) -> Cell {
        self.known.position
    }

    /// Every cell stood on, in order, from the start and with retraced steps.
    pub fn trail(&self) -> &'a [Cell] {
        &self.known.trail
    }

    /// Whether the player has stood on a cell.
    #[inline]
    pub fn has_visited(&self, cell: Cell) -> bool {
        self.known.counts[cell.index()].is_some()
    }

    /// How many mines are next to a cell, if the player has stood there and no gust [hides](Self::is_hidden) it.
    #[inline]
    pub fn count_at(&self, cell: Cell) -> Option<usize> {
        let count = self.known.counts[cell.index()]?;
        let readable = if self.is_hidden(cell) { self.memory?[cell.index()] } else { Some(count) };
        readable.map(usize::from)
    }

    /// How many mines are next to the player.
    #[inline]
    pub fn mines_nearby(&self) -> usize {
        self.count_at(self.position()).unwrap_or(0)
    }

    /// The worms that have not been rescued. Their cells are safe.
    pub fn worms(&self) -> impl Iterator<Item = Cell> + Clone + use<'a> {
        let view = *self;
        self.known.landmarks.worms.iter().copied().filter(move |&worm| !view.has_visited(worm))
    }

    /// How many worms have been rescued.
    pub fn worms_rescued(&self) -> usize {
        self.known.landmarks.worms.len() - self.worms().count()
    }

    /// While the gate is locked, where to look for a cell next to three mines.
    ///
    /// On a [field of your own](crate::Setup::new), such a cell opens it even outside the area.
    pub fn locked_gate(&self) -> Option<Area> {
        let Known { landmarks, counts, .. } = self.known;
        let is_key = |&cell: &Cell| {
            counts[cell.index()].is_some_and(|count| landmarks.opens_gate(cell, count.into()))
        };
        let area = landmarks.gate?;
        let is_open = self.known.explored.iter().any(is_key);
        if is_open { None } else { Some(area) }
    }

    /// The bug, if this level has one.
    pub fn bug(&self) -> Option<Bug> {
        let bug = self.known.landmarks.bug?.bug(self.known.elapsed, &self.known.explored);
        Some(bug.unwrap_or(Bug::Following { at: self.position(), left: 0 }))
    }

    /// The cells that the bug has eaten, in order.
    pub fn eaten(&self) -> &'a [Cell] {
        let Known { landmarks, explored, elapsed, .. } = self.known;
        let cells_eaten = landmarks.bug.map_or(0, |pace| pace.cells_eaten(*elapsed));
        &explored[..cells_eaten.min(explored.len())]
    }

    /// Bill's cell, which is safe, until he has been fetched. The exit is sealed meanwhile.
    pub fn bill(&self) -> Option<Cell> {
        self.known.landmarks.bill.filter(|&bill| !self.has_visited(bill))
    }

    /// The mines that are in plain sight, row by row.
    pub fn shown_mines(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.known.landmarks.shown_mines.iter()
    }

    /// The ground between the safe rows that is shown to be free of mines, row by row.
    pub fn cleared(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.known.landmarks.cleared.iter()
    }

    /// The row that the spreader cleared before the first step. It dropped the shown mines beside it.
    pub fn spreader_row(&self) -> Option<usize> {
        self.known.landmarks.spreader_row
    }

    /// Whether this level has gusts.
    pub fn has_wind(&self) -> bool {
        self.known.landmarks.has_wind
    }

    /// What the wind is doing at the left fence, where a gust begins. It drops when the level ends.
    pub fn wind(&self) -> Wind {
        self.wind_in_column(0)
    }

    /// Whether a gust hides the count or the mark on a cell. It spares the player's cell, the four
    /// next to it, and the counts of a [hint](Self::hint) that was paid for.
    #[inline]
    pub fn is_hidden(&self, cell: Cell) -> bool {
        self.wind_in_column(cell.column()) == Wind::Blowing
            && cell.distance(self.position()) > 1
            && !self.hint().is_some_and(|hint| hint.counts().contains(&cell))
    }

    /// Where to combine two counts, from when no single one leads on there until the player is past.
    pub fn two_count_point(&self) -> Option<Area> {
        let is_read = |cell| self.has_visited(cell);
        self.point_ahead().filter(|_| self.known.landmarks.dead_end.iter().all(is_read))
    }

    /// The hidden mines that single counts locate, row by row, for a front end to mark.
    /// A gust [hides](Self::is_hidden) distant ones. There are none in a run [without marks](crate::Run::without_marks).
    pub fn marks(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let located = self.has_marks().then(|| self.with_every_count().single_count_solver().mines);
        let marks = located.unwrap_or_default() - self.known.landmarks.shown_mines;
        marks.iter().filter(|&mark| !self.is_hidden(mark)).collect::<Cells>().iter()
    }

    /// False in a run [without marks](crate::Run::without_marks).
    pub fn has_marks(&self) -> bool {
        self.known.has_marks
    }

    /// The time spent on this level.
    pub fn elapsed(&self) -> Duration {
        self.known.elapsed
    }

    /// The hint that was paid for, until the player stands on its cell or asks for another.
    pub fn hint(&self) -> Option<&'a Hint> {
        self.known.hint.as_ref()
    }

    /// A safe cell on the way to the gate's area, Bill or the exit, with its proof. This is the solver for
    /// bots and for hindsight: a front end charges its player through [`Action::Hint`].
    /// `None` if none can be proved, which on a generated field happens only in a gust.
    pub fn advice(&self) -> Option<Hint> {
        hint::towards_the_goal(self).map(|cell| Hint::prove(cell, self))
    }

    /// Each step that the fence and a shut exit allow, onto a mine too, and then a hint if there is
    /// one. There are none once the game is over.
    ///
    /// Until then [`Action::Wait`] is legal for any length of time, so it is not listed.
    ///
    /// ```
    /// use minefield_core::{Action, Direction, Game, Level, Seed, Setup};
    ///
    /// let game = Game::new(Setup::generated(Level::FIRST, Seed::new(1)))?;
    /// let actions: Vec<Action> = game.view().legal_actions().collect();
    /// assert!(actions.contains(&Action::Step(Direction::Up)) && actions.contains(&Action::Hint));
    /// assert!(!actions.contains(&Action::Step(Direction::Down)));
    /// # Ok::<(), minefield_core::SetupError>(())
    /// ```
    pub fn legal_actions(&self) -> impl Iterator<Item = Action> + Clone + use<'a> {
        let view = *self;
        let has_hint = move |_: &Action| {
            view.known.outcome.is_none()
                && hint::towards_the_goal(&view.with_every_count()).is_some()
        };
        self.legal_steps().map(Action::Step).chain([Action::Hint].into_iter().filter(has_hint))
    }

    /// The steps among the [legal actions](Self::legal_actions), which are far quicker to find.
    pub fn legal_steps(&self) -> impl Iterator<Item = Direction> + Clone + use<'a> {
        let view = *self;
        let is_legal =
            move |&way: &Direction| view.known.outcome.is_none() && view.destination(way).is_ok();
        Direction::ALL.into_iter().filter(is_legal)
    }

    /// The cells that cannot hold a mine, row by row: those shown to be safe, the trail, and all
    /// that follows from one or two counts at a time. A later release may prove more.
    ///
    /// ```
    /// use minefield_core::{Game, Level, Seed, Setup};
    ///
    /// let game = Game::new(Setup::generated(Level::FIRST, Seed::new(1)))?;
    /// let view = game.view();
    /// let mut unexplored = view.proved_safe().filter(|&cell| !view.has_visited(cell));
    /// assert!(unexplored.all(|cell| !game.field().has_mine(cell)));
    /// # Ok::<(), minefield_core::SetupError>(())
    /// ```
    pub fn proved_safe(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let safe = self.solver().safe;
        Cell::all().filter(move |&cell| safe.contains(cell))
    }

    /// The cells that must hold a mine, row by row, by the same reasoning as [`proved_safe`](Self::proved_safe).
    ///
    /// ```
    /// use minefield_core::{Cell, Direction, Game, Level, Setup};
    ///
    /// let (exit, mine) = (Cell::new(0, 0).unwrap(), Cell::START.neighbour(Direction::Up).unwrap());
    /// let game = Game::new(Setup::new(Level::FIRST, exit, [mine]))?;
    /// // The start counts one mine, and its other neighbours lie in the safe row.
    /// assert_eq!(game.view().proved_mines().collect::<Vec<_>>(), [mine]);
    /// # Ok::<(), minefield_core::SetupError>(())
    /// ```
    pub fn proved_mines(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let mines = self.solver().mines;
        Cell::all().filter(move |&cell| mines.contains(cell))
    }

    /// As the referee has it, or a player who forgets nothing in a gust.
    pub(crate) fn with_every_count(self) -> Self {
        Self { memory: Some(&self.known.counts), ..self }
    }

    #[inline]
    fn wind_in_column(&self, column: usize) -> Wind {
        let is_windy = self.has_wind() && self.known.outcome.is_none();
        if is_windy { Wind::at(self.elapsed(), column) } else { Wind::Calm }
    }

    /// Where a step leads, unless the fence or a shut exit is in the way.
    pub(crate) fn destination(&self, direction: Direction) -> Result<Cell, IllegalMove> {
        let cell = self.position().neighbour(direction).ok_or(IllegalMove::Fence)?;
        if cell == self.exit() && self.locked_gate().is_some() {
            return Err(IllegalMove::GateLocked);
        }
        if cell == self.exit() && self.bill().is_some() {
            return Err(IllegalMove::BillIsWaiting);
        }
        Ok(cell)
    }

    /// The area of a two-count point that the player has yet to pass.
    pub(crate) fn point_ahead(&self) -> Option<Area> {
        let Landmarks { dead_end, cleared, .. } = self.known.landmarks;
        let area = self.known.landmarks.two_count_area()?;
        let beyond = dead_end.grown() - dead_end - cleared;
        // A guess, or two counts somewhere else, may have led round it.
        let is_far_above = |cell: Cell| cell.row() + MAX_ROWS_ABOVE_WALL < area.top_left().row();
        let is_past = |&cell: &Cell| beyond.contains(cell) || is_far_above(cell);
        (!self.known.explored.iter().any(is_past)).then_some(area)
    }

    /// Knows all that follows from the counts.
    pub(crate) fn solver(&self) -> Solver {
        let mut solver = self.single_count_solver();
        solver.deduce();
        solver
    }

    pub(crate) fn single_count_solver(&self) -> Solver {
        self.single_count_solver_from(Cell::all())
    }

    /// Knows that the whole trail is safe, but reads only its counts among `clues`.
    pub(crate) fn single_count_solver_from(&self, clues: impl Iterator<Item = Cell>) -> Solver {
        let mut solver = Solver::new(&self.known.landmarks);
        solver.safe = solver.safe | self.known.explored.iter().copied().collect();
        for cell in clues {
            if let Some(count) = self.count_at(cell) {
                solver.read(cell, count);
            }
        }
        solver.deduce_singly();
        solver
    }
}
