use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::ControlFlow;

use battleship_core::{Action, Cell, Fleet, Game, Radar, Rng, Rules, Seat, Setup, Strategy, solo};
use parlour_arena::{
    BotError, DealResult, Ending, FaultCounts, Fixture, Forfeit, Histogram, Interval, RecordsArgs,
    Referee, Scale, Scoresheet, Series, Summary, Tally,
};
use parlour_command::seed_or_fresh;
use parlour_files::harmless;
use serde::Serialize;

use crate::cli::SoloArgs;
use crate::external::Position;
use crate::player::{Player, entrant, seat_seed};
use crate::series::format_of;

/// Shots vary widely from game to game, so their own spread says how far a rare game may lie.
const SURPRISE: i32 = 10;

struct Shots {
    rules: Rules,
    scale: Scale,
    histogram: Histogram,
}

#[derive(Serialize)]
struct SoloJson<'a> {
    bot: &'a str,
    mean_shots: f64,
    ci95: Option<Interval>,
    median: usize,
    max: usize,
    histogram: &'a BTreeMap<usize, u64>,
    forfeits: u64,
    faults: FaultCounts,
}

pub(crate) fn run(args: &SoloArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let (rules, limit) = (args.series.table.rules, args.series.table.rules.shot_limit() as i32);
    let scale = Scale { lowest: rules.win_score() as i32, highest: limit, surprise: SURPRISE };
    let series = Series {
        entrants: &[entrant(&args.bot, &args.series.table.externals)?],
        seed: seed_or_fresh(args.series.run.seed),
        length: args.series.games,
        format: format_of(rules, scale, limit),
        new_referee: &|_| -> Referee<Strategy> { Box::new(move |fixture| referee(rules, fixture)) },
        run: &args.series.run,
        records: &RecordsArgs::default(),
    };
    series.play(Shots { rules, scale, histogram: Histogram::default() }, out)
}

/// The score is the number of shots.
fn referee(rules: Rules, fixture: Fixture<'_, Strategy>) -> Result<Scoresheet, BotError> {
    let fleet = Fleet::random(rules, &mut Rng::new(seat_seed(fixture.seed, Seat::Second)));
    let mut player = Player::new(&mut fixture.contestants[0], seat_seed(fixture.seed, Seat::First));
    // Only a program can ask how the game ended, and only for one are the shots kept.
    let mut aimed = matches!(player, Player::External(_)).then(Vec::new);
    let played = solo(&fleet, |view| {
        let cell = player.aim(Position::from(view))?;
        aimed.iter_mut().for_each(|aimed| aimed.push(cell));
        Ok::<_, BotError>(cell)
    });
    let shots = match played {
        Ok(shots) => shots,
        Err(error) => {
            return Ok(Scoresheet::new([0], vec![Forfeit { seat: 0, fault: error.into_fault()? }]));
        }
    };
    if let Some(aimed) = aimed {
        tell_result(&mut player, fleet, &aimed)?;
    }
    Ok(Scoresheet::new([shots as i32], Vec::new()))
}

/// `solo` never shows the reply to the last shot, so the shots are fired again in a game.
fn tell_result(player: &mut Player<'_>, fleet: Fleet, aimed: &[Cell]) -> Result<(), BotError> {
    let mut game = Game::new(Setup::new([fleet.clone(), fleet])).map_err(anyhow::Error::from)?;
    let mut aimed = aimed.iter().copied().map(Action::Shoot);
    while let Some(seat) = game.to_move() {
        let action = if seat == Seat::First { aimed.next() } else { None };
        game.play(action.unwrap_or(Action::ShootWide)).map_err(anyhow::Error::from)?;
    }
    // The game's own view would show the hidden fleet as the player's.
    let mut radar = Radar::new(game.rules());
    for shot in game.view(Seat::First).shots() {
        radar.record(shot.at(), shot.reply());
    }
    let view = radar.view();
    let ending = if view.score() == view.win_score() { Ending::Win } else { Ending::Loss };
    player.tell_result(ending, Position::from(&view))
}

impl Tally for Shots {
    fn count(&mut self, game: &DealResult) -> ControlFlow<()> {
        self.histogram.add(game.score() as usize);
        ControlFlow::Continue(())
    }

    fn report(&self, summary: &Summary<'_>, out: &mut impl Write) -> io::Result<()> {
        let (bot, faults, shots) = (&summary.names[0], summary.faults[0], &self.histogram);
        let (mean_shots, ci95) = (shots.mean().per_game(1), shots.mean().interval(1, self.scale));
        let (median, max) = (shots.median(), shots.max());
        if summary.as_json {
            let (histogram, forfeits) = (shots.counts(), faults.total());
            let json = SoloJson { bot, mean_shots, ci95, median, max, histogram, forfeits, faults };
            return summary.write_json(out, json);
        }
        summary.write_heading(out, &format!(" by {}", harmless(bot)))?;
        if summary.deals == 0 {
            return Ok(());
        }
        let interval = ci95.map_or(String::new(), |Interval(low, high)| {
            format!(" (95% interval {low:.2} to {high:.2})")
        });
        let points = self.rules.win_score();
        writeln!(
            out,
            "\nShots to score {points}: mean {mean_shots:.2}{interval}, median {median}, max {max}\n"
        )?;
        shots.write_chart(out)?;
        if faults.total() > 0 {
            writeln!(out, "\nForfeits, each counted as {} shots: {faults}", self.scale.highest)?;
        }
        Ok(())
    }
}
