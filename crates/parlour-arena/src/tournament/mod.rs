//! One table's games: the standings, the margin between two players, and the sequential test.

mod head_to_head;
mod sequential;
mod standings;

use std::fmt::Display;
use std::io::{self, Write};
use std::ops::ControlFlow;

use head_to_head::{HeadToHead, Margin};
use parlour_cli::BadUsage;
use sequential::Sequential;
use serde::Serialize;
use standings::{Scoreboard, Standing, write_standings};

use crate::statistics::Sprt;
use crate::{DealResult, Hypotheses, Rotation, Series, Summary, Tally};

/// The option that ends a tournament of two as soon as it is decided.
#[derive(Debug, clap::Args)]
pub struct SprtArgs {
    /// Stop once it is clear whether the first player leads by ELO1 rather than ELO0, as in 0,20
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Hypotheses>,
}

struct Tournament {
    scoreboard: Scoreboard,
    /// For two players who both get each deal from each seat.
    head_to_head: Option<HeadToHead>,
    sequential: Option<Sequential>,
}

#[derive(Serialize)]
struct TournamentJson<'a> {
    players: Vec<PlayerJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sprt: Option<&'a Sprt>,
}

#[derive(Serialize)]
struct PlayerJson {
    #[serde(flatten)]
    standing: Standing,
    #[serde(flatten)]
    margin: Option<Margin>,
}

impl<S: Copy + Display + Send + Sync> Series<'_, S> {
    /// Plays all the entrants at one table, and prints the standings.
    ///
    /// # Errors
    ///
    /// As for [`play`](Self::play).
    pub fn tournament(&self, args: &SprtArgs, out: &mut impl Write) -> anyhow::Result<()> {
        let players = self.entrants.len();
        if args.sprt.is_some() && players != 2 {
            return Err(BadUsage(format!("--sprt compares two players, not {players}")).into());
        }
        let shares_deals = self.format.rotation == Rotation::WithinDeal;
        let tournament = Tournament {
            scoreboard: Scoreboard::new(players),
            head_to_head: (players == 2 && shares_deals).then(HeadToHead::default),
            sequential: args.sprt.map(Sequential::new),
        };
        self.play(tournament, out)
    }
}

impl Tally for Tournament {
    #[inline]
    fn count(&mut self, deal: &DealResult) -> ControlFlow<()> {
        self.scoreboard.add(deal);
        if let Some(head_to_head) = &mut self.head_to_head {
            head_to_head.add(deal.margin);
        }
        self.sequential.as_mut().map_or(ControlFlow::Continue(()), |test| test.add(deal))
    }

    fn report(&self, summary: &Summary<'_>, out: &mut impl Write) -> io::Result<()> {
        let standings = self.scoreboard.standings(summary);
        if summary.as_json {
            let entry = |(player, standing)| PlayerJson {
                standing,
                margin: self.head_to_head.as_ref().map(|pair| pair.margin(player, summary)),
            };
            let players = standings.into_iter().enumerate().map(entry).collect();
            let sprt = self.sequential.as_ref().map(Sequential::test);
            return summary.write_json(out, TournamentJson { players, sprt });
        }
        summary.write_heading(out, "")?;
        if summary.deals > 0 {
            write_standings(out, &standings)?;
            summary.write_forfeits(out)?;
            self.head_to_head.iter().try_for_each(|pair| pair.write(out, summary))?;
            self.sequential.iter().try_for_each(|test| test.write(out, summary))?;
        }
        Ok(())
    }
}
