//! One level of Mined-Out, in which each step takes as long as in the environment.

use std::time::Duration;

use minefield_core::{Action, Bot, Bug, Cell, Direction, Field, Game, IllegalMove, Prover, Wind};
use numpy::ndarray::Array2;
use numpy::{IntoPyArray, PyArray2};
use parlour_learn::minedout::STEP_TIME;
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Outcome, as_move, illegal, nobody_to_move, sampling_rng, seat_index, stored};
use crate::arguments::{self, Value};

/// A row and a column, as numpy takes them.
type Place = (usize, usize);
type Mask<'py> = Bound<'py, PyArray2<bool>>;

#[pyclass(module = "parlour._native")]
pub(crate) struct MinedOutGame {
    game: Game,
    /// It remembers the counts that it has seen, for when a gust hides them.
    prover: Prover,
}

#[derive(Serialize, Deserialize)]
struct Pickled {
    field: Field,
    steps: Vec<Direction>,
    milliseconds: u64,
}

#[derive(IntoPyObject)]
struct SeatView {
    level: u32,
    rows: usize,
    columns: usize,
    position: Place,
    exit: Place,
    trail: Vec<Place>,
    counts: Vec<(Place, usize)>,
    shown_mines: Vec<Place>,
    cleared: Vec<Place>,
    worms: Vec<Place>,
    bill: Option<Place>,
    gate_area: Option<(Place, Place)>,
    bug: Option<Place>,
    bug_starts_in: Option<f64>,
    wind: &'static str,
    seconds: f64,
}

impl From<Game> for MinedOutGame {
    fn from(game: Game) -> Self {
        Self { game, prover: Prover::default() }
    }
}

impl MinedOutGame {
    pub(crate) fn game(&self) -> &Game {
        &self.game
    }
}

#[pymethods]
impl MinedOutGame {
    #[new]
    fn new(py: Python<'_>, level: &Value<'_>, seed: &Value<'_>) -> PyResult<Self> {
        let (level, seed) = (arguments::level(level)?, arguments::seed("seed", seed)?);
        Ok(py.detach(|| Game::from(Field::in_chapter(level, seed)).into()))
    }

    #[staticmethod]
    fn unpickle(state: &Value<'_>) -> PyResult<Self> {
        stored::unpickle::<Pickled>(state)?.replay().map(Self::from).map_err(stored::damaged)
    }

    fn pickle(&self) -> PyResult<String> {
        stored::pickle(Pickled {
            field: self.game.field().clone(),
            steps: self.game.steps(),
            milliseconds: self.game.view().elapsed().as_millis().try_into().unwrap_or(u64::MAX),
        })
    }

    fn copy(&self) -> Self {
        Self { game: self.game.clone(), prover: self.prover.clone() }
    }

    fn equals(&self, other: &Self) -> bool {
        self.game == other.game
    }

    fn settings(&self) -> String {
        format!("level {}", self.game.field().level())
    }

    fn players(&self) -> [&'static str; 1] {
        ["player"]
    }

    fn to_move(&self) -> Option<usize> {
        self.game.outcome().is_none().then_some(0)
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(match self.game.outcome()? {
            minefield_core::Outcome::Crossed => {
                (vec![0], vec![self.game.score().total() as i64], "crossed")
            }
            minefield_core::Outcome::Caught => (vec![], vec![0], "caught"),
            _ => (vec![], vec![0], "exploded"),
        })
    }

    fn moves(&self) -> Vec<&'static str> {
        self.game.steps().into_iter().map(name_of).collect()
    }

    fn legal_moves(&self) -> Vec<&'static str> {
        self.game.view().legal_steps().map(name_of).collect()
    }

    fn play(&mut self, step: &Value<'_>) -> PyResult<()> {
        let direction = as_move(step.py(), direction(step))?;
        self.game.step_after(STEP_TIME, direction).map(drop).map_err(illegal)
    }

    fn view(&self, seat: &Value<'_>) -> PyResult<SeatView> {
        seat_index(seat, None, 1)?;
        let view = self.game.view();
        let (bug, bug_starts_in) = match view.bug() {
            Some(Bug::Waiting(time)) => (None, Some(time.as_secs_f64())),
            Some(Bug::Following { at, .. }) => (Some(place(at)), None),
            _ => (None, None),
        };
        Ok(SeatView {
            level: view.level().get(),
            rows: Cell::ROWS,
            columns: Cell::COLUMNS,
            position: place(view.position()),
            exit: place(view.exit()),
            trail: view.trail().iter().copied().map(place).collect(),
            counts: Cell::all().filter_map(|at| Some((place(at), view.count_at(at)?))).collect(),
            shown_mines: view.shown_mines().map(place).collect(),
            cleared: view.cleared().map(place).collect(),
            worms: view.worms().map(place).collect(),
            bill: view.bill().map(place),
            gate_area: view
                .locked_gate()
                .map(|it| (place(it.top_left()), place(it.bottom_right()))),
            bug,
            bug_starts_in,
            wind: match view.wind() {
                Wind::Calm => "calm",
                Wind::Rising => "rising",
                Wind::Blowing => "blowing",
            },
            seconds: view.elapsed().as_secs_f64(),
        })
    }

    fn resample(&self, py: Python<'_>, seat: &Value<'_>, seed: &Value<'_>) -> PyResult<Self> {
        seat_index(seat, None, 1)?;
        let mut rng = sampling_rng(seed)?;
        Ok(Self { game: py.detach(|| self.game.resample(&mut rng)), prover: self.prover.clone() })
    }

    fn bot_move(&mut self, bot: &Value<'_>, seed: &Value<'_>) -> PyResult<&'static str> {
        arguments::minedout_bot(bot)?;
        arguments::seed("seed", seed)?;
        let view = self.game.view();
        let any_step = view.legal_steps().next().ok_or_else(nobody_to_move)?;
        // With nothing left to prove it walks up, which the top row does not allow.
        let step = self.prover.step(&view);
        Ok(name_of(view.legal_steps().find(|&legal| legal == step).unwrap_or(any_step)))
    }

    fn proved_safe<'py>(&self, py: Python<'py>) -> Mask<'py> {
        mask(py, self.game.view().proved_safe())
    }

    fn proved_mines<'py>(&self, py: Python<'py>) -> Mask<'py> {
        mask(py, self.game.view().proved_mines())
    }

    fn mines<'py>(&self, py: Python<'py>) -> Mask<'py> {
        mask(py, self.game.field().mines())
    }
}

impl Pickled {
    /// Only the total of the time matters. It passes last, or before a step that ends the game.
    fn replay(self) -> Result<Game, IllegalMove> {
        let time = Duration::from_millis(self.milliseconds);
        let after = |steps: &[Direction]| {
            let mut game = Game::from(self.field.clone());
            steps.iter().try_for_each(|&step| game.play(Action::Step(step)).map(drop))?;
            Ok(game)
        };
        let mut game = after(&self.steps)?;
        match self.steps.split_last().filter(|_| game.outcome().is_some()) {
            Some((&last, earlier)) => {
                game = after(earlier)?;
                game.play(Action::Wait(time))?;
                game.play(Action::Step(last))?
            }
            None => game.play(Action::Wait(time))?,
        };
        Ok(game)
    }
}

/// Its name, or an action of the environment.
fn direction(value: &Value<'_>) -> PyResult<Direction> {
    if value.hasattr("__index__")? {
        let number = arguments::count("a step's number", value, 0..=Direction::ALL.len() - 1)?;
        return Ok(Direction::ALL[number]);
    }
    let find =
        |name: &str| Direction::ALL.into_iter().find(|&it| name_of(it).eq_ignore_ascii_case(name));
    arguments::named("a move", value, Direction::ALL.map(name_of), find)
}

fn name_of(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "up",
        Direction::Left => "left",
        Direction::Down => "down",
        Direction::Right => "right",
    }
}

fn place(cell: Cell) -> Place {
    (cell.row(), cell.column())
}

fn mask(py: Python<'_>, cells: impl Iterator<Item = Cell>) -> Mask<'_> {
    let mut mask = Array2::from_elem((Cell::ROWS, Cell::COLUMNS), false);
    cells.for_each(|cell| mask[place(cell)] = true);
    mask.into_pyarray(py)
}
