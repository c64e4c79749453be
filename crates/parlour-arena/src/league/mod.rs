//! Many bots, two at a table: their ratings, and how versions of one bot differ.

mod report;
mod versions;

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::ControlFlow;

use parlour_cli::BadUsage;
use versions::Versions;

use crate::series::{BrokenBot, Endings, Schedule};
use crate::statistics::{PairScore, Rating, ratings};
use crate::{DealResult, Mean, Series, Summary, Tally};

/// The ratings take the cube of this in time.
const MOST_PLAYERS: usize = 200;

struct League<'a> {
    schedule: &'a Schedule,
    /// By table, for its first player.
    endings: Vec<Endings<u64>>,
    half_points: Vec<Mean>,
    margins: Vec<Mean>,
    round: RoundTotals,
    versions: Versions,
}

/// By player, over the tables of one round at which it is named first.
struct RoundTotals {
    half_points: Vec<i64>,
    margins: Vec<i64>,
}

impl<S: Copy + Display + Send + Sync> Series<'_, S> {
    /// Plays every pair of entrants, and prints ratings and a cross table.
    ///
    /// If the last few entrants are `opponents`, the others play only those, and on the same deals.
    ///
    /// # Errors
    ///
    /// As for [`play`](Self::play), except that a broken bot is withdrawn.
    pub fn league(&self, opponents: usize, out: &mut impl Write) -> anyhow::Result<()> {
        let players = self.entrants.len();
        if !(2..=MOST_PLAYERS).contains(&players) {
            return Err(BadUsage(format!(
                "a league is for 2 to {MOST_PLAYERS} bots, not {players}"
            ))
            .into());
        }
        let (schedule, versions) = match opponents {
            0 => (Schedule::every_pair(players), 0),
            _ => (Schedule::against(players - opponents, opponents), players - opponents),
        };
        let league = League {
            schedule: &schedule,
            endings: vec![Endings::default(); schedule.tables.len()],
            half_points: vec![Mean::default(); schedule.tables.len()],
            margins: vec![Mean::default(); schedule.tables.len()],
            round: RoundTotals { half_points: vec![0; players], margins: vec![0; players] },
            versions: Versions::new(versions, opponents),
        };
        self.play_schedule(&schedule, BrokenBot::IsWithdrawn, league, out)
    }
}

impl League<'_> {
    fn pair(&self, table: usize) -> [usize; 2] {
        [0, 1].map(|place| self.schedule.tables[table].players[place])
    }

    fn pair_scores(&self, summary: &Summary<'_>) -> Vec<PairScore> {
        let score = |(table, &half_points)| PairScore {
            players: self.pair(table),
            half_points,
            games_per_deal: summary.games_per_deal,
            deals: self.schedule.tables[table].deal,
        };
        self.half_points.iter().enumerate().map(score).collect()
    }

    /// By player. With `--against` the opponents have not met each other, and get no rating.
    fn ratings(&self, summary: &Summary<'_>) -> Vec<Option<Rating>> {
        let players = summary.names.len();
        let mut rated = match self.versions.ratings(summary) {
            Some(versions) => versions,
            None => ratings(players, &self.pair_scores(summary)),
        }
        .into_iter();
        (0..players).map(|_| rated.next()).collect()
    }
}

impl Tally for League<'_> {
    fn count(&mut self, deal: &DealResult) -> ControlFlow<()> {
        let endings = &mut self.endings[deal.table];
        endings.wins += u64::from(deal.endings.wins);
        endings.draws += u64::from(deal.endings.draws);
        endings.losses += u64::from(deal.endings.losses);
        self.half_points[deal.table].add(deal.half_points().into());
        self.margins[deal.table].add(deal.margin.into());

        let [first, _] = self.pair(deal.table);
        self.round.half_points[first] += i64::from(deal.half_points());
        self.round.margins[first] += i64::from(deal.margin);

        let ends_round = deal.table + 1 == self.endings.len();
        if ends_round {
            self.versions.add(&self.round);
            self.round.half_points.fill(0);
            self.round.margins.fill(0);
        }
        ControlFlow::Continue(())
    }

    fn report(&self, summary: &Summary<'_>, out: &mut impl Write) -> io::Result<()> {
        if summary.as_json { self.write_json(summary, out) } else { self.write_text(summary, out) }
    }
}
