use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Context;
use battleship_core::{Fleet, Rng, Seat, solo};
use parlour_arena::{FaultCounts, Forfeits, Histogram, Interval, play_all};
use parlour_command::{seed_or_fresh, write_json};
use parlour_files::{counted, harmless};
use serde::Serialize;

use crate::cli::{SeriesArgs, SoloArgs};
use crate::player::{Player, entrant, seat_seed};

#[derive(Serialize)]
struct SoloJson<'a> {
    seed: String,
    rules: &'static str,
    bot: &'a str,
    games: u64,
    mean_shots: f64,
    ci95: Option<Interval>,
    median: usize,
    max: usize,
    histogram: &'a BTreeMap<usize, u64>,
    forfeits: u64,
    faults: FaultCounts,
}

pub(crate) fn run(args: &SoloArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let SeriesArgs { games, ref run, ref table } = args.series;
    let (entrant, rules, seed) =
        (entrant(&args.bot, &table.externals)?, table.rules, seed_or_fresh(run.seed));
    let forfeits = Forfeits::new(1);
    let new_worker = || (Player::new(&entrant, seed), Histogram::default());
    let workers = play_all(games, run.threads, new_worker, |(player, histogram), game| {
        let seed = seed.derive(game);
        player.reseed(seat_seed(seed, Seat::First));
        let fleet = Fleet::random(rules, &mut Rng::new(seat_seed(seed, Seat::Second)));
        // A fault counts as the worst result, so that giving up a bad game never helps the mean.
        let shots = solo(&fleet, |view| player.aim(view))
            .or_else(|fault| forfeits.record(0, game, fault).map(|()| rules.shot_limit()))?;
        histogram.add(shots);
        Ok(())
    })
    .with_context(|| format!("seed {seed}"))?;
    forfeits.warn_of_first();
    let mut shots = Histogram::default();
    workers.into_iter().for_each(|(_, histogram)| shots.merge(&histogram));

    let (name, faults, mean_shots, ci95) =
        (entrant.name(), forfeits.counts(0), shots.mean().get(), shots.mean().interval());
    let (median, max) = (shots.median(), shots.max());
    if run.json {
        let (seed, rules, histogram) = (seed.to_string(), rules.name(), shots.counts());
        let json = SoloJson {
            seed,
            rules,
            bot: &name,
            games,
            mean_shots,
            ci95,
            median,
            max,
            histogram,
            forfeits: faults.total(),
            faults,
        };
        return Ok(write_json(out, &json)?);
    }
    let interval = ci95.map_or(String::new(), |Interval(low, high)| {
        format!(" (95% interval {low:.2} to {high:.2})")
    });
    writeln!(
        out,
        "Seed {seed}, {rules} rules: {} by {}\n",
        counted(games, "game"),
        harmless(&name)
    )?;
    writeln!(
        out,
        "Shots to score {}: mean {mean_shots:.2}{interval}, median {median}, max {max}\n",
        rules.win_score()
    )?;
    shots.write_chart(out)?;
    if faults.total() > 0 {
        writeln!(out, "\nForfeits, each counted as {} shots: {faults}", rules.shot_limit())?;
    }
    Ok(())
}
