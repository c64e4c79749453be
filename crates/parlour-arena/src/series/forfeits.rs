use anyhow::Context;
use indicatif::ProgressBar;
use parlour_command::warn;

use super::deal::Charge;
use crate::FaultCounts;

const ABORTING_STREAK: u64 = 10;

/// What a series does about a bot that forfeits game after game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BrokenBot {
    AbortsTheRun,
    /// The other players' games are still worth playing.
    KeepsForfeiting,
}

/// The games that each entrant has forfeited.
pub(super) struct Forfeits {
    pub(super) counts: Vec<FaultCounts>,
    broken_bot: BrokenBot,
    last_game: u64,
    /// Whoever forfeited them: two broken bots take turns to fail first.
    games_in_a_row: u64,
}

impl Forfeits {
    pub(super) fn new(entrants: usize, broken_bot: BrokenBot) -> Self {
        Self {
            counts: vec![FaultCounts::default(); entrants],
            broken_bot,
            last_game: 0,
            games_in_a_row: 0,
        }
    }

    /// Charges come in the order of the games. Each entrant's first is shown at once, in full.
    pub(super) fn record(&mut self, charge: &Charge, progress: &ProgressBar) -> anyhow::Result<()> {
        let &Charge { entrant, game, ref fault } = charge;
        self.games_in_a_row = match game - self.last_game {
            0 => self.games_in_a_row,
            1 => self.games_in_a_row + 1,
            _ => 1,
        };
        self.last_game = game;
        if self.broken_bot == BrokenBot::AbortsTheRun {
            if fault.is_hopeless && game == 1 {
                return Err(fault.clone().into());
            }
            if self.games_in_a_row >= ABORTING_STREAK {
                return Err(fault.clone()).context("the run was aborted after ten faults in a row");
            }
        }
        if self.counts[entrant].total() == 0 {
            progress.suspend(|| warn(format_args!("first forfeit, in game {game}: {fault}")));
        }
        self.counts[entrant].add(fault.kind());
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Fault, FaultKind};

    #[test]
    fn ten_games_in_a_row_abort_whoever_forfeits_them() {
        let mut forfeits = Forfeits::new(2, BrokenBot::AbortsTheRun);
        let mut record = |entrant, game| {
            let fault = Fault::new("b", FaultKind::Crash, String::new(), String::new());
            forfeits.record(&Charge { entrant, game, fault }, &ProgressBar::hidden())
        };
        for game in [1, 3, 4, 5, 5, 6, 7, 8, 9, 10, 11] {
            record(0, game).unwrap();
        }
        assert!(record(1, 12).is_err());
        assert_eq!(forfeits.counts[0].to_string(), "11 crash");
    }
}
