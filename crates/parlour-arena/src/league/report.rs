use std::io::{self, Write};

use parlour_text::{Table, columns, fitted, harmless};
use serde::Serialize;

use super::League;
use super::versions::Difference;
use crate::series::Endings;
use crate::statistics::{PairScore, Rating};
use crate::{FaultCounts, Interval, Summary};

const WIDTH: usize = 80;
const CELL_WIDTH: usize = 7;

#[derive(Serialize)]
struct LeagueJson<'a> {
    players: Vec<PlayerJson<'a>>,
    pairs: Vec<PairJson<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    differences: Vec<Difference<'a>>,
}

#[derive(Serialize)]
struct PlayerJson<'a> {
    name: &'a str,
    elo: Option<f64>,
    elo_ci95: Option<Interval>,
    forfeits: u64,
    faults: FaultCounts,
    withdrawn: bool,
}

#[derive(Serialize)]
struct PairJson<'a> {
    players: [&'a str; 2],
    #[serde(flatten)]
    endings: Endings<u64>,
    win_rate: Option<f64>,
    win_rate_ci95: Option<Interval>,
    mean_margin: f64,
    mean_margin_ci95: Option<Interval>,
}

/// A line of both tables.
struct Row {
    player: usize,
    /// Its rank and name.
    label: String,
}

impl League<'_> {
    pub(super) fn write_json(&self, summary: &Summary<'_>, out: &mut impl Write) -> io::Result<()> {
        let player = |(player, rating): (usize, Option<Rating>)| PlayerJson {
            name: &summary.names[player],
            elo: rating.map(|rating| rating.elo),
            elo_ci95: rating.map(|rating| rating.interval),
            forfeits: summary.faults[player].total(),
            faults: summary.faults[player],
            withdrawn: summary.withdrawn[player],
        };
        let league = LeagueJson {
            players: self.ratings(summary).into_iter().enumerate().map(player).collect(),
            pairs: self.pairs(summary),
            differences: self.versions.differences(summary),
        };
        summary.write_json(out, league)
    }

    fn pairs<'a>(&self, summary: &'a Summary<'_>) -> Vec<PairJson<'a>> {
        let games = summary.games_per_deal;
        let pair = |(table, score): (usize, PairScore)| PairJson {
            players: score.players.map(|player| summary.names[player].as_str()),
            endings: self.endings[table],
            win_rate: score.share(),
            win_rate_ci95: score.share_interval(),
            mean_margin: self.margins[table].per_game(games),
            mean_margin_ci95: self.margins[table].interval(games, summary.format.scores.margins()),
        };
        self.pair_scores(summary).into_iter().enumerate().map(pair).collect()
    }

    pub(super) fn write_text(&self, summary: &Summary<'_>, out: &mut impl Write) -> io::Result<()> {
        summary.write_heading(
            out,
            &format!(" in {}", parlour_text::counted(self.endings.len(), "pair")),
        )?;
        if summary.deals == 0 {
            return Ok(());
        }
        let ratings: Vec<Rating> = self.ratings(summary).into_iter().flatten().collect();
        let (heading, rows) = rows_by_rank(&ratings, &summary.names[..ratings.len()]);
        writeln!(out, "\n{heading}     Elo    95% interval  Forfeits")?;
        for Row { player, label } in &rows {
            let Rating { elo, interval: Interval(low, high) } = ratings[*player];
            // As integers, which have no minus zero.
            let [elo, low, high] = [elo, low, high].map(|points| points.round() as i64);
            let interval = format!("{low:+} to {high:+}");
            writeln!(
                out,
                "{label}  {elo:>+6} {interval:>15}  {:>8}",
                summary.faults[*player].total()
            )?;
        }
        if ratings.len() == summary.names.len() {
            self.write_cross_table(&rows, summary, out)?;
        } else {
            writeln!(out, "At 0 Elo a bot would win half its games against these opponents.")?;
            write_pairs(&self.pairs(summary), out)?;
        }
        summary.write_forfeits(out)?;
        self.versions.differences(summary).iter().try_for_each(|difference| difference.write(out))
    }

    /// In as many parts as it takes to fit the width.
    fn write_cross_table(
        &self,
        rows: &[Row],
        summary: &Summary<'_>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let mut shares = vec![vec![None; rows.len()]; rows.len()];
        for pair in self.pair_scores(summary) {
            let [first, second] = pair.players;
            shares[first][second] = pair.share().map(|share| 100.0 * share);
            shares[second][first] = pair.share().map(|share| 100.0 - 100.0 * share);
        }
        let margin = columns(&rows[0].label);
        let per_part = (WIDTH.saturating_sub(margin) / CELL_WIDTH).max(1);
        write!(out, "\nWin rate in % against each rank, with a draw as half a win")?;
        for (part, rivals) in rows.chunks(per_part).enumerate() {
            let ranks = (part * per_part + 1..)
                .take(rivals.len())
                .map(|rank| format!("{rank:>CELL_WIDTH$}"));
            writeln!(out, "\n{:margin$}{}", "", ranks.collect::<String>())?;
            for row in rows {
                let cell = |rival: &Row| match shares[row.player][rival.player] {
                    Some(share) => format!("{share:>CELL_WIDTH$.1}"),
                    None => format!("{:>CELL_WIDTH$}", "-"),
                };
                writeln!(out, "{}{}", row.label, rivals.iter().map(cell).collect::<String>())?;
            }
        }
        Ok(())
    }
}

fn write_pairs(pairs: &[PairJson<'_>], out: &mut impl Write) -> io::Result<()> {
    let mut table =
        Table::new(&["Player", "Against"], &["Win rate", "95% interval", "Margin", "95% interval"]);
    for pair in pairs {
        let none = || "-".to_owned();
        table.add([
            pair.players[0].to_owned(),
            pair.players[1].to_owned(),
            pair.win_rate.map_or_else(none, |share| format!("{:.1}%", 100.0 * share)),
            pair.win_rate_ci95.map_or_else(none, |Interval(low, high)| {
                format!("{:.1} to {:.1}%", 100.0 * low, 100.0 * high)
            }),
            format!("{:+.2}", pair.mean_margin),
            pair.mean_margin_ci95
                .map_or_else(none, |Interval(low, high)| format!("{low:+.2} to {high:+.2}")),
        ]);
    }
    writeln!(out, "\n{table}")
}

/// The heading of the labels, and the rows from the best down, all of one width.
fn rows_by_rank(ratings: &[Rating], names: &[String]) -> (String, Vec<Row>) {
    const HEADING: &str = "Player";
    let mut players: Vec<usize> = (0..names.len()).collect();
    players.sort_by(|&one, &other| ratings[other].elo.total_cmp(&ratings[one].elo));
    let width = names.iter().map(|name| columns(&harmless(name))).fold(HEADING.len(), usize::max);
    let label = |rank: &str, name: &str| format!("{rank:>3}  {}", fitted(&harmless(name), width));
    let row = |(player, rank): (usize, usize)| Row {
        player,
        label: label(&rank.to_string(), &names[player]),
    };
    (label("#", HEADING), players.into_iter().zip(1..).map(row).collect())
}
