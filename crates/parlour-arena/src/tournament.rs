//! One table's games: the standings, the margin between two players, and the sequential test.

use std::cmp::Ordering;
use std::ops::ControlFlow;

use anyhow::ensure;
use serde::Serialize;

use crate::series::WIN;
use crate::statistics::Rate;
use crate::{
    Blunders, DealResult, FaultCounts, Hypotheses, Interval, Mean, Rotation, Series, Sprt, Summary,
    Tally, Verdict,
};

/// Counts the games of one table. Deals are independent of each other; the games of a deal are not.
#[derive(Debug)]
pub struct Tournament {
    totals: Vec<Totals>,
    /// For two players who both get each deal from each seat.
    head_to_head: Option<HeadToHead>,
    sequential: Option<Sequential>,
}

/// The results of a [`Tournament`].
#[derive(Debug, Serialize)]
pub struct Standings {
    /// In the order of the entrants.
    pub players: Vec<Standing>,
    /// The sequential test, if there was one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sprt: Option<Sprt>,
}

/// One player's results. Rates go from 0 to 1.
#[derive(Debug, Serialize)]
pub struct Standing {
    /// The player.
    pub name: String,
    /// A shared first place counts as a share of a win.
    pub win_rate: f64,
    /// Its interval.
    pub win_rate_ci95: Interval,
    /// For each game.
    pub mean_score: f64,
    /// Its interval, if there were enough deals.
    pub mean_score_ci95: Option<Interval>,
    /// How many games it forfeited.
    pub forfeits: u64,
    /// Why it forfeited them.
    pub faults: FaultCounts,
    /// What else it did wrong.
    #[serde(flatten)]
    pub blunders: Blunders,
    /// For two players who both got each deal from each seat.
    #[serde(flatten)]
    pub margin: Option<Margin>,
}

/// A player's lead over the only other one.
#[derive(Debug, Serialize)]
pub struct Margin {
    /// For each game.
    pub mean_margin: f64,
    /// Its interval, if there were enough deals.
    pub mean_margin_ci95: Option<Interval>,
    /// The share of deals over whose two games the player led.
    pub deals_won: f64,
    /// Its interval.
    pub deals_won_ci95: Interval,
    /// The share of deals over whose two games nobody led.
    pub deals_tied: f64,
    /// Its interval.
    pub deals_tied_ci95: Interval,
}

#[derive(Clone, Copy, Debug, Default)]
struct Totals {
    scores: Mean,
    win_parts: u64,
}

#[derive(Debug, Default)]
struct HeadToHead {
    /// Each player's lead over a deal's games.
    margins: [Mean; 2],
    deals_won: [u64; 2],
    deals_tied: u64,
}

/// Feeds the sequential test with pairs of games.
#[derive(Debug)]
pub(crate) struct Sequential {
    pub(crate) test: Sprt,
    /// Of the pair that is under way.
    games: u8,
    half_points: u8,
}

impl Tournament {
    /// A tournament of all the entrants of `series`.
    pub fn new<S>(series: &Series<'_, S>) -> Self {
        let players = series.entrants.len();
        let shares_deals = series.format.rotation == Rotation::WithinDeal;
        Self {
            totals: vec![Totals::default(); players],
            head_to_head: (players == 2 && shares_deals).then(HeadToHead::default),
            sequential: None,
        }
    }

    /// Has it end as soon as a sequential test has chosen one of the hypotheses.
    ///
    /// # Errors
    ///
    /// If there are not two players.
    pub fn until_decided(self, hypotheses: Hypotheses) -> anyhow::Result<Self> {
        let players = self.totals.len();
        ensure!(players == 2, "the test compares two players, not {players}");
        Ok(Self { sequential: Some(Sequential::new(hypotheses)), ..self })
    }

    fn standing(&self, player: usize, summary: &Summary) -> Standing {
        let (Totals { scores, win_parts }, games) = (self.totals[player], summary.games_per_deal);
        let parts_per_deal = games * u64::from(WIN);
        let wins = rate(win_parts as f64 / parts_per_deal as f64, summary);
        Standing {
            name: summary.names[player].clone(),
            // In one division, which keeps its last digit the same in every release.
            win_rate: win_parts as f64 / (summary.deals.max(1) * parts_per_deal) as f64,
            win_rate_ci95: wins.interval(),
            mean_score: scores.per_game(games),
            mean_score_ci95: scores.interval(games, summary.format.scores),
            forfeits: summary.faults[player].total(),
            faults: summary.faults[player],
            blunders: summary.blunders[player].clone(),
            margin: self.head_to_head.as_ref().map(|pair| pair.margin(player, summary)),
        }
    }
}

impl Tally for Tournament {
    type Results = Standings;

    #[inline]
    fn count(&mut self, deal: &DealResult) -> ControlFlow<()> {
        for (totals, in_deal) in self.totals.iter_mut().zip(&deal.totals) {
            totals.scores.add(in_deal.score.into());
            totals.win_parts += u64::from(in_deal.win_parts);
        }
        if let Some(head_to_head) = &mut self.head_to_head {
            head_to_head.add(deal.margin);
        }
        self.sequential.as_mut().map_or(ControlFlow::Continue(()), |test| test.add(deal))
    }

    fn results(self, summary: &Summary) -> Standings {
        Standings {
            players: (0..self.totals.len()).map(|player| self.standing(player, summary)).collect(),
            sprt: self.sequential.map(|sequential| sequential.test),
        }
    }
}

impl HeadToHead {
    /// Counts a deal over which the first player led by `margin`.
    fn add(&mut self, margin: i32) {
        self.margins[0].add(margin.into());
        self.margins[1].add((-margin).into());
        match margin.cmp(&0) {
            Ordering::Greater => self.deals_won[0] += 1,
            Ordering::Equal => self.deals_tied += 1,
            Ordering::Less => self.deals_won[1] += 1,
        }
    }

    fn margin(&self, player: usize, summary: &Summary) -> Margin {
        let (margins, games) = (self.margins[player], summary.games_per_deal);
        let [won, tied] =
            [self.deals_won[player], self.deals_tied].map(|deals| rate(deals as f64, summary));
        Margin {
            mean_margin: margins.per_game(games),
            mean_margin_ci95: margins.interval(games, summary.format.scores.margins()),
            deals_won: won.share(),
            deals_won_ci95: won.interval(),
            deals_tied: tied.share(),
            deals_tied_ci95: tied.interval(),
        }
    }
}

impl Sequential {
    pub(crate) fn new(hypotheses: Hypotheses) -> Self {
        Self { test: Sprt::new(hypotheses), games: 0, half_points: 0 }
    }

    pub(crate) fn add(&mut self, deal: &DealResult) -> ControlFlow<()> {
        self.games += deal.games();
        self.half_points += deal.half_points();
        if self.games == 2 {
            self.test.add_pair(self.half_points);
            (self.games, self.half_points) = (0, 0);
        }
        self.until_decided()
    }

    /// Breaks once the test has decided.
    pub(crate) fn until_decided(&self) -> ControlFlow<()> {
        match self.test.verdict {
            Verdict::Undecided => ControlFlow::Continue(()),
            Verdict::Better | Verdict::NotBetter => ControlFlow::Break(()),
        }
    }
}

fn rate(deals: f64, summary: &Summary) -> Rate {
    Rate { successes: deals, trials: summary.deals }
}
