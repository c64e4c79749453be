//! The record of a match: its set-up, every shot and the result.

mod json;
mod progress;
mod referee;
#[cfg(test)]
mod tests;

use battleship_core::{Game, Report, Rules, Seat, Seed, Ship};
pub(crate) use json::{RecordJson, ShotJson, result_name};
use parlour_arena::FaultKind;
pub(crate) use progress::Progress;
pub(crate) use referee::referee;

const FORMAT: u32 = 1;

#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub(crate) seed: Option<Seed>,
    pub(crate) names: [String; 2],
    pub(crate) progress: Progress,
    pub(crate) forfeit: Option<(Seat, FaultKind)>,
}

impl Record {
    pub(crate) fn game(&self) -> Option<&Game> {
        match &self.progress {
            Progress::Placing { .. } => None,
            Progress::Battle(game) => Some(game),
        }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.progress.rules()
    }

    pub(crate) fn ships(&self, seat: Seat) -> &[Ship] {
        self.progress.ships(seat)
    }

    pub(crate) fn win_score(&self) -> usize {
        self.game().map_or(self.rules().win_score(), Game::win_score)
    }

    pub(crate) fn reports(&self) -> &[Report] {
        self.game().map_or(&[], Game::reports)
    }

    pub(crate) fn score(&self, seat: Seat) -> usize {
        self.game().map_or(0, |game| game.score(seat))
    }

    /// Whether it stops while a player is still to move, through nobody's fault.
    pub(crate) fn was_interrupted(&self) -> bool {
        self.forfeit.is_none() && Seat::ALL.into_iter().any(|seat| self.progress.owes_a_move(seat))
    }

    pub(crate) fn winner(&self) -> Option<Seat> {
        match self.forfeit {
            Some((by, _)) => Some(by.other()),
            None => self.game()?.outcome()?.winner(),
        }
    }
}
