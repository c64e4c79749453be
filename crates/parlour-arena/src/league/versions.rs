//! Versions of a bot that meet the same opponents: their ratings, and how each differs from the first.

use std::io::{self, Write};

use parlour_text::harmless;
use serde::Serialize;

use super::RoundTotals;
use crate::statistics::Rating;
use crate::{Interval, Mean, Scale, Summary};

/// A game's half points, in one version less another.
const HALF_POINTS: Scale = Scale { lowest: -2, highest: 2, surprise: 2 };

pub(super) struct Versions {
    opponents: u64,
    /// For each version, from each round against all the opponents.
    half_points: Vec<Mean>,
    /// For each version after the first.
    gains: Vec<Gain>,
}

#[derive(Clone, Default)]
struct Gain {
    half_points: Mean,
    margin: Mean,
}

/// The first of the players' figures less the second's.
#[derive(Serialize)]
pub(super) struct Difference<'a> {
    players: [&'a str; 2],
    win_rate: f64,
    win_rate_ci95: Option<Interval>,
    mean_margin: f64,
    mean_margin_ci95: Option<Interval>,
}

impl Versions {
    pub(super) fn new(versions: usize, opponents: usize) -> Self {
        Self {
            opponents: opponents as u64,
            half_points: vec![Mean::default(); versions],
            gains: vec![Gain::default(); versions.saturating_sub(1)],
        }
    }

    pub(super) fn add(&mut self, round: &RoundTotals) {
        for (total, &half_points) in self.half_points.iter_mut().zip(&round.half_points) {
            total.add(half_points);
        }
        for (gain, version) in self.gains.iter_mut().zip(1..) {
            gain.half_points.add(round.half_points[version] - round.half_points[0]);
            gain.margin.add(round.margins[version] - round.margins[0]);
        }
    }

    /// Each version's lead over the opponents as a whole. `None` in a league of every pair.
    pub(super) fn ratings(&self, summary: &Summary<'_>) -> Option<Vec<Rating>> {
        let games = self.opponents * summary.games_per_deal;
        let rating = |&half_points: &Mean| Rating::over_rivals(half_points, games);
        (games > 0).then(|| self.half_points.iter().map(rating).collect())
    }

    pub(super) fn differences<'a>(&self, summary: &'a Summary<'_>) -> Vec<Difference<'a>> {
        let games = self.opponents * summary.games_per_deal;
        let halved = |Interval(low, high)| Interval(low / 2.0, high / 2.0);
        let difference = |(gain, name): (&Gain, &'a String)| Difference {
            players: [name, &summary.names[0]],
            win_rate: gain.half_points.per_game(games) / 2.0,
            win_rate_ci95: gain.half_points.interval(games, HALF_POINTS).map(halved),
            mean_margin: gain.margin.per_game(games),
            mean_margin_ci95: gain
                .margin
                .interval(games, summary.format.scores.margins().margins()),
        };
        self.gains.iter().zip(&summary.names[1..]).map(difference).collect()
    }
}

impl Difference<'_> {
    pub(super) fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let range = |interval: Option<Interval>, factor: f64| {
            interval.map_or(String::new(), |Interval(low, high)| {
                format!(" ({:+.2} to {:+.2})", factor * low, factor * high)
            })
        };
        let [later, first] = self.players.map(harmless);
        writeln!(out, "\n{later} minus {first}, on the same deals")?;
        let wins = range(self.win_rate_ci95, 100.0);
        writeln!(out, "  win rate     {:+.2} percentage points{wins}", 100.0 * self.win_rate)?;
        writeln!(
            out,
            "  mean margin  {:+.2} a game{}",
            self.mean_margin,
            range(self.mean_margin_ci95, 1.0)
        )
    }
}
