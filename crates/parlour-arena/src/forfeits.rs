use std::collections::BTreeSet;
use std::fmt;
use std::sync::Mutex;

use anyhow::Context;
use parlour_command::{lock, warn};
use serde::{Serialize, Serializer};

use crate::{Fault, FaultKind};

const ABORTING_STREAK: usize = 10;
/// Far more forfeits than can happen while one thread waits for one answer.
const REMEMBERED_GAMES: usize = 1 << 16;

/// The games that each player has forfeited in a run, shared by all threads.
#[derive(Debug)]
pub struct Forfeits(Mutex<Ledger>);

#[derive(Debug)]
struct Ledger {
    players: Vec<Offences>,
    /// By number rather than by time, so that a streak is the same on any thread count. Whoever
    /// forfeited them: two broken bots take turns to fail first.
    games: BTreeSet<u64>,
}

#[derive(Clone, Debug, Default)]
struct Offences {
    counts: FaultCounts,
    earliest: Option<(u64, Fault)>,
}

impl Forfeits {
    /// No forfeits yet.
    pub fn new(players: usize) -> Self {
        Self(Mutex::new(Ledger {
            players: vec![Offences::default(); players],
            games: BTreeSet::new(),
        }))
    }

    /// Counts a fault by a player in the game numbered `game`.
    ///
    /// # Errors
    ///
    /// If ten games in a row have now been forfeited.
    pub fn record(&self, player: usize, game: u64, fault: Fault) -> anyhow::Result<()> {
        let Ledger { players, games } = &mut *lock(&self.0);
        let offences = &mut players[player];
        offences.counts.0[fault.kind as usize] += 1;
        games.insert(game);
        if games.len() > REMEMBERED_GAMES {
            games.pop_first();
        }
        let forfeited = |other: &u64| games.contains(other);
        let streak =
            (0..game).rev().take_while(forfeited).count() + (game..).take_while(forfeited).count();
        if streak >= ABORTING_STREAK {
            return Err(fault).context("the run was aborted after ten faults in a row");
        }
        if offences.earliest.as_ref().is_none_or(|&(earliest, _)| game < earliest) {
            offences.earliest = Some((game, fault));
        }
        Ok(())
    }

    /// How many faults of each kind a player made.
    pub fn counts(&self, player: usize) -> FaultCounts {
        lock(&self.0).players[player].counts
    }

    /// Shows each player's first fault in full, so that its author can mend it.
    pub fn warn_of_first(&self) {
        for offences in &lock(&self.0).players {
            if let Some((game, fault)) = &offences.earliest {
                warn(format_args!("first forfeit, in game {}: {fault}", game + 1));
            }
        }
    }
}

/// A count for each [`FaultKind`]. In JSON it is an object with a key for each.
#[derive(Clone, Copy, Debug, Default)]
pub struct FaultCounts([u64; FaultKind::ALL.len()]);

impl FaultCounts {
    /// All kinds together.
    pub fn total(self) -> u64 {
        self.0.iter().sum()
    }

    fn named(self) -> impl Iterator<Item = (&'static str, u64)> {
        FaultKind::ALL.map(FaultKind::name).into_iter().zip(self.0)
    }
}

impl fmt::Display for FaultCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let made = self.named().filter(|&(_, count)| count > 0);
        f.write_str(
            &made.map(|(name, count)| format!("{count} {name}")).collect::<Vec<_>>().join(", "),
        )
    }
}

impl Serialize for FaultCounts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.named())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_games_in_a_row_abort_whoever_forfeits_them_and_in_whatever_order() {
        let fault = || Fault {
            bot: "b".into(),
            kind: FaultKind::Crash,
            detail: String::new(),
            stderr: String::new(),
        };
        let forfeits = Forfeits::new(2);
        for game in [12, 0, 11, 3, 4, 10, 9, 5, 6, 8, 14] {
            forfeits.record(0, game, fault()).unwrap();
        }

        assert_eq!(forfeits.counts(0).to_string(), "11 crash");
        assert!(forfeits.record(1, 7, fault()).is_err());
    }
}
