//! Feeds the sequential test with pairs of games, and tells its verdict.

use std::io::{self, Write};
use std::ops::ControlFlow;

use parlour_text::harmless;

use crate::statistics::{Sprt, Verdict};
use crate::{DealResult, Hypotheses, Summary};

pub(super) struct Sequential {
    test: Sprt,
    /// Of the pair that is under way.
    games: u8,
    half_points: u8,
}

impl Sequential {
    pub(super) fn new(hypotheses: Hypotheses) -> Self {
        Self { test: Sprt::new(hypotheses), games: 0, half_points: 0 }
    }

    pub(super) fn test(&self) -> &Sprt {
        &self.test
    }

    /// Breaks once the test has decided.
    pub(super) fn add(&mut self, deal: &DealResult) -> ControlFlow<()> {
        self.games += deal.games();
        self.half_points += deal.half_points();
        if self.games == 2 {
            self.test.add_pair(self.half_points);
            (self.games, self.half_points) = (0, 0);
        }
        match self.test.verdict {
            Verdict::Undecided => ControlFlow::Continue(()),
            Verdict::Better | Verdict::NotBetter => ControlFlow::Break(()),
        }
    }

    pub(super) fn write(&self, out: &mut impl Write, summary: &Summary<'_>) -> io::Result<()> {
        let Hypotheses { elo0, elo1 } = self.test.hypotheses;
        let (first, second) = (harmless(&summary.names[0]), harmless(&summary.names[1]));
        let length = if summary.replays_deals() { "--deals" } else { "--games" };
        let verdict = match self.test.verdict {
            Verdict::Better => format!("better: it is more than {elo0} Elo ahead"),
            Verdict::NotBetter => format!("not better: it is less than {elo1} Elo ahead"),
            Verdict::Undecided => format!("undecided: allow more {length}"),
        };
        writeln!(
            out,
            "\nSequential test of {first} against {second}, for a lead of {elo0} or {elo1} Elo"
        )?;
        writeln!(
            out,
            "  llr          {:+.2} (it decides at -{1:.2} or +{1:.2})",
            self.test.llr,
            Sprt::bound()
        )?;
        writeln!(out, "  verdict      {verdict}")
    }
}
