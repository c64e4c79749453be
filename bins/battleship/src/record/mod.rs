//! The record of a match that has ended: its set-up, every shot and the result.

mod json;
mod referee;

use battleship_core::{Game, Report, Rules, Seat, Seed, Ship};
pub(crate) use json::{RecordJson, ShotJson, result_name};
use parlour_arena::FaultKind;
pub(crate) use referee::referee;

const FORMAT: u32 = 1;

#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub(crate) seed: Option<Seed>,
    pub(crate) names: [String; 2],
    pub(crate) progress: Progress,
    pub(crate) forfeit: Option<(Seat, FaultKind)>,
}

#[derive(Clone, Debug)]
pub(crate) enum Progress {
    /// A forfeit came before both fleets were whole.
    Placing(Rules, [Vec<Ship>; 2]),
    Battle(Box<Game>),
}

impl Record {
    pub(crate) fn game(&self) -> Option<&Game> {
        match &self.progress {
            Progress::Placing(..) => None,
            Progress::Battle(game) => Some(game),
        }
    }

    pub(crate) fn rules(&self) -> Rules {
        match &self.progress {
            Progress::Placing(rules, _) => *rules,
            Progress::Battle(game) => game.rules(),
        }
    }

    pub(crate) fn ships(&self, seat: Seat) -> &[Ship] {
        match &self.progress {
            Progress::Placing(_, ships) => &ships[seat.index()],
            Progress::Battle(game) => game.fleet(seat).ships(),
        }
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

    pub(crate) fn winner(&self) -> Option<Seat> {
        self.forfeit.map(|(by, _)| by.other()).or_else(|| self.game()?.outcome()?.winner())
    }
}
