//! The referee of one level.

use alloc::vec::Vec;
use core::time::Duration;

use crate::view::Known;
use crate::{
    Action, Bot, Cell, Direction, Field, IllegalMove, Misstep, Outcome, Report, Rng, Score, Setup,
    SetupError, View, sample,
};

/// One level, with its mines in it: the referee.
///
/// ```
/// use minefield_core::{Action, Bot, Game, Level, Outcome, Prover, Seed, Setup};
///
/// let mut game = Game::new(Setup::generated(Level::FIRST, Seed::new(1)))?;
/// let mut bot = Prover::default();
/// while game.outcome().is_none() {
///     game.play(Action::Step(bot.step(&game.view())))?;
///     println!("{} mines next to {}", game.view().mines_nearby(), game.view().position());
/// }
/// assert_eq!(game.outcome(), Some(Outcome::Crossed));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    field: Field,
    known: Known,
    /// The mine that the player stepped on.
    exploded: Option<Cell>,
}

impl From<Field> for Game {
    /// Puts the player on [`Cell::START`].
    fn from(field: Field) -> Self {
        let known = Known {
            landmarks: field.landmarks.clone(),
            trail: Vec::new(),
            position: Cell::START,
            explored: Vec::new(),
            counts: [None; Cell::COUNT],
            elapsed: Duration::ZERO,
            hints_taken: 0,
            has_marks: true,
            hint: None,
            outcome: None,
        };
        let mut game = Self { field, known, exploded: None };
        game.stand_on(Cell::START);
        game
    }
}

impl Game {
    /// Checks a set-up and puts the player on [`Cell::START`].
    ///
    /// # Errors
    ///
    /// If the exit, a mine, a worm or the gate of a field of your own is out of place.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        setup.0.check().map(|()| Self::from(setup.0))
    }

    /// Starts again on another field, as [`Game::from`] would, but in the same memory.
    pub fn restart_on(&mut self, field: &Field) {
        let Known {
            landmarks,
            trail,
            position: _,
            explored,
            counts,
            elapsed,
            hints_taken,
            has_marks,
            hint,
            outcome,
        } = &mut self.known;
        trail.drain(..).for_each(|cell| counts[cell.index()] = None);
        explored.clear();
        landmarks.clone_from(&field.landmarks);
        (*elapsed, *hints_taken, *has_marks, *hint, *outcome) =
            (Duration::ZERO, 0, true, None, None);
        self.field.clone_from(field);
        self.exploded = None;
        self.stand_on(Cell::START);
    }

    /// The whole field, mines and all.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// What the player may know.
    pub fn view(&self) -> View<'_> {
        View { known: &self.known, memory: None }
    }

    /// Makes a move.
    ///
    /// # Errors
    ///
    /// If the move cannot be made. The game is then unchanged.
    pub fn play(&mut self, action: Action) -> Result<Report, IllegalMove> {
        if self.known.outcome.is_some() {
            return Err(IllegalMove::GameOver);
        }
        match action {
            Action::Step(direction) => return self.step(direction),
            Action::Wait(time) => self.wait(time),
            Action::Hint => self.buy_hint()?,
        }
        Ok(Report::default())
    }

    /// Lets time pass and then steps, unless the bug has come meanwhile.
    ///
    /// # Errors
    ///
    /// If the step cannot be made. No time passes then.
    pub fn step_after(
        &mut self,
        time: Duration,
        direction: Direction,
    ) -> Result<Report, IllegalMove> {
        if self.known.outcome.is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.view().destination(direction)?;
        self.wait(time);
        if self.known.outcome.is_some() { Ok(Report::default()) } else { self.step(direction) }
    }

    /// Every step so far, in order, with the one onto a mine.
    pub fn steps(&self) -> Vec<Direction> {
        let trail = &self.known.trail;
        let way = |(from, &to): (&Cell, &Cell)| {
            Direction::ALL.into_iter().find(|&way| from.neighbour(way) == Some(to))
        };
        trail.iter().zip(trail[1..].iter().chain(&self.exploded)).filter_map(way).collect()
    }

    /// The same position, with the hidden mines drawn afresh.
    ///
    /// Each unknown cell is mined on its own, as often as [`Level::mines`](crate::Level::mines) makes
    /// usual, given all that the player has seen: every count, even one that a gust now hides, the
    /// shown mines, the safe ground, and that the gate can be opened. The draw is exact for that
    /// model, but the generator has another. So the number of mines varies, and a sample may need a
    /// guess, or have no way across. It has no [two-count point](View::two_count_point) that the
    /// player has yet to reach.
    ///
    /// If 10,000 draws in a row leave no cell that opens the gate, the mines stay as they are.
    ///
    /// ```
    /// use minefield_core::{Game, Level, Rng, Seed, Setup};
    ///
    /// let game = Game::new(Setup::generated(Level::FIRST, Seed::new(1)))?;
    /// let sample = game.resample(&mut Rng::new(Seed::new(2)));
    /// assert_eq!(sample.view(), game.view());
    /// assert_ne!(sample.field(), game.field());
    /// # Ok::<(), minefield_core::SetupError>(())
    /// ```
    #[must_use]
    pub fn resample(&self, rng: &mut Rng) -> Self {
        let field =
            sample::field(&self.known, self.exploded, rng).unwrap_or_else(|| self.field.clone());
        let known = Known { landmarks: field.landmarks.clone(), ..self.known.clone() };
        Self { field, known, exploded: self.exploded }
    }

    /// Plays to the end with a bot that takes `step_time` before each step. Where there is no bug, a
    /// bot that only walks in circles never ends.
    ///
    /// # Errors
    ///
    /// At the first illegal step.
    pub fn run(&mut self, bot: &mut impl Bot, step_time: Duration) -> Result<Outcome, IllegalMove> {
        loop {
            if self.known.outcome.is_none() {
                self.wait(step_time);
            }
            if let Some(outcome) = self.known.outcome {
                return Ok(outcome);
            }
            self.step(bot.step(&self.view()))?;
        }
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.known.outcome
    }

    /// The verdict, once the player has stepped on a mine. [`View::advice`] still shows a safe move that there was.
    pub fn misstep(&self) -> Option<Misstep> {
        let mine = self.exploded?;
        Some(Misstep { mine, was_guess: !self.view().solver().mines.contains(mine) })
    }

    /// The points that crossing now would earn. They count only if the level is crossed.
    pub fn score(&self) -> Score {
        Score::of(&self.view())
    }

    pub(crate) fn forgo_marks(&mut self) {
        self.known.has_marks = false;
    }

    fn step(&mut self, direction: Direction) -> Result<Report, IllegalMove> {
        let view = self.view().with_every_count();
        let (was_locked, worms) = (view.locked_gate().is_some(), view.worms_rescued());
        let cell = view.destination(direction)?;
        let rescued_bill = view.bill() == Some(cell);
        if self.field.has_mine(cell) {
            self.exploded = Some(cell);
            self.known.outcome = Some(Outcome::Exploded);
            return Ok(Report::default());
        }
        self.stand_on(cell);
        if cell == self.field.exit() {
            self.known.outcome = Some(Outcome::Crossed);
        }
        let view = self.view();
        Ok(Report {
            rescued_worm: view.worms_rescued() > worms,
            rescued_bill,
            opened_gate: was_locked && view.locked_gate().is_none(),
        })
    }

    fn stand_on(&mut self, cell: Cell) {
        let known = &mut self.known;
        known.trail.push(cell);
        known.position = cell;
        if known.counts[cell.index()].is_none() && !cell.is_in_safe_row() {
            known.explored.push(cell);
        }
        known.counts[cell.index()] = Some(self.field.mines.around(cell) as u8);
        if known.shows_hint_at(cell) {
            known.hint = None;
        }
    }

    fn wait(&mut self, time: Duration) {
        let known = &mut self.known;
        known.elapsed = known.elapsed.saturating_add(time);
        if let Some(pace) = known.landmarks.bug
            && pace.bug(known.elapsed, &known.explored).is_none()
        {
            self.known.outcome = Some(Outcome::Caught);
        }
    }

    fn buy_hint(&mut self) -> Result<(), IllegalMove> {
        let hint = self.view().with_every_count().advice().ok_or(IllegalMove::NoHint)?;
        if !self.known.shows_hint_at(hint.cell()) {
            self.known.hints_taken += 1;
        }
        self.known.hint = Some(hint);
        Ok(())
    }
}
