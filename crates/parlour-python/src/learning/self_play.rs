//! Games in which every seat is a learner, for PettingZoo.

use battleship_core::Seat;
use parlour_learn::battleship::Duel;
use parlour_learn::sheriff::Table;
use parlour_learn::{End, Observed};
use parlour_rng::Seed;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::{Arrays, Form, Frame};
use crate::arguments::{self, Value, value_error};
use crate::games::{self, BattleshipGame, SheriffGame};

#[pyclass(module = "parlour._native")]
#[derive(Clone)]
pub(super) struct SelfPlay {
    game: AnyGame,
    #[pyo3(get)]
    players: usize,
}

#[derive(Clone)]
enum AnyGame {
    Battleship(Box<Duel>),
    Sheriff(Box<Table>),
}

#[pymethods]
impl SelfPlay {
    #[staticmethod]
    #[pyo3(signature = (rules, **options))]
    fn battleship(rules: &Value<'_>, options: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        let rules = arguments::rules(rules, options)?;
        Ok(Self {
            game: AnyGame::Battleship(Box::new(Duel::new(rules, Seed::new(0)))),
            players: Seat::ALL.len(),
        })
    }

    #[staticmethod]
    fn sheriff(edition: &Value<'_>, rounds: &Value<'_>, players: &Value<'_>) -> PyResult<Self> {
        let edition = arguments::edition(edition)?;
        let players = arguments::count("players", players, edition.players())?;
        let names = Vec::from_iter((0..players).map(|seat| format!("player_{seat}")));
        let table =
            Table::new(edition, arguments::rounds(rounds)?, names.iter().map(String::as_str));
        Ok(Self { game: AnyGame::Sheriff(Box::new(table.map_err(value_error)?)), players })
    }

    fn form(&self) -> Form {
        match &self.game {
            AnyGame::Battleship(duel) => Form::of(&**duel),
            AnyGame::Sheriff(table) => Form::of(&**table),
        }
    }

    fn reset(&mut self, seed: &Value<'_>) -> PyResult<()> {
        let seed = arguments::seed("seed", seed)?;
        match &mut self.game {
            AnyGame::Battleship(duel) => **duel = Duel::new(duel.session().rules(), seed),
            AnyGame::Sheriff(table) => table.redeal(seed),
        }
        Ok(())
    }

    fn resume(&mut self, game: &Value<'_>) -> PyResult<()> {
        match &mut self.game {
            AnyGame::Battleship(duel) => {
                duel.resume(games::given::<BattleshipGame>("battleship", game)?.session())
            }
            AnyGame::Sheriff(table) => {
                table.resume(games::given::<SheriffGame>("sheriff", game)?.game())
            }
        }
        .map_err(value_error)
    }

    fn position<'py>(&self, py: Python<'py>) -> PyResult<Value<'py>> {
        match &self.game {
            AnyGame::Battleship(duel) => {
                BattleshipGame::from(duel.session().clone()).into_bound_py_any(py)
            }
            AnyGame::Sheriff(table) => {
                SheriffGame::from(table.game().clone()).into_bound_py_any(py)
            }
        }
    }

    /// `None` once the game is over.
    fn to_move(&self) -> Option<usize> {
        match &self.game {
            AnyGame::Battleship(duel) => duel.session().waiting_for().map(Seat::index),
            AnyGame::Sheriff(table) => table.game().to_move().map(|seat| seat.index()),
        }
    }

    /// Each seat's reward, and whether the episode is cut short.
    fn step(&mut self, action: &Value<'_>) -> PyResult<(Vec<f32>, bool)> {
        let action_below = |count: usize| arguments::count("an action", action, 0..=count - 1);
        match &mut self.game {
            AnyGame::Battleship(duel) => {
                let rewards = duel.act(action_below(duel.action_count())?).map_err(value_error)?;
                Ok((rewards.into(), false))
            }
            AnyGame::Sheriff(table) => {
                let steps = table.choose_for_all(action_below(table.action_count())?);
                let is_cut_short = steps.iter().any(|step| step.end == End::Truncated);
                Ok((steps.iter().map(|step| step.reward).collect(), is_cut_short))
            }
        }
    }

    fn observe<'py>(&self, seat: &Value<'py>) -> PyResult<Arrays<'py>> {
        let (py, seat) = (seat.py(), arguments::count("a seat", seat, 0..=self.players - 1)?);
        Ok(match &self.game {
            AnyGame::Battleship(duel) => {
                let mut frame = Frame::of(&**duel);
                duel.observe(Seat::ALL[seat], &mut frame.observation, &mut frame.mask);
                frame.arrays(py)
            }
            AnyGame::Sheriff(table) => {
                let mut frame = Frame::of(&**table);
                for seat in table.game().seats().skip(seat).take(1) {
                    table.observe(seat, &mut frame.observation, &mut frame.mask);
                }
                frame.arrays(py)
            }
        })
    }

    fn __deepcopy__(&self, _memo: &Value<'_>) -> Self {
        self.clone()
    }
}
