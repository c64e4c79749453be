//! The extra figures of two players who each get every deal from both seats.

use std::cmp::Ordering;
use std::io::{self, Write};

use parlour_text::harmless;
use serde::Serialize;

use crate::statistics::Rate;
use crate::{Interval, Mean, Summary};

#[derive(Default)]
pub(super) struct HeadToHead {
    /// Each player's lead over a deal's games.
    margins: [Mean; 2],
    deals_won: [u64; 2],
    deals_tied: u64,
}

#[derive(Serialize)]
pub(super) struct Margin {
    mean_margin: f64,
    mean_margin_ci95: Option<Interval>,
    deals_won: f64,
    deals_won_ci95: Interval,
    deals_tied: f64,
    deals_tied_ci95: Interval,
}

impl HeadToHead {
    /// Counts a deal over which the first player led by `margin`.
    pub(super) fn add(&mut self, margin: i32) {
        self.margins[0].add(margin.into());
        self.margins[1].add((-margin).into());
        match margin.cmp(&0) {
            Ordering::Greater => self.deals_won[0] += 1,
            Ordering::Equal => self.deals_tied += 1,
            Ordering::Less => self.deals_won[1] += 1,
        }
    }

    pub(super) fn margin(&self, player: usize, summary: &Summary<'_>) -> Margin {
        let (margins, games) = (self.margins[player], summary.games_per_deal);
        let [won, tied] =
            [self.deals_won[player], self.deals_tied].map(|deals| rate(deals, summary));
        Margin {
            mean_margin: margins.per_game(games),
            mean_margin_ci95: margins.interval(games, summary.format.scores.margins()),
            deals_won: won.share(),
            deals_won_ci95: won.interval(),
            deals_tied: tied.share(),
            deals_tied_ci95: tied.interval(),
        }
    }

    pub(super) fn write(&self, out: &mut impl Write, summary: &Summary<'_>) -> io::Result<()> {
        let margin = self.margin(0, summary);
        let interval = margin
            .mean_margin_ci95
            .map_or(String::new(), |Interval(low, high)| format!(" ({low:+.2} to {high:+.2})"));
        writeln!(out, "\n{} against {}", harmless(&summary.names[0]), harmless(&summary.names[1]))?;
        writeln!(out, "  mean margin  {:+.2} a game{interval}", margin.mean_margin)?;
        let [won, lost] = self.deals_won;
        for (label, deals) in [("won", won), ("tied", self.deals_tied), ("lost", lost)] {
            let rate = rate(deals, summary);
            let Interval(low, high) = rate.interval();
            let [share, low, high] = [rate.share(), low, high].map(|share| 100.0 * share);
            writeln!(out, "  deals {label:<6} {share:.2}% ({low:.2} to {high:.2}%)")?;
        }
        Ok(())
    }
}

fn rate(deals: u64, summary: &Summary<'_>) -> Rate {
    Rate { successes: deals as f64, trials: summary.deals }
}
