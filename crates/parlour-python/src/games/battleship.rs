//! A match of Battleship, and the chances in one.

use std::ffi::CString;
use std::sync::{Arc, OnceLock};

use battleship_core::{
    Advice, Bot, Cell, IllegalMove, Move, Radar, Record, Rules, Sampler, Seat, Session, Size, View,
    notation,
};
use battleship_files::input::read_replies;
use numpy::ndarray::Array2;
use numpy::{IntoPyArray, PyArray2};
use parlour_learn::battleship::Duel;
use parlour_text::Source;
use pyo3::exceptions::{PyTypeError, PyUserWarning};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use super::{Outcome, as_move, illegal, nobody_to_move, sampling_rng, seat_index, stored};
use crate::arguments::{self, Value, value_error};

type Chances<'py> = Bound<'py, PyArray2<f64>>;
/// The cell, the reply, and the ship if the reply names it.
type Shot = (String, &'static str, Option<&'static str>);

#[pyclass(module = "parlour._native")]
pub(crate) struct BattleshipGame {
    /// Both fleets are placed, and neither seat has a bot.
    session: Session,
    /// By seat, until the next move. Making one costs far more than drawing from it.
    samplers: [OnceLock<Option<Arc<Sampler>>>; 2],
}

#[derive(IntoPyObject)]
struct SeatView {
    seat: usize,
    rows: usize,
    columns: usize,
    shots: Vec<Shot>,
    enemy_shots: Vec<Shot>,
    fleet: Vec<(&'static str, Vec<String>)>,
    aimed: Vec<String>,
    salvo_size: usize,
    score: usize,
    win_score: usize,
}

impl From<Session> for BattleshipGame {
    fn from(session: Session) -> Self {
        Self { session, samplers: Default::default() }
    }
}

impl BattleshipGame {
    pub(crate) fn session(&self) -> &Session {
        &self.session
    }

    fn seat(&self, seat: &Value<'_>) -> PyResult<Seat> {
        Ok(Seat::ALL[seat_index(seat, self.to_move(), Seat::ALL.len())?])
    }

    fn replayed(record: &Record) -> Result<Self, String> {
        let session = record.replay().map_err(|error| error.to_string())?;
        match session.game() {
            Some(_) => Ok(session.into()),
            None => Err("the record ends before both fleets are placed".into()),
        }
    }
}

#[pymethods]
impl BattleshipGame {
    #[new]
    fn new(rules: &Value<'_>, options: &Bound<'_, PyDict>, seed: &Value<'_>) -> PyResult<Self> {
        let py = rules.py();
        let (rules, seed) =
            (arguments::rules(rules, Some(options))?, arguments::seed("seed", seed)?);
        Ok(py.detach(|| Duel::new(rules, seed).session().clone().into()))
    }

    #[staticmethod]
    fn from_record(text: &str) -> PyResult<Self> {
        Self::replayed(&stored::record("Battleship", text)?).map_err(value_error)
    }

    #[staticmethod]
    fn unpickle(state: &Value<'_>) -> PyResult<Self> {
        Self::replayed(&stored::unpickle(state)?).map_err(stored::damaged)
    }

    fn record(&self) -> PyResult<String> {
        stored::json(self.session.record())
    }

    fn pickle(&self) -> PyResult<String> {
        stored::pickle(self.session.record())
    }

    fn copy(&self) -> Self {
        Self { session: self.session.clone(), samplers: self.samplers.clone() }
    }

    fn equals(&self, other: &Self) -> bool {
        let (own, other) = (&self.session, &other.session);
        own.game() == other.game() && own.forfeit() == other.forfeit()
    }

    fn settings(&self) -> String {
        format!("{} rules", self.session.rules())
    }

    fn players(&self) -> [&str; 2] {
        Seat::ALL.map(|seat| self.session.name(seat))
    }

    fn to_move(&self) -> Option<usize> {
        self.session.waiting_for().map(Seat::index)
    }

    fn outcome(&self) -> Option<Outcome> {
        let outcome = self.session.outcome()?;
        Some((
            outcome.winner().map(Seat::index).into_iter().collect(),
            outcome.scores().map(|score| score as i64).into(),
            if self.session.forfeit().is_some() { "forfeit" } else { "finished" },
        ))
    }

    /// `None` is a shot off the board, which only a record can hold.
    fn moves(&self) -> Vec<Option<String>> {
        let fired = self.session.reports().iter().map(|report| report.at());
        let aimed = Seat::ALL.into_iter().flat_map(|seat| self.session.view(seat).aimed());
        fired.chain(aimed.map(Some)).map(|at| at.map(|cell| cell.to_string())).collect()
    }

    fn legal_moves(&self) -> Vec<String> {
        let due = self.session.waiting_for().into_iter();
        names(due.flat_map(|seat| self.session.view(seat).untried()))
    }

    fn play(&mut self, shot: &Value<'_>) -> PyResult<()> {
        let cell = as_move(shot.py(), cell(shot, self.session.rules().size()))?;
        let seat = self.session.waiting_for().ok_or_else(|| illegal(IllegalMove::GameOver))?;
        if !self.session.view(seat).untried().any(|untried| untried == cell) {
            return Err(illegal(format!("{cell} has been tried already")));
        }
        self.session.play(Move::Shoot(cell)).map_err(illegal)?;
        self.samplers[seat.index()].take();
        Ok(())
    }

    fn view(&self, seat: &Value<'_>) -> PyResult<SeatView> {
        let seat = self.seat(seat)?;
        let (view, size) = (self.session.view(seat), self.session.rules().size());
        let ships = view.fleet().into_iter().flat_map(|fleet| fleet.ships());
        Ok(SeatView {
            seat: seat.index(),
            rows: size.rows(),
            columns: size.columns(),
            shots: listed(view.shots()),
            enemy_shots: listed(view.enemy_shots().unwrap_or_default()),
            fleet: ships.map(|ship| (ship.kind().name(), names(ship.cells()))).collect(),
            aimed: names(view.aimed()),
            salvo_size: view.salvo_size(),
            score: view.score(),
            win_score: view.win_score(),
        })
    }

    fn resample(&self, py: Python<'_>, seat: &Value<'_>, seed: &Value<'_>) -> PyResult<Self> {
        let (seat, mut rng) = (self.seat(seat)?, sampling_rng(seed)?);
        let sample = py.detach(|| {
            let sampler = self.samplers[seat.index()]
                .get_or_init(|| self.session.view(seat).sampler().map(Arc::new));
            self.session.with_fleet(seat.other(), sampler.as_ref()?.fleet(&mut rng))
        });
        sample.map(Self::from).ok_or_else(no_fleet)
    }

    fn bot_move(&self, py: Python<'_>, bot: &Value<'_>, seed: &Value<'_>) -> PyResult<String> {
        let (strategy, seed) = (arguments::battleship_bot(bot)?, arguments::seed("seed", seed)?);
        let view = self.session.view(self.session.waiting_for().ok_or_else(nobody_to_move)?);
        // One seed may serve a whole game, so each shot has a stream of its own.
        let seed = seed.derive((view.shots().len() + view.aimed().count()) as u64);
        Ok(py.detach(|| strategy.bot(seed).aim(&view)).to_string())
    }

    fn chances<'py>(&self, seat: &Value<'py>) -> PyResult<Chances<'py>> {
        chances_of(seat.py(), self.session.view(self.seat(seat)?))
    }
}

/// `"B3"`, or an action of the environments.
fn cell(value: &Value<'_>, size: Size) -> PyResult<Cell> {
    if let Ok(text) = value.cast::<PyString>() {
        return notation::cell(&text.to_string_lossy(), size).map_err(value_error);
    }
    if !value.hasattr("__index__")? {
        return Err(PyTypeError::new_err("a move must be a cell such as \"B3\", or its number"));
    }
    let number = arguments::count("a cell's number", value, 0..=size.cell_count() - 1)?;
    Ok(size.cells().nth(number).expect("it is below the count"))
}

fn names(cells: impl Iterator<Item = Cell>) -> Vec<String> {
    cells.map(|cell| cell.to_string()).collect()
}

fn listed(shots: &[battleship_core::Shot]) -> Vec<Shot> {
    let ship = |shot: &battleship_core::Shot| shot.ship().map(|kind| kind.name());
    shots.iter().map(|shot| (shot.at().to_string(), shot.reply().name(), ship(shot))).collect()
}

fn no_fleet() -> PyErr {
    value_error("no fleet was found that fits the replies")
}

pub(crate) fn chances_of<'py>(py: Python<'py>, view: View<'_>) -> PyResult<Chances<'py>> {
    let chances = py.detach(|| view.precise_chances()).ok_or_else(no_fleet)?;
    Ok(as_array(py, &chances, view.rules()))
}

fn as_array<'py>(
    py: Python<'py>,
    chances: &battleship_core::Chances,
    rules: Rules,
) -> Chances<'py> {
    let size = rules.size();
    let chance = |(row, column)| {
        size.cell(column, row).map_or(0.0, |cell| f64::from(chances.per_mille(cell)) / 1000.0)
    };
    Array2::from_shape_fn((size.rows(), size.columns()), chance).into_pyarray(py)
}

/// From the lines that `battleship advise` reads.
#[pyfunction]
pub(super) fn chances_after<'py>(
    replies: &Bound<'py, PyString>,
    rules: &Value<'py>,
    options: &Bound<'py, PyDict>,
) -> PyResult<Chances<'py>> {
    let (py, rules) = (rules.py(), arguments::rules(rules, Some(options))?);
    let text = replies.to_string_lossy();
    if text.trim().is_empty() {
        return chances_of(py, Radar::new(rules).view());
    }
    let read = py.detach(|| {
        let source = Source::from_bytes("replies", text.as_bytes())?;
        read_replies(&source, rules).map(|advice| (advice, source.take_warnings()))
    });
    let (advice, warnings): (Advice, _) = read.map_err(value_error)?;
    for warning in warnings {
        let words = CString::new(warning.cause()).unwrap_or_default();
        PyErr::warn(py, &py.get_type::<PyUserWarning>(), &words, 2)?;
    }
    Ok(as_array(py, advice.chances(), rules))
}
