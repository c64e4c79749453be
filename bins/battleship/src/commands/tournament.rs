use std::io::Write;

use anyhow::Context;
use battleship_core::{Game, Rules, Seat, Seed, Setup};
use parlour_arena::{Fault, Forfeits, Scoreboard, Standing, Takings, play_all, write_standings};
use parlour_command::{seed_or_fresh, write_json};
use parlour_files::counted;
use serde::Serialize;

use crate::cli::{SeriesArgs, TournamentArgs};
use crate::player::{Player, entrant, play_out, seat_seed};

#[derive(Serialize)]
struct TournamentJson {
    seed: String,
    rules: &'static str,
    games: u64,
    players: Vec<Standing>,
}

pub(crate) fn run(args: &TournamentArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let SeriesArgs { games, ref run, ref table } = args.series;
    let entrants =
        [entrant(&args.first, &table.externals)?, entrant(&args.second, &table.externals)?];
    let (rules, seed) = (table.rules, seed_or_fresh(run.seed));
    let forfeits = Forfeits::new(2);
    let new_worker =
        || (entrants.each_ref().map(|entrant| Player::new(entrant, seed)), Scoreboard::new(2, 1));
    let workers = play_all(games, run.threads, new_worker, |(players, scoreboard), game| {
        let shift = (game % 2) as usize;
        let mut seated = players.each_mut();
        seated.rotate_left(shift);
        let (mut takings, forfeit) = play(seated, rules, seed.derive(game))?;
        takings.rotate_left(shift);
        scoreboard.add_deal(&takings);
        forfeit.map_or(Ok(()), |(seat, fault)| {
            forfeits.record((seat.index() + shift) % 2, game, fault)
        })
    })
    .with_context(|| format!("seed {seed}"))?;
    forfeits.warn_of_first();
    let mut total = Scoreboard::new(2, 1);
    workers.into_iter().for_each(|(_, scoreboard)| total.merge(&scoreboard));

    let players = total.standings(&entrants.map(|entrant| entrant.name()), &forfeits);
    if run.json {
        return Ok(write_json(
            out,
            &TournamentJson { seed: seed.to_string(), rules: rules.name(), games, players },
        )?);
    }
    writeln!(out, "Seed {seed}, {rules} rules: {}\n", counted(games, "game"))?;
    Ok(write_standings(out, &players)?)
}

type Forfeit = Option<(Seat, Fault)>;

/// What each seat took from one game.
fn play(
    mut players: [&mut Player; 2],
    rules: Rules,
    seed: Seed,
) -> anyhow::Result<([Takings; 2], Forfeit)> {
    let mut place = |seat: Seat| {
        players[seat.index()].reseed(seat_seed(seed, seat));
        players[seat.index()].place(rules).map_err(|fault| (seat, fault))
    };
    let mut takings = [Takings::default(); 2];
    let fleets = match place(Seat::First).and_then(|first| Ok([first, place(Seat::Second)?])) {
        Ok(fleets) => fleets,
        Err((seat, fault)) => {
            Takings::add_game(&mut takings, [0; 2].into_iter(), Some(seat.index()));
            return Ok((takings, Some((seat, fault))));
        }
    };
    let mut game = Game::new(Setup::new(fleets))?;
    let fault = play_out(&mut game, |seat, view| players[seat.index()].aim(view)).err();
    let scores = Seat::ALL.into_iter().map(|seat| game.score(seat) as i64);
    match game.outcome() {
        Some(outcome) if outcome.winner().is_none() => Takings::add_draw(&mut takings, scores),
        _ => Takings::add_game(&mut takings, scores, game.to_move().map(Seat::index)),
    }
    Ok((takings, game.to_move().zip(fault)))
}
