//! The reports of a series, as text and as JSON.

use std::io::{self, Write};

use parlour_arena::{
    Difference, Histogram, Hypotheses, Interval, LeagueResults, Margin, PairResult, Rotation, Sprt,
    Standings, Summary, Verdict,
};
use parlour_text::{Table, columns, counted, harmless, write_json};
use serde::{Serialize, Serializer};

const SCREEN_WIDTH: usize = 80;
const BAR_WIDTH: usize = 50;

/// The results of a series. In JSON, their keys follow those that every report has.
pub trait Report: Serialize {
    /// What ends the first line, after the seed, the rules and the number of games.
    fn heading_end(&self) -> String {
        String::new()
    }

    /// Prints the rest. It is called only if there was a game.
    ///
    /// # Errors
    ///
    /// If it cannot be written.
    fn write_text(&self, summary: &Summary, out: &mut impl Write) -> io::Result<()>;
}

/// What every report begins with.
pub(crate) struct Heading<'a> {
    pub(crate) summary: &'a Summary,
    pub(crate) is_interrupted: bool,
}

#[derive(Serialize)]
struct ReportJson<'a, Results> {
    seed: String,
    #[serde(flatten, serialize_with = "as_map")]
    keys: &'a [(&'static str, serde_json::Value)],
    #[serde(skip_serializing_if = "Option::is_none")]
    deals: Option<u64>,
    games: u64,
    interrupted: bool,
    #[serde(flatten)]
    results: Results,
}

impl Heading<'_> {
    pub(crate) fn write_with(
        self,
        results: &impl Report,
        as_json: bool,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let Self { summary, is_interrupted: interrupted } = self;
        let games = summary.deals * summary.games_per_deal;
        let deals = replays_deals(summary).then_some(summary.deals);
        if as_json {
            let (seed, keys) = (summary.seed.to_string(), &summary.format.keys);
            return write_json(out, &ReportJson { seed, keys, deals, games, interrupted, results });
        }
        let deals = deals.map_or(String::new(), |deals| counted(deals, "deal") + ", ");
        let (title, end) = (&summary.format.title, results.heading_end());
        writeln!(out, "Seed {}, {title}: {deals}{}{end}", summary.seed, counted(games, "game"))?;
        if interrupted {
            writeln!(out, "Interrupted: this is a partial result, from the games so far.")?;
        }
        if games == 0 { Ok(()) } else { results.write_text(summary, out) }
    }
}

fn as_map<S: Serializer>(
    keys: &&[(&str, serde_json::Value)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(keys.iter().map(|(key, value)| (key, value)))
}

impl Report for Standings {
    fn write_text(&self, summary: &Summary, out: &mut impl Write) -> io::Result<()> {
        let figures = ["Win rate", "95% interval", "Mean score", "95% interval", "Forfeits"];
        let (mut table, mut chart) = (Table::new(&["Player"], &figures), Table::untitled());
        for player in &self.players {
            let scores = |Interval(low, high)| format!("{low:.1} to {high:.1}");
            table.add([
                player.name.clone(),
                percent(player.win_rate),
                percent_range(player.win_rate_ci95),
                format!("{:.1}", player.mean_score),
                or_dash(player.mean_score_ci95.map(scores)),
                player.forfeits.to_string(),
            ]);
            let (bar, rate) = (bar(player.win_rate), percent(player.win_rate));
            chart.add([player.name.clone(), format!("|{bar:<BAR_WIDTH$}| {rate:>6}")]);
        }
        writeln!(out, "\n{table}\n\n{chart}")?;
        write_forfeits(summary, out)?;
        write_blunders(summary, out)?;
        if let [Some(first), Some(second)] =
            Vec::from_iter(self.players.iter().map(|player| player.margin.as_ref()))[..]
        {
            write_head_to_head([first, second], summary, out)?;
        }
        self.sprt.iter().try_for_each(|test| write_test(test, summary, out))
    }
}

fn write_head_to_head(
    [first, second]: [&Margin; 2],
    summary: &Summary,
    out: &mut impl Write,
) -> io::Result<()> {
    writeln!(out, "\n{} against {}", harmless(&summary.names[0]), harmless(&summary.names[1]))?;
    write_margin(first.mean_margin, first.mean_margin_ci95, out)?;
    for (label, share, Interval(low, high)) in [
        ("won", first.deals_won, first.deals_won_ci95),
        ("tied", first.deals_tied, first.deals_tied_ci95),
        ("lost", second.deals_won, second.deals_won_ci95),
    ] {
        let [share, low, high] = [share, low, high].map(|share| 100.0 * share);
        writeln!(out, "  deals {label:<6} {share:.2}% ({low:.2} to {high:.2}%)")?;
    }
    Ok(())
}

fn write_test(test: &Sprt, summary: &Summary, out: &mut impl Write) -> io::Result<()> {
    let (Hypotheses { elo0, elo1 }, bound) = (test.hypotheses, Sprt::bound());
    let (first, second) = (harmless(&summary.names[0]), harmless(&summary.names[1]));
    let length = if replays_deals(summary) { "--deals" } else { "--games" };
    let verdict = match test.verdict {
        Verdict::Better => format!("better: it is more than {elo0} Elo ahead"),
        Verdict::NotBetter => format!("not better: it is less than {elo1} Elo ahead"),
        Verdict::Undecided => format!("undecided: allow more {length}"),
    };
    writeln!(
        out,
        "\nSequential test of {first} against {second}, for a lead of {elo0} or {elo1} Elo"
    )?;
    writeln!(out, "  llr          {:+.2} (it decides at -{bound:.2} or +{bound:.2})", test.llr)?;
    writeln!(out, "  verdict      {verdict}")
}

impl Report for LeagueResults {
    fn heading_end(&self) -> String {
        format!(" in {}", counted(self.pairs.len(), "pair"))
    }

    fn write_text(&self, summary: &Summary, out: &mut impl Write) -> io::Result<()> {
        let rating = |(entrant, player): (usize, &parlour_arena::LeaguePlayer)| {
            Some((entrant, player.elo?, player.elo_ci95?))
        };
        let mut rated: Vec<_> = self.players.iter().enumerate().filter_map(rating).collect();
        rated.sort_by(|(_, one, _), (_, other, _)| other.total_cmp(one));

        let mut table = Table::new(&["#", "Player"], &["Elo", "95% interval", "Forfeits"]);
        for (&(entrant, elo, Interval(low, high)), rank) in rated.iter().zip(1..) {
            // As integers, which have no minus zero.
            let [elo, low, high] = [elo, low, high].map(|points| points.round() as i64);
            table.add([
                rank.to_string(),
                self.players[entrant].name.clone(),
                format!("{elo:+}"),
                format!("{low:+} to {high:+}"),
                self.players[entrant].forfeits.to_string(),
            ]);
        }
        writeln!(out, "\n{table}")?;

        if rated.len() == self.players.len() {
            let by_rank = Vec::from_iter(rated.iter().map(|&(entrant, ..)| entrant));
            write_cross_table(self, &by_rank, out)?;
        } else {
            writeln!(out, "At 0 Elo a bot would win half its games against these opponents.")?;
            write_pairs(&self.pairs, out)?;
        }
        write_forfeits(summary, out)?;
        write_blunders(summary, out)?;
        self.differences.iter().try_for_each(|difference| write_difference(difference, out))?;
        self.sprt.iter().try_for_each(|test| write_test(test, summary, out))
    }
}

/// In as many parts as it takes to fit the screen.
fn write_cross_table(
    league: &LeagueResults,
    by_rank: &[usize],
    out: &mut impl Write,
) -> io::Result<()> {
    const RANK_WIDTH: usize = "200  ".len();
    const CELL_WIDTH: usize = "  100.0".len();

    let mut rates = vec![vec![None; by_rank.len()]; by_rank.len()];
    for &PairResult { entrants: [first, second], win_rate, .. } in &league.pairs {
        rates[first][second] = win_rate.map(|rate| 100.0 * rate);
        rates[second][first] = win_rate.map(|rate| 100.0 - 100.0 * rate);
    }
    let widths = league.players.iter().map(|player| columns(&harmless(&player.name)));
    let room = SCREEN_WIDTH.saturating_sub(RANK_WIDTH + widths.fold("Player".len(), usize::max));
    let per_part = (room / CELL_WIDTH).max(1);

    write!(out, "\nWin rate in % against each rank, with a draw as half a win")?;
    for (rivals, first_rank) in by_rank.chunks(per_part).zip((1..).step_by(per_part)) {
        let ranks =
            Vec::from_iter((first_rank..).take(rivals.len()).map(|rank: usize| rank.to_string()));
        let mut table =
            Table::new(&["#", "Player"], &Vec::from_iter(ranks.iter().map(String::as_str)));
        for (&entrant, rank) in by_rank.iter().zip(1..) {
            let cell =
                |&rival: &usize| or_dash(rates[entrant][rival].map(|rate| format!("{rate:.1}")));
            let label = [rank.to_string(), league.players[entrant].name.clone()];
            table.add(label.into_iter().chain(rivals.iter().map(cell)));
        }
        writeln!(out, "\n{table}")?;
    }
    Ok(())
}

fn write_pairs(pairs: &[PairResult], out: &mut impl Write) -> io::Result<()> {
    let figures = ["Win rate", "95% interval", "Margin", "95% interval"];
    let mut table = Table::new(&["Player", "Against"], &figures);
    for pair in pairs {
        table.add([
            pair.players[0].clone(),
            pair.players[1].clone(),
            or_dash(pair.win_rate.map(percent)),
            or_dash(pair.win_rate_ci95.map(percent_range)),
            format!("{:+.2}", pair.mean_margin),
            or_dash(pair.mean_margin_ci95.map(signed_range)),
        ]);
    }
    writeln!(out, "\n{table}")
}

fn write_difference(difference: &Difference, out: &mut impl Write) -> io::Result<()> {
    let [later, first] = difference.players.each_ref().map(|name| harmless(name));
    let in_points = |Interval(low, high)| Interval(100.0 * low, 100.0 * high);
    let (wins, range) =
        (100.0 * difference.win_rate, bracketed(difference.win_rate_ci95.map(in_points)));
    writeln!(out, "\n{later} minus {first}, on the same deals")?;
    writeln!(out, "  win rate     {wins:+.2} percentage points{range}")?;
    write_margin(difference.mean_margin, difference.mean_margin_ci95, out)
}

fn write_margin(margin: f64, interval: Option<Interval>, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "  mean margin  {margin:+.2} a game{}", bracketed(interval))
}

fn write_forfeits(summary: &Summary, out: &mut impl Write) -> io::Result<()> {
    for (entrant, faults) in summary.faults.iter().enumerate() {
        if faults.total() > 0 {
            writeln!(out, "\nForfeits by {}: {faults}", harmless(&summary.names[entrant]))?;
            writeln!(out, "  Each counts as a loss with the worst result that the rules allow.")?;
        }
        if summary.withdrawn[entrant] {
            writeln!(out, "  It was withdrawn after ten in a row, and forfeited the rest.")?;
        }
    }
    Ok(())
}

/// Says what each bot did that was legal but can hardly have been meant.
///
/// # Errors
///
/// If it cannot be written.
pub fn write_blunders(summary: &Summary, out: &mut impl Write) -> io::Result<()> {
    for (name, blunders) in summary.names.iter().zip(&summary.blunders) {
        if blunders.made().next().is_some() {
            writeln!(out, "\nBlunders by {}", harmless(name))?;
        }
        for (blunder, count) in blunders.made() {
            writeln!(out, "  {}: {count}", blunder.label)?;
        }
    }
    Ok(())
}

/// Draws a bar for every five values: 1-5, 6-10 and so on.
///
/// # Errors
///
/// If it cannot be written.
pub fn write_histogram(histogram: &Histogram, out: &mut impl Write) -> io::Result<()> {
    const BIN_WIDTH: usize = 5;

    let counts = histogram.counts();
    let Some(lowest) = counts.keys().next() else { return Ok(()) };
    let values = |bin: usize| bin * BIN_WIDTH + 1..=(bin + 1) * BIN_WIDTH;
    let in_bin = |bin| counts.range(values(bin)).map(|(_, count)| count).sum::<u64>() as f64;
    let bins = lowest.saturating_sub(1) / BIN_WIDTH..histogram.max().div_ceil(BIN_WIDTH);
    let (tallest, total) =
        (bins.clone().map(in_bin).fold(1.0, f64::max), counts.values().sum::<u64>());
    for bin in bins {
        let ((low, high), share) = (values(bin).into_inner(), percent(in_bin(bin) / total as f64));
        let row = format!("{low:>3}-{high:<3} {share:>6}  {}", bar(in_bin(bin) / tallest));
        writeln!(out, "{}", row.trim_end())?;
    }
    Ok(())
}

fn replays_deals(summary: &Summary) -> bool {
    summary.format.rotation == Rotation::WithinDeal
}

/// A bar for a share from 0 to 1, in ASCII so that the output is the same everywhere.
fn bar(share: f64) -> String {
    "#".repeat((share * BAR_WIDTH as f64).round() as usize)
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

fn percent_range(Interval(low, high): Interval) -> String {
    format!("{:.1} to {}", 100.0 * low, percent(high))
}

fn signed_range(Interval(low, high): Interval) -> String {
    format!("{low:+.2} to {high:+.2}")
}

fn bracketed(interval: Option<Interval>) -> String {
    interval.map_or(String::new(), |interval| format!(" ({})", signed_range(interval)))
}

fn or_dash(figure: Option<String>) -> String {
    figure.unwrap_or_else(|| "-".to_owned())
}

#[test]
fn a_histogram_has_a_row_for_every_five_values() {
    let (mut histogram, mut chart) = (Histogram::default(), Vec::new());
    [20, 20, 21, 31].into_iter().for_each(|value| histogram.add(value));
    write_histogram(&histogram, &mut chart).unwrap();
    let chart = String::from_utf8(chart).unwrap().replace('#', "");
    let rows = Vec::from_iter(chart.lines().map(str::trim));
    assert_eq!(rows, ["16-20   50.0%", "21-25   25.0%", "26-30    0.0%", "31-35   25.0%"]);
}
