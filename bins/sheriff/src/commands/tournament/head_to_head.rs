//! The extra figures of a tournament between two.

use std::io::{self, Write};

use parlour_arena::{Interval, Mean, Rate};
use parlour_files::harmless;
use serde::Serialize;

const GAMES_PER_DEAL: u64 = 2;

#[derive(Default)]
pub(super) struct HeadToHead([Side; 2]);

#[derive(Default)]
struct Side {
    margins: Mean,
    deals_won: u64,
}

#[derive(Serialize)]
pub(super) struct Margin {
    mean_margin: f64,
    mean_margin_ci95: Option<Interval>,
    deals_won: f64,
    deals_won_ci95: Interval,
}

impl HeadToHead {
    /// Counts a deal in whose two games the first player led by `margin` in all.
    pub(super) fn add_deal(&mut self, margin: i64) {
        for (side, margin) in self.0.iter_mut().zip([margin, -margin]) {
            side.margins.add(margin);
            side.deals_won += u64::from(margin > 0);
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (side, other) in self.0.iter_mut().zip(&other.0) {
            side.margins += other.margins;
            side.deals_won += other.deals_won;
        }
    }

    /// `None` at a larger table, where no deal was counted.
    pub(super) fn margin(&self, player: usize) -> Option<Margin> {
        let side = self.0.get(player).filter(|side| side.margins.count() > 0)?;
        let (mean_margin, mean_margin_ci95) = side.margins.per_game(GAMES_PER_DEAL);
        let won = Rate {
            share: side.deals_won as f64 / side.margins.count() as f64,
            trials: side.margins.count(),
        };
        Some(Margin {
            mean_margin,
            mean_margin_ci95,
            deals_won: won.share,
            deals_won_ci95: won.interval(),
        })
    }

    pub(super) fn write(&self, out: &mut impl Write, names: &[String]) -> io::Result<()> {
        let Some(margin) = self.margin(0) else { return Ok(()) };
        let interval = margin
            .mean_margin_ci95
            .map_or(String::new(), |Interval(low, high)| format!(" ({low:+.2} to {high:+.2})"));
        let Interval(low, high) = margin.deals_won_ci95;
        writeln!(out, "\n{} against {}", harmless(&names[0]), harmless(&names[1]))?;
        writeln!(out, "  mean margin  {:+.2} a game{interval}", margin.mean_margin)?;
        writeln!(
            out,
            "  deals won    {:.2}% ({:.2} to {:.2}%)",
            100.0 * margin.deals_won,
            100.0 * low,
            100.0 * high
        )
    }
}
