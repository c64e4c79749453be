//! Mined-Out. An action is a step up, left, down or right, and each takes the same time.

mod map;
mod pool;

use std::sync::Arc;
use std::time::Duration;

use map::Map;
use minefield_core::{Action, Bot, Cell, Direction, Game, Level, Outcome, Prover};
use parlour_arena::Scale;
pub use pool::Pool;
use pool::Start;

use crate::resuming::{ResumeError, check_settings};
use crate::{Deal, End, Figures, Layout, Observed, Step, Task};

/// That of the model player, by whose pace the bug is set.
pub const STEP_TIME: Duration = Duration::from_millis(500);
/// Several times what the built-in bot ever needs.
const MOST_STEPS: usize = 3000;
const REWARD_FOR_A_ROW: f32 = 0.05;
const REWARD_FOR_CROSSING: f32 = 1.0;

/// Crossing one level. Each row that is higher than any before earns a little, and the exit more.
///
/// A step into the fence or a shut exit is illegal, and only lets the time pass.
#[derive(Clone, Debug)]
pub struct Crossing {
    game: Game,
    map: Map,
    steps: usize,
    highest_row: usize,
    /// Without one, each episode has a new field.
    pool: Option<Arc<Pool>>,
}

impl Crossing {
    /// With a new field for each episode, which takes milliseconds.
    pub fn on_new_fields(level: Level) -> Self {
        Self::at(&Start::new(level, parlour_rng::Seed::new(0)), None)
    }

    /// With the fields of a pool.
    pub fn on(pool: Arc<Pool>) -> Self {
        Self::at(pool.start_for(parlour_rng::Seed::new(0)), Some(Arc::clone(&pool)))
    }

    fn at(Start { field, map }: &Start, pool: Option<Arc<Pool>>) -> Self {
        Self {
            game: field.clone().into(),
            map: map.clone(),
            steps: 0,
            highest_row: Cell::START.row(),
            pool,
        }
    }

    /// Goes on with another game, as if its steps had been taken here.
    ///
    /// # Errors
    ///
    /// If it is over, or on another level.
    pub fn resume(&mut self, game: &Game) -> Result<(), ResumeError> {
        let view = game.view();
        check_settings(view.level(), self.game.view().level(), |level| format!("level {level}"))?;
        if game.outcome().is_some() {
            return Err(ResumeError::Over);
        }
        // A gust may hide counts from the view, so the map is drawn on a second walk.
        let mut again = Game::from(game.field().clone());
        self.map = Map::of(&again.view());
        for step in game.steps() {
            let report = again.play(Action::Step(step)).expect("the step was legal before");
            self.map.note_step(&again.view(), report);
        }
        self.steps =
            (view.elapsed().as_millis() / STEP_TIME.as_millis()).min(MOST_STEPS as u128) as usize;
        self.highest_row = view.trail().iter().map(|cell| cell.row()).fold(usize::MAX, usize::min);
        self.game.clone_from(game);
        Ok(())
    }

    /// The level, with its mines.
    pub fn game(&self) -> &Game {
        &self.game
    }
}

impl Observed for Crossing {
    type Number = i8;

    fn layout(&self) -> Layout {
        Map::layout()
    }

    fn action_count(&self) -> usize {
        Direction::ALL.len()
    }

    fn action_names(&self) -> Vec<String> {
        Direction::ALL.iter().map(|direction| format!("{direction:?}").to_lowercase()).collect()
    }
}

impl Task for Crossing {
    /// There is only the prover.
    type Strategy = ();
    type Bot = Prover;

    const MEASURE: &'static str = "points";

    fn begin(&mut self, Deal { seed, .. }: Deal) {
        let Some(pool) = &self.pool else {
            *self = Self::at(&Start::new(self.game.field().level(), seed), None);
            return;
        };
        let Start { field, map } = pool.start_for(seed);
        self.game.restart_on(field);
        self.map.clone_from(map);
        (self.steps, self.highest_row) = (0, Cell::START.row());
    }

    #[inline]
    fn act(&mut self, action: usize) -> Step {
        self.steps += 1;
        let waited = self.game.play(Action::Wait(STEP_TIME));
        let stepped = waited.and_then(|_| self.game.play(Action::Step(Direction::ALL[action])));
        let view = self.game.view();
        if let Ok(report) = stepped {
            self.map.note_step(&view, report);
        }
        let row = view.position().row();
        let reward = if row < self.highest_row { REWARD_FOR_A_ROW } else { 0.0 };
        self.highest_row = self.highest_row.min(row);
        match self.game.outcome() {
            Some(Outcome::Crossed) => {
                Step { reward: reward + REWARD_FOR_CROSSING, end: End::Terminated }
            }
            Some(_) => Step { reward, end: End::Terminated },
            None => Step {
                reward,
                end: if self.steps < MOST_STEPS { End::NotYet } else { End::Truncated },
            },
        }
    }

    #[inline]
    fn observe(&self, observation: &mut [i8], mask: &mut [i8]) {
        self.map.write(&self.game.view(), observation, mask);
    }

    fn is_slow(&self) -> bool {
        self.pool.is_none()
    }

    fn figures(&self) -> Figures {
        let has_crossed = self.game.outcome() == Some(Outcome::Crossed);
        let points = if has_crossed { self.game.score().total() } else { 0 };
        Figures { score: points.try_into().unwrap_or(i32::MAX), win: has_crossed.into() }
    }

    fn scale(&self) -> Scale {
        // The rules have no simple bound, and a crossing is the surprise for a player who never crosses.
        let crossing = self.game.score().crossing() + self.game.score().full_speed();
        Scale {
            lowest: 0,
            highest: i32::MAX / 2,
            surprise: crossing.try_into().unwrap_or(i32::MAX),
        }
    }

    fn bot(&self, (): ()) -> Prover {
        Prover::default()
    }

    fn suggest(&self, bot: &mut Prover) -> usize {
        let way = bot.step(&self.game.view());
        Direction::ALL.iter().take_while(|&&other| other != way).count()
    }
}
