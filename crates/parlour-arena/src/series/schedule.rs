//! Who meets whom, and on which deal. A round gives every table one deal.

use super::forfeits::BrokenBot;

/// The players who meet, by their places among the entrants.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub(crate) players: Vec<usize>,
    /// Which of a round's deals it gets.
    pub(crate) deal: u64,
    /// Tables that share a deal differ in this, and never share a process.
    pub(super) process_set: usize,
}

impl Table {
    /// Who sits in a seat, while the table's player number `first_seated` has seat 0.
    pub(super) fn entrant_in(&self, seat: usize, first_seated: usize) -> usize {
        self.players[(first_seated + seat) % self.players.len()]
    }
}

/// The tables of a series.
#[derive(Clone, Debug)]
pub struct Schedule {
    pub(super) broken_bot: BrokenBot,
    pub(crate) tables: Vec<Table>,
    deals_per_round: u64,
}

impl Schedule {
    pub(crate) fn one_table(players: usize) -> Self {
        let table = Table { players: (0..players).collect(), deal: 0, process_set: 0 };
        Self { broken_bot: BrokenBot::AbortsTheRun, tables: vec![table], deals_per_round: 1 }
    }

    /// Each pair has deals of its own, so that one process can play all of a bot's opponents.
    pub(crate) fn every_pair(players: usize) -> Self {
        let pairs =
            (0..players).flat_map(|one| (one + 1..players).map(move |other| vec![one, other]));
        let tables: Vec<Table> =
            pairs.zip(0..).map(|(players, deal)| Table { players, deal, process_set: 0 }).collect();
        Self { broken_bot: BrokenBot::IsWithdrawn, deals_per_round: tables.len() as u64, tables }
    }

    /// The first `versions` players each meet the `opponents` after them, on the same deals.
    pub(crate) fn against(versions: usize, opponents: usize) -> Self {
        let table = |version, opponent| Table {
            players: vec![version, versions + opponent],
            deal: opponent as u64,
            process_set: version,
        };
        let tables = (0..versions)
            .flat_map(|version| (0..opponents).map(move |opponent| table(version, opponent)));
        Self {
            broken_bot: BrokenBot::IsWithdrawn,
            tables: tables.collect(),
            deals_per_round: opponents as u64,
        }
    }

    /// The round and the table of the deal that is played as this number, all counted from 0.
    #[inline]
    pub(super) fn locate(&self, number: u64) -> (u64, usize) {
        let tables = self.tables.len() as u64;
        (number / tables, (number % tables) as usize)
    }

    /// The stream of the series' seed that gives a table its deal in a round.
    #[inline]
    pub(super) fn stream(&self, round: u64, table: usize) -> u64 {
        round * self.deals_per_round + self.tables[table].deal
    }
}
