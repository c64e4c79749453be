//! Counts forfeits, and acts on a bot that forfeits game after game.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use anyhow::Context;

use super::deal::SeriesForfeit;
use crate::{FaultCounts, FaultKind, Observer};

const LONGEST_STREAK: u64 = 10;

/// What a series does about a bot that forfeits ten games in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BrokenBot {
    AbortsTheRun,
    /// The other players' games are still worth playing.
    IsWithdrawn,
}

/// The games that each entrant has forfeited.
pub(super) struct Forfeits<'a> {
    pub(super) counts: Vec<FaultCounts>,
    broken_bot: BrokenBot,
    withdrawn: &'a [OnceLock<FaultKind>],
    /// By entrant: its forfeits since it last played a game to the end.
    streaks: Vec<u64>,
    last_game: u64,
    /// Whoever forfeited them: two broken bots take turns to fail first.
    games_in_a_row: u64,
}

impl<'a> Forfeits<'a> {
    pub(super) fn new(withdrawn: &'a [OnceLock<FaultKind>], broken_bot: BrokenBot) -> Self {
        Self {
            counts: vec![FaultCounts::default(); withdrawn.len()],
            broken_bot,
            withdrawn,
            streaks: vec![0; withdrawn.len()],
            last_game: 0,
            games_in_a_row: 0,
        }
    }

    /// Whether all the `games` so far were forfeited, so that the run may yet be aborted.
    pub(super) fn may_abort_at_start(&self, games: u64) -> bool {
        self.broken_bot == BrokenBot::AbortsTheRun && self.games_in_a_row == games
    }

    /// Deals come in order.
    pub(super) fn record_deal(
        &mut self,
        players: &[usize],
        games: RangeInclusive<u64>,
        forfeited: &[SeriesForfeit],
        observer: &mut impl Observer,
    ) -> anyhow::Result<()> {
        for game in games {
            let mut in_game = forfeited.iter().filter(|forfeit| forfeit.game == game).peekable();
            if in_game.peek().is_none() {
                players.iter().for_each(|&entrant| self.streaks[entrant] = 0);
            }
            in_game.try_for_each(|forfeit| self.record(forfeit, observer))?;
        }
        Ok(())
    }

    /// Each entrant's first forfeit is shown at once, in full.
    fn record(
        &mut self,
        forfeit: &SeriesForfeit,
        observer: &mut impl Observer,
    ) -> anyhow::Result<()> {
        let &SeriesForfeit { entrant, game, ref fault } = forfeit;
        self.games_in_a_row = match game - self.last_game {
            0 => self.games_in_a_row,
            1 => self.games_in_a_row + 1,
            _ => 1,
        };
        self.last_game = game;
        self.streaks[entrant] += 1;
        match self.broken_bot {
            BrokenBot::AbortsTheRun if fault.is_hopeless && game == 1 => {
                return Err(fault.clone().into());
            }
            BrokenBot::AbortsTheRun if self.games_in_a_row >= LONGEST_STREAK => {
                return Err(fault.clone()).context("the run was aborted after ten faults in a row");
            }
            BrokenBot::IsWithdrawn
                if self.streaks[entrant] >= LONGEST_STREAK
                    && self.withdrawn[entrant].set(fault.kind()).is_ok() =>
            {
                let message = format!("withdrawn after ten forfeits in a row, in game {game}");
                observer.warn(&format!("{message}: {fault}"));
            }
            _ => {}
        }
        if self.counts[entrant].total() == 0 {
            observer.warn(&format!("first forfeit, in game {game}: {fault}"));
        }
        self.counts[entrant].add(fault.kind());
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Fault;

    fn play(forfeits: &mut Forfeits<'_>, game: u64, forfeiters: &[usize]) -> anyhow::Result<()> {
        let fault = Fault::new("b", FaultKind::Crash, String::new(), String::new());
        let forfeit = |&entrant: &usize| SeriesForfeit { entrant, game, fault: fault.clone() };
        let forfeited: Vec<SeriesForfeit> = forfeiters.iter().map(forfeit).collect();
        forfeits.record_deal(&[0, 1], game..=game, &forfeited, &mut ())
    }

    #[test]
    fn ten_games_in_a_row_abort_whoever_forfeits_them() {
        let withdrawn = [OnceLock::new(), OnceLock::new()];
        let mut forfeits = Forfeits::new(&withdrawn, BrokenBot::AbortsTheRun);
        for game in [1, 3, 4, 5, 6, 7, 8, 9, 10, 11] {
            play(&mut forfeits, game, &[0]).unwrap();
        }
        assert!(play(&mut forfeits, 12, &[1]).is_err());
        assert_eq!(forfeits.counts[0].to_string(), "10 crash");
    }

    #[test]
    fn only_a_game_played_to_its_end_breaks_a_streak() {
        let withdrawn = [OnceLock::new(), OnceLock::new()];
        let mut forfeits = Forfeits::new(&withdrawn, BrokenBot::IsWithdrawn);
        for game in 1..=29 {
            assert_eq!(withdrawn[0].get(), None, "game {game}");
            let forfeiters: &[usize] = match game {
                10 => &[],
                _ if game < 10 || game % 2 == 1 => &[0],
                _ => &[1],
            };
            play(&mut forfeits, game, forfeiters).unwrap();
        }
        assert_eq!([withdrawn[0].get(), withdrawn[1].get()], [Some(&FaultKind::Crash), None]);
    }
}
