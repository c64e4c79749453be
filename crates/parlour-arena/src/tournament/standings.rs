use std::io::{self, Write};

use parlour_text::{columns, fitted, harmless};
use serde::Serialize;

use crate::chart::bar;
use crate::series::WIN;
use crate::statistics::Rate;
use crate::{DealResult, FaultCounts, Interval, Mean, Summary};

const BAR_WIDTH: usize = 50;

/// Each player's running totals. Deals are independent of each other; the games of a deal are not.
pub(super) struct Scoreboard(Vec<Totals>);

#[derive(Clone, Copy, Default)]
struct Totals {
    scores: Mean,
    win_parts: u64,
}

impl Scoreboard {
    pub(super) fn new(players: usize) -> Self {
        Self(vec![Totals::default(); players])
    }

    #[inline]
    pub(super) fn add(&mut self, deal: &DealResult) {
        for (totals, takings) in self.0.iter_mut().zip(&deal.takings) {
            totals.scores.add(takings.score.into());
            totals.win_parts += u64::from(takings.win_parts);
        }
    }

    pub(super) fn standings(&self, summary: &Summary<'_>) -> Vec<Standing> {
        let games = summary.games_per_deal;
        let standing = |(player, totals): (usize, &Totals)| {
            let parts_per_deal = games * u64::from(WIN);
            let wins = Rate {
                successes: totals.win_parts as f64 / parts_per_deal as f64,
                trials: summary.deals,
            };
            Standing {
                name: summary.names[player].clone(),
                // In one division, which keeps its last digit the same in every release.
                win_rate: totals.win_parts as f64 / (summary.deals.max(1) * parts_per_deal) as f64,
                win_rate_ci95: wins.interval(),
                mean_score: totals.scores.per_game(games),
                mean_score_ci95: totals.scores.interval(games, summary.format.scores),
                forfeits: summary.faults[player].total(),
                faults: summary.faults[player],
            }
        };
        self.0.iter().enumerate().map(standing).collect()
    }
}

/// One player's results, with the keys that `--json` prints.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Standing {
    name: String,
    win_rate: f64,
    win_rate_ci95: Interval,
    mean_score: f64,
    mean_score_ci95: Option<Interval>,
    forfeits: u64,
    faults: FaultCounts,
}

/// Prints the standings as a table and a chart of the win rates.
pub(super) fn write_standings(out: &mut impl Write, standings: &[Standing]) -> io::Result<()> {
    const HEADING: &str = "Player";
    let names: Vec<String> = standings.iter().map(|standing| harmless(&standing.name)).collect();
    let width = names.iter().map(|name| columns(name)).fold(HEADING.len(), usize::max);
    let padded = |name: &str| fitted(name, width);

    writeln!(
        out,
        "\n{}  Win rate    95% interval  Mean score    95% interval  Forfeits",
        padded(HEADING)
    )?;
    for (name, standing) in names.iter().zip(standings) {
        let Interval(low, high) = standing.win_rate_ci95;
        let wins = format!("{:.1} to {:.1}%", 100.0 * low, 100.0 * high);
        let scores = standing
            .mean_score_ci95
            .map_or("-".to_owned(), |Interval(low, high)| format!("{low:.1} to {high:.1}"));
        let Standing { win_rate, mean_score, forfeits, .. } = standing;
        writeln!(
            out,
            "{}  {:>7.1}% {wins:>15}  {mean_score:>10.1} {scores:>15}  {forfeits:>8}",
            padded(name),
            100.0 * win_rate
        )?;
    }
    writeln!(out)?;
    for (name, standing) in names.iter().zip(standings) {
        writeln!(
            out,
            "{}  |{:<BAR_WIDTH$}| {:>5.1}%",
            padded(name),
            bar(standing.win_rate, BAR_WIDTH),
            100.0 * standing.win_rate
        )?;
    }
    Ok(())
}
