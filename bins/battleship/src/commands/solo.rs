//! `solo`: counts the shots that one bot needs.

use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::Context;
use battleship_core::{
    Cell, Fleet, Move, Radar, Rng, Rules, Seat, Seed, Session, Strategy, hardest_fleet, solo,
};
use parlour_arena::{
    BotError, DealResult, Ending, Entrant, Fault, FaultCounts, Fixture, Forfeit, Histogram,
    Interval, Log, Referee, Scale, Scoresheet, Series, Summary, Tally,
};
use parlour_cli::{Report, dismiss_after, inform, seed_or_fresh, write_blunders, write_histogram};
use parlour_text::harmless;
use serde::Serialize;

use super::series::format_of;
use crate::bots::{AnyBot, Contestant, EnemyFleet, OUT_OF_SHOTS, REPEATED_SHOT, forfeit, roster};
use crate::cli::SoloArgs;
use crate::files::fleet_from;

/// Shots vary widely from game to game, so their own spread says how far a rare game may lie.
const SURPRISE: i32 = 10;
/// No game of a series has this stream, so the fleet that a search finds is measured on fresh seeds.
const SEARCH_STREAM: u64 = u64::MAX;
/// What a record calls the owner of the fleet.
const TARGET: &str = "target";

struct Shots {
    /// The ships of the fleet, if every game has the same one.
    fleet: Option<Vec<String>>,
    histogram: Histogram,
}

#[derive(Serialize)]
struct SoloResults {
    bot: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    fleet: Option<Vec<String>>,
    mean_shots: f64,
    ci95: Option<Interval>,
    median: usize,
    max: usize,
    histogram: Histogram,
    forfeits: u64,
    faults: FaultCounts,
    games_at_limit: u64,
    repeated_shots: u64,
}

pub(crate) fn run(args: &SoloArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let rules = args.series.table.rules.get()?;
    let limit = rules.shot_limit() as i32;
    let scale = Scale { lowest: rules.win_score() as i32, highest: limit, surprise: SURPRISE };
    let entrant = roster(&args.series.table.externals)?.named(&args.bot)?;
    let seed = seed_or_fresh(args.series.run.seed);
    let fleet = match args.hardest {
        Some(games) => Some(search(&entrant, rules, games, seed)?),
        None => fleet_from(args.fleet.as_deref(), rules)?,
    };
    let series = Series {
        entrants: &[entrant],
        seed,
        length: args.series.games,
        format: format_of(rules, scale, limit),
        new_referee: &|_| -> Referee<Strategy> {
            let fleet = fleet.clone();
            Box::new(move |fixture| referee(rules, fleet.clone(), fixture))
        },
        threads: args.series.run.threads,
    };
    let ships = fleet.as_ref().map(|fleet| fleet.ships().iter().map(ToString::to_string).collect());
    let shots = Shots { fleet: ships, histogram: Histogram::default() };
    args.series.run.play(&series, shots, &args.series.records, out)
}

/// A fault ends the search, which would otherwise breed fleets for their luck with the clock.
fn search(
    entrant: &Entrant<Strategy>,
    rules: Rules,
    games: u64,
    seed: Seed,
) -> anyhow::Result<Fleet> {
    inform(format_args!("Searching for the hardest fleet in {games} games, on 1 thread."));
    let mut contestants = [entrant.contestant(&Log::default())];
    let mut game = 0;
    let found = hardest_fleet(rules, games, seed.derive(SEARCH_STREAM), |fleet, seed| {
        game += 1;
        if let Some(program) = contestants[0].program() {
            program.begin_game(game);
        }
        shoot(&mut contestants[0], seed, fleet, EnemyFleet::Secret, |_| {})
    });
    let found = found.with_context(|| format!("seed {seed}, game {game} of the search"));
    dismiss_after(found, &mut contestants)
}

/// The score is the number of shots.
fn referee(
    rules: Rules,
    fleet: Option<Fleet>,
    fixture: Fixture<'_, Strategy>,
) -> Result<Scoresheet, BotError> {
    let Fixture { seed, contestants, records, .. } = fixture;
    let (fleet, secrecy) = match fleet {
        Some(fleet) => (fleet, EnemyFleet::Secret),
        None => (Fleet::random(rules, &mut Rng::new(Seat::Second.seed(seed))), EnemyFleet::Shown),
    };
    let mut cells = Vec::new();
    let note = |cell| cells.extend(records.are_kept().then_some(cell));
    let (shots, fault) =
        match shoot(&mut contestants[0], Seat::First.seed(seed), &fleet, secrecy, note) {
            Ok(shots) => (shots, None),
            Err(error) => (0, Some(error.into_fault()?)),
        };
    if records.are_kept() {
        let mut session = replay(fleet, seed, &cells, fault.as_ref())?;
        session.set_name(Seat::First, contestants[0].name());
        session.set_name(Seat::Second, TARGET);
        records.keep(&session.record());
    }
    let forfeits = Vec::from_iter(fault.map(|fault| Forfeit { seat: 0, fault }));
    Ok(Scoresheet::new([shots as i32], forfeits))
}

/// The game as a session, which is slower to play but has a record.
fn replay(
    fleet: Fleet,
    seed: Seed,
    cells: &[Cell],
    fault: Option<&Fault>,
) -> anyhow::Result<Session> {
    let mut session = Session::solo(fleet, seed);
    for next in cells.iter().copied().map(Move::Shoot).chain(fault.map(forfeit)) {
        session.play(next)?;
    }
    Ok(session)
}

/// Plays one game, tells `note` of each cell that is aimed at, and gives the number of shots.
fn shoot(
    contestant: &mut Contestant,
    seed: Seed,
    fleet: &Fleet,
    secrecy: EnemyFleet,
    mut note: impl FnMut(Cell),
) -> Result<usize, BotError> {
    let mut bot = AnyBot::new(contestant, seed);
    if matches!(bot, AnyBot::BuiltIn(_)) {
        return solo(fleet, |view| bot.aim(view).inspect(|&cell| note(cell)));
    }
    // A program may ask how the game ended, and `solo` never shows the reply to the last shot.
    let mut radar = Radar::new(fleet.rules());
    while !radar.is_finished() {
        let cell = bot.aim(&radar.view())?;
        radar.shoot_at(fleet, cell);
        note(cell);
    }
    let view = radar.view();
    let ending = if view.score() >= view.win_score() { Ending::Win } else { Ending::Loss };
    bot.tell_result(ending, &view, (secrecy == EnemyFleet::Shown).then_some(fleet))?;
    Ok(view.shots().len())
}

impl Tally for Shots {
    type Results = SoloResults;

    fn count(&mut self, game: &DealResult) -> ControlFlow<()> {
        self.histogram.add(game.score() as usize);
        ControlFlow::Continue(())
    }

    fn results(self, summary: &Summary) -> SoloResults {
        let Self { fleet, histogram } = self;
        SoloResults {
            bot: summary.names[0].clone(),
            fleet,
            mean_shots: histogram.mean().per_game(1),
            ci95: histogram.mean().interval(1, summary.format.scores),
            median: histogram.median(),
            max: histogram.max(),
            histogram,
            forfeits: summary.faults[0].total(),
            faults: summary.faults[0],
            games_at_limit: summary.blunders[0].count(OUT_OF_SHOTS),
            repeated_shots: summary.blunders[0].count(REPEATED_SHOT),
        }
    }
}

impl Report for SoloResults {
    fn heading_end(&self) -> String {
        format!(" by {}", harmless(&self.bot))
    }

    fn write_text(&self, summary: &Summary, out: &mut impl Write) -> io::Result<()> {
        let Self { mean_shots, median, max, faults, .. } = self;
        let Scale { lowest: points, highest: limit, .. } = summary.format.scores;
        if let Some(ships) = &self.fleet {
            writeln!(out, "Fleet: {}", ships.join(" "))?;
        }
        let interval = self.ci95.map_or(String::new(), |Interval(low, high)| {
            format!(" (95% interval {low:.2} to {high:.2})")
        });
        writeln!(
            out,
            "\nShots to score {points}: mean {mean_shots:.2}{interval}, median {median}, max {max}\n"
        )?;
        write_histogram(&self.histogram, out)?;
        if faults.total() > 0 {
            writeln!(out, "\nForfeits, each counted as {limit} shots: {faults}")?;
        }
        write_blunders(summary, out)?;
        if self.games_at_limit > 0 {
            writeln!(out, "  A game that reaches the limit counts as {limit} shots.")?;
        }
        Ok(())
    }
}
