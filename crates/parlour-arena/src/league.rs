//! Many bots, two at a table: their ratings, and how versions of one bot differ.

use std::ops::ControlFlow;

use anyhow::ensure;
use serde::Serialize;

use crate::statistics::{PairScore, Rating, ratings};
use crate::tournament::Sequential;
use crate::{
    Blunders, DealResult, Endings, FaultCounts, Hypotheses, Interval, Mean, Scale, Schedule, Sprt,
    Summary, Tally,
};

/// The ratings take the cube of this in time.
const MOST_PLAYERS: usize = 200;
/// A game's half points, in one version less another.
const HALF_POINTS: Scale = Scale { lowest: -2, highest: 2, surprise: 2 };

/// Counts the games of many pairs. A bot that forfeits ten games in a row is withdrawn.
#[derive(Debug)]
pub struct League {
    schedule: Schedule,
    /// By table, for its first player.
    pairs: Vec<PairTotals>,
    /// Empty unless the first players meet only the `opponents`.
    versions: Vec<Version>,
    opponents: u64,
    sequential: Option<Sequential>,
}

/// The results of a [`League`].
#[derive(Debug, Serialize)]
pub struct LeagueResults {
    /// In the order of the entrants.
    pub players: Vec<LeaguePlayer>,
    /// Each pair that met.
    pub pairs: Vec<PairResult>,
    /// Against fixed opponents: each later player compared with the first, on the same deals.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub differences: Vec<Difference>,
    /// The sequential test of the first player against the second, if there was one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sprt: Option<Sprt>,
}

/// One player of a league.
#[derive(Debug, Serialize)]
pub struct LeaguePlayer {
    /// The player.
    pub name: String,
    /// `None` for a fixed opponent, who has not met the same field.
    pub elo: Option<f64>,
    /// Its interval.
    pub elo_ci95: Option<Interval>,
    /// How many games it forfeited.
    pub forfeits: u64,
    /// Why it forfeited them.
    pub faults: FaultCounts,
    /// What else it did wrong.
    #[serde(flatten)]
    pub blunders: Blunders,
    /// Whether it was withdrawn.
    pub withdrawn: bool,
}

/// How the first of two players did against the second.
#[derive(Debug, Serialize)]
pub struct PairResult {
    /// Their names.
    pub players: [String; 2],
    /// Their places among the entrants.
    #[serde(skip)]
    pub entrants: [usize; 2],
    /// The games.
    #[serde(flatten)]
    pub endings: Endings<u64>,
    /// From 0 to 1, with a draw as half a win. `None` before their first game.
    pub win_rate: Option<f64>,
    /// Its interval.
    pub win_rate_ci95: Option<Interval>,
    /// For each game.
    pub mean_margin: f64,
    /// Its interval, if there were enough deals.
    pub mean_margin_ci95: Option<Interval>,
}

/// The first of two players' figures less the second's.
#[derive(Debug, Serialize)]
pub struct Difference {
    /// Their names.
    pub players: [String; 2],
    /// From -1 to 1.
    pub win_rate: f64,
    /// Its interval, if there were enough deals.
    pub win_rate_ci95: Option<Interval>,
    /// For each game.
    pub mean_margin: f64,
    /// Its interval, if there were enough deals.
    pub mean_margin_ci95: Option<Interval>,
}

#[derive(Clone, Copy, Debug, Default)]
struct PairTotals {
    endings: Endings<u64>,
    half_points: Mean,
    margins: Mean,
}

/// A player who meets the fixed opponents. A round, which is a deal against each, is one trial.
#[derive(Clone, Copy, Debug, Default)]
struct Version {
    this_round: RoundTotals,
    half_points: Mean,
    /// Over the first version.
    gain_in_half_points: Mean,
    gain_in_margin: Mean,
}

#[derive(Clone, Copy, Debug, Default)]
struct RoundTotals {
    half_points: i64,
    margin: i64,
}

impl League {
    /// A league in which every pair of `players` meets.
    ///
    /// If the last few of them are `opponents`, the others play only those, and on the same deals.
    ///
    /// # Errors
    ///
    /// If there are too few players, or too many.
    pub fn new(players: usize, opponents: usize) -> anyhow::Result<Self> {
        ensure!(
            (2..=MOST_PLAYERS).contains(&players),
            "a league is for 2 to {MOST_PLAYERS} bots, not {players}"
        );
        ensure!(opponents < players, "the opponents have nobody to play");
        let (schedule, versions) = match opponents {
            0 => (Schedule::every_pair(players), 0),
            _ => (Schedule::against(players - opponents, opponents), players - opponents),
        };
        Ok(Self {
            pairs: vec![PairTotals::default(); schedule.tables.len()],
            schedule,
            versions: vec![Version::default(); versions],
            opponents: opponents as u64,
            sequential: None,
        })
    }

    /// Has it end as soon as a sequential test has chosen one of the hypotheses.
    ///
    /// # Errors
    ///
    /// If there are not two players, apart from the opponents.
    pub fn until_decided(self, hypotheses: Hypotheses) -> anyhow::Result<Self> {
        let are_two = match self.opponents {
            0 => self.pairs.len() == 1,
            _ => self.versions.len() == 2,
        };
        ensure!(are_two, "the test compares two bots: name two, and any others with --against");
        Ok(Self { sequential: Some(Sequential::new(hypotheses)), ..self })
    }

    /// Gives the test the round that `deal` has ended, and breaks once it has decided.
    fn test_round(&mut self, deal: &DealResult) -> ControlFlow<()> {
        let Some(sequential) = &mut self.sequential else { return ControlFlow::Continue(()) };
        let [first, second] = self.versions[..] else { return sequential.add(deal) };
        let half_points = [first, second].map(|version| version.this_round.half_points as u64);
        sequential.test.add_round(half_points, self.opponents * u64::from(deal.games()));
        sequential.until_decided()
    }

    fn end_round(&mut self) {
        let Some(first) = self.versions.first().map(|version| version.this_round) else { return };
        for version in &mut self.versions {
            let round = std::mem::take(&mut version.this_round);
            version.half_points.add(round.half_points);
            version.gain_in_half_points.add(round.half_points - first.half_points);
            version.gain_in_margin.add(round.margin - first.margin);
        }
    }

    fn pair_score(&self, table: usize, summary: &Summary) -> PairScore {
        PairScore {
            players: [0, 1].map(|place| self.schedule.tables[table].players[place]),
            half_points: self.pairs[table].half_points,
            games_per_deal: summary.games_per_deal,
            deals: self.schedule.tables[table].deal,
        }
    }

    /// For the first players. Fixed opponents have not met each other, and get none.
    fn ratings(&self, summary: &Summary) -> Vec<Rating> {
        if self.versions.is_empty() {
            let scores = (0..self.pairs.len()).map(|table| self.pair_score(table, summary));
            return ratings(summary.names.len(), &Vec::from_iter(scores));
        }
        let games = self.opponents * summary.games_per_deal;
        self.versions
            .iter()
            .map(|version| Rating::over_rivals(version.half_points, games))
            .collect()
    }

    fn pair_result(&self, table: usize, summary: &Summary) -> PairResult {
        let (score, games) = (self.pair_score(table, summary), summary.games_per_deal);
        let PairTotals { endings, margins, .. } = self.pairs[table];
        PairResult {
            players: score.players.map(|player| summary.names[player].clone()),
            entrants: score.players,
            endings,
            win_rate: score.share(),
            win_rate_ci95: score.share_interval(),
            mean_margin: margins.per_game(games),
            mean_margin_ci95: margins.interval(games, summary.format.scores.margins()),
        }
    }

    fn difference(&self, version: usize, summary: &Summary) -> Difference {
        let Version { gain_in_half_points: wins, gain_in_margin: margin, .. } =
            self.versions[version];
        let games = self.opponents * summary.games_per_deal;
        let halved = |Interval(low, high)| Interval(low / 2.0, high / 2.0);
        Difference {
            players: [version, 0].map(|player| summary.names[player].clone()),
            win_rate: wins.per_game(games) / 2.0,
            win_rate_ci95: wins.interval(games, HALF_POINTS).map(halved),
            mean_margin: margin.per_game(games),
            mean_margin_ci95: margin.interval(games, summary.format.scores.margins().margins()),
        }
    }
}

impl Tally for League {
    type Results = LeagueResults;

    fn schedule(&self, _: usize) -> Schedule {
        self.schedule.clone()
    }

    fn count(&mut self, deal: &DealResult) -> ControlFlow<()> {
        let pair = &mut self.pairs[deal.table];
        pair.endings.wins += u64::from(deal.endings.wins);
        pair.endings.draws += u64::from(deal.endings.draws);
        pair.endings.losses += u64::from(deal.endings.losses);
        pair.half_points.add(deal.half_points().into());
        pair.margins.add(deal.margin.into());

        let first = self.schedule.tables[deal.table].players[0];
        if let Some(Version { this_round, .. }) = self.versions.get_mut(first) {
            this_round.half_points += i64::from(deal.half_points());
            this_round.margin += i64::from(deal.margin);
        }
        if deal.table + 1 < self.pairs.len() {
            return ControlFlow::Continue(());
        }
        let flow = self.test_round(deal);
        self.end_round();
        flow
    }

    fn results(self, summary: &Summary) -> LeagueResults {
        let ratings = self.ratings(summary);
        let player = |player: usize| LeaguePlayer {
            name: summary.names[player].clone(),
            elo: ratings.get(player).map(|rating| rating.elo),
            elo_ci95: ratings.get(player).map(|rating| rating.interval),
            forfeits: summary.faults[player].total(),
            faults: summary.faults[player],
            blunders: summary.blunders[player].clone(),
            withdrawn: summary.withdrawn[player],
        };
        LeagueResults {
            players: (0..summary.names.len()).map(player).collect(),
            pairs: (0..self.pairs.len()).map(|table| self.pair_result(table, summary)).collect(),
            differences: (1..self.versions.len())
                .map(|later| self.difference(later, summary))
                .collect(),
            sprt: self.sequential.map(|sequential| sequential.test),
        }
    }
}
