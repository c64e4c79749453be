use std::io::Write;
use std::path::Path;

use anyhow::Context;
use battleship_core::{Cell, Fleet, Game, Radar, Seat, Seed, Setup};
use parlour_cli::{BadUsage, dismiss_after, seed_or_fresh};

use crate::cli::AutonomousArgs;
use crate::entries::{
    attacks_from, built_in_fleet, check_transcript_folder, fleet_from, write_transcript,
};
use crate::player::{Contestant, play_out, roster, seat_players};
use crate::record::{Progress, Record};
use crate::report::write_match;
use crate::screens::Watch;

/// What the user has decided, so that the bots do not.
struct Given {
    first_fleet: Fleet,
    second_fleet: Option<Fleet>,
    attacks: [Vec<Cell>; 2],
    win_score: usize,
}

pub(crate) fn run(args: &AutonomousArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let rules = args.table.rules;
    let files =
        [&args.p1_fleet, &args.p2_fleet, &args.p1_attacks, &args.p2_attacks].map(Option::as_deref);
    if files.iter().filter(|&&file| file == Some(Path::new("-"))).count() > 1 {
        return Err(BadUsage("only one file can be standard input".to_owned()).into());
    }
    let entrants = [
        roster(&args.table.externals)?.named(&args.p1)?,
        roster(&args.table.externals)?.named(&args.p2)?,
    ];
    let first_fleet = fleet_from(files[0], rules)?.map_or_else(|| built_in_fleet(rules), Ok)?;
    let second_fleet = fleet_from(files[1], rules)?;
    let attacks = [attacks_from(files[2])?, attacks_from(files[3])?];
    args.transcript.as_deref().map_or(Ok(()), check_transcript_folder)?;
    if args.watch {
        parlour_term::require_terminal()?;
    }

    let win_score = args.win_score.unwrap_or(rules.win_score());
    Radar::new(rules).with_win_score(win_score).map_err(|error| BadUsage(error.to_string()))?;

    let seed = seed_or_fresh(args.seed);
    let log = args.log.open()?;
    let mut contestants = entrants.each_ref().map(|entrant| entrant.contestant(&log));
    let given = Given { first_fleet, second_fleet, attacks, win_score };
    let played = play(given, &mut contestants, seed);
    let record = dismiss_after(played, &mut contestants).with_context(|| format!("seed {seed}"))?;

    if let (Some(folder), Some(game)) = (&args.transcript, record.game()) {
        write_transcript(folder, game, &record.names)?;
    }
    if args.watch {
        parlour_term::run(&mut Watch::new(&record)?)?;
    }
    Ok(write_match(out, &record, args.json)?)
}

fn play(given: Given, contestants: &mut [Contestant; 2], seed: Seed) -> anyhow::Result<Record> {
    let names = contestants.each_ref().map(Contestant::name);
    let mut players = seat_players(contestants, seed);
    let second_fleet = players[1].place_unless(given.second_fleet, given.first_fleet.rules())?;
    let mut game =
        Game::new(Setup::new([given.first_fleet, second_fleet]).with_win_score(given.win_score))?;
    let mut attacks = given.attacks.map(Vec::into_iter);
    play_out(&mut game, |seat, position| {
        attacks[seat.index()].next().map_or_else(|| players[seat.index()].aim(position), Ok)
    })?;

    let record = Record {
        seed: Some(seed),
        names,
        progress: Progress::Battle(Box::new(game)),
        forfeit: None,
    };
    for seat in Seat::ALL {
        players[seat.index()].tell_match(&record, seat)?;
    }
    Ok(record)
}
