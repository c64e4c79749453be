//! A level played again from its moves.

use alloc::vec::Vec;
use core::time::Duration;

use crate::{Action, Field, Game};

/// How long the end stands still before each showing.
const STILL: Duration = Duration::from_millis(2500);
const SLOWEST_STEP: Duration = Duration::from_millis(90);
const LONGEST_SHOWING: Duration = Duration::from_secs(8);

/// A level shown again step by step, over and over, with a rest at its end.
/// [`Session::replay`](crate::Session::replay) makes one.
#[derive(Clone, Debug)]
pub struct Replay {
    field: Field,
    /// Each step, with the waits and hints before it.
    steps: Vec<Vec<Action>>,
    elapsed: Duration,
    /// The game and how many steps it has played. `None` while the end stands still.
    showing: Option<(Game, usize)>,
}

impl Replay {
    pub(super) fn new(field: Field, moves: &[Action]) -> Self {
        let steps = moves.split_inclusive(|action| matches!(action, Action::Step(_)));
        Self {
            field,
            steps: steps.map(Vec::from).collect(),
            elapsed: Duration::ZERO,
            showing: None,
        }
    }

    /// The level at the moment that is shown, or `None` while its end should stand still.
    pub fn game(&self) -> Option<&Game> {
        self.showing.as_ref().map(|(game, _)| game)
    }

    /// Lets time pass.
    pub fn advance(&mut self, time: Duration) {
        self.elapsed = self.elapsed.saturating_add(time);
        self.showing = self.steps_due().map(|due| {
            let earlier = self.showing.take().filter(|&(_, played)| played <= due);
            let (mut game, played) = earlier.unwrap_or_else(|| (self.field.clone().into(), 0));
            for &action in self.steps[played..due].iter().flatten() {
                // The same field accepted them before.
                let _ = game.play(action);
            }
            (game, due)
        });
    }

    fn steps_due(&self) -> Option<usize> {
        let steps = self.steps.len() as u128;
        let step_time = (LONGEST_SHOWING.as_nanos() / (steps + 1)).min(SLOWEST_STEP.as_nanos());
        let round = STILL.as_nanos() + steps * step_time;
        let shown_for = (self.elapsed.as_nanos() % round).checked_sub(STILL.as_nanos())?;
        Some((shown_for / step_time) as usize)
    }
}
