//! A level that has ended, played again from its moves, over and over.

use std::time::Duration;

use minefield_core::{Action, Game};

/// How long the end stands still before each replay.
const STILL: Duration = Duration::from_millis(2500);
const SLOWEST_STEP: Duration = Duration::from_millis(90);
const LONGEST_REPLAY: Duration = Duration::from_secs(8);

#[derive(Default)]
pub(super) struct Replay {
    /// `None` while the end stands still.
    game: Option<Game>,
    moves_played: usize,
    /// Time that has passed and has not yet moved anything.
    spare: Duration,
}

impl Replay {
    pub(super) fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    pub(super) fn advance(&mut self, time: Duration, ended: &Game, moves: &[Action]) {
        let steps = ended.view().trail().len() as u32;
        let step_time = (LONGEST_REPLAY / steps).clamp(Duration::from_micros(1), SLOWEST_STEP);
        self.spare += time;
        while let Some(spare) = self.spare.checked_sub(self.game().map_or(STILL, |_| step_time)) {
            self.spare = spare;
            match &mut self.game {
                None => (self.game, self.moves_played) = (Some(ended.field().clone().into()), 0),
                Some(game) => {
                    self.moves_played += play_one_step(game, &moves[self.moves_played..]);
                    self.game.take_if(|_| self.moves_played == moves.len());
                }
            }
        }
    }
}

/// Says how many moves that took.
fn play_one_step(game: &mut Game, moves: &[Action]) -> usize {
    let step = moves.iter().position(|action| matches!(action, Action::Step(_)));
    let taken = step.map_or(moves.len(), |step| step + 1);
    for &action in &moves[..taken] {
        // The same field accepted them before.
        let _ = game.play(action);
    }
    taken
}
