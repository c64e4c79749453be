use std::io::{self, Write};

use parlour_files::{columns, fitted, harmless};
use serde::Serialize;

use crate::chart::bar;
use crate::{FaultCounts, Forfeits, Interval, Mean, Rate};

/// One whole win, in parts that any number of players up to seven can share exactly.
const WIN: u32 = 420;
const BAR_WIDTH: usize = 50;

/// What one player got from the games of one deal.
#[derive(Clone, Copy, Debug, Default)]
pub struct Takings {
    /// The scores, added up.
    pub score: i64,
    win_parts: u32,
}

impl Takings {
    /// Counts one game for each seat, given their scores. The best share the win.
    ///
    /// A forfeiter scores nothing and cannot win.
    #[inline]
    pub fn add_game(
        seats: &mut [Self],
        scores: impl Iterator<Item = i64> + Clone,
        forfeiter: Option<usize>,
    ) {
        let finishers = scores.enumerate().filter(|&(seat, _)| Some(seat) != forfeiter);
        let best = finishers.clone().map(|(_, score)| score).max();
        let winners = finishers.clone().filter(|&(_, score)| Some(score) == best).count();
        for (seat, score) in finishers {
            seats[seat].score += score;
            if Some(score) == best {
                seats[seat].win_parts += WIN / winners as u32;
            }
        }
    }

    /// Counts a game that is drawn whatever the scores.
    pub fn add_draw(seats: &mut [Self], scores: impl Iterator<Item = i64>) {
        let share = WIN / seats.len() as u32;
        for (seat, score) in seats.iter_mut().zip(scores) {
            seat.score += score;
            seat.win_parts += share;
        }
    }
}

/// A tournament's running totals. Deals are independent of each other; the games of a deal are not.
#[derive(Clone, Debug)]
pub struct Scoreboard {
    games_per_deal: u64,
    players: Vec<Totals>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Totals {
    scores: Mean,
    win_parts: u64,
}

impl Scoreboard {
    /// An empty scoreboard.
    pub fn new(players: usize, games_per_deal: usize) -> Self {
        Self { games_per_deal: games_per_deal as u64, players: vec![Totals::default(); players] }
    }

    /// Counts a deal, given each player's takings in order.
    #[inline]
    pub fn add_deal(&mut self, takings: &[Takings]) {
        for (totals, takings) in self.players.iter_mut().zip(takings) {
            totals.scores.add(takings.score);
            totals.win_parts += u64::from(takings.win_parts);
        }
    }

    /// Counts all that `other` has.
    pub fn merge(&mut self, other: &Self) {
        for (totals, other) in self.players.iter_mut().zip(&other.players) {
            totals.scores += other.scores;
            totals.win_parts += other.win_parts;
        }
    }

    /// The results of the players with these names.
    pub fn standings(&self, names: &[String], forfeits: &Forfeits) -> Vec<Standing> {
        let standing = |(player, (totals, name)): (usize, (&Totals, &String))| {
            let deals = totals.scores.count();
            let share =
                totals.win_parts as f64 / (deals * self.games_per_deal * u64::from(WIN)) as f64;
            let (mean_score, mean_score_ci95) = totals.scores.per_game(self.games_per_deal);
            let faults = forfeits.counts(player);
            Standing {
                name: name.clone(),
                win_rate: share,
                win_rate_ci95: Rate { share, trials: deals }.interval(),
                mean_score,
                mean_score_ci95,
                forfeits: faults.total(),
                faults,
            }
        };
        self.players.iter().zip(names).enumerate().map(standing).collect()
    }
}

/// One player's results, with the keys that `--json` prints.
#[derive(Clone, Debug, Serialize)]
pub struct Standing {
    name: String,
    win_rate: f64,
    win_rate_ci95: Interval,
    mean_score: f64,
    mean_score_ci95: Option<Interval>,
    forfeits: u64,
    faults: FaultCounts,
}

/// Prints the standings as a table and a chart of the win rates.
///
/// # Errors
///
/// If they cannot be written.
pub fn write_standings(out: &mut impl Write, standings: &[Standing]) -> io::Result<()> {
    const HEADING: &str = "Player";
    let names: Vec<String> = standings.iter().map(|standing| harmless(&standing.name)).collect();
    let width = names.iter().map(|name| columns(name)).fold(HEADING.len(), usize::max);
    let padded = |name: &str| fitted(name, width);

    writeln!(
        out,
        "{}  Win rate    95% interval  Mean score    95% interval  Forfeits",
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
    for (name, standing) in
        names.iter().zip(standings).filter(|(_, standing)| standing.forfeits > 0)
    {
        writeln!(out, "\nForfeits by {name}: {}", standing.faults)?;
    }
    Ok(())
}
