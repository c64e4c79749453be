use std::io::Write;
use std::path::Path;

use anyhow::Context;
use battleship_core::{Game, Seat, Setup};
use parlour_command::{BadUsage, seed_or_fresh};

use crate::cli::AutonomousArgs;
use crate::entries::{attacks_from, built_in_fleet, fleet_from, write_transcript};
use crate::player::{Player, entrant, play_out, seat_seed};
use crate::record::{Progress, Record};
use crate::report::write_match;
use crate::screens::Watch;

pub(crate) fn run(args: &AutonomousArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let rules = args.table.rules;
    let files =
        [&args.p1_fleet, &args.p2_fleet, &args.p1_attacks, &args.p2_attacks].map(Option::as_deref);
    if files.iter().filter(|&&file| file == Some(Path::new("-"))).count() > 1 {
        return Err(BadUsage("only one file can be standard input".to_owned()).into());
    }
    let entrants =
        [entrant(&args.p1, &args.table.externals)?, entrant(&args.p2, &args.table.externals)?];
    let first_fleet = fleet_from(files[0], rules)?.map_or_else(|| built_in_fleet(rules), Ok)?;
    let second_fleet = fleet_from(files[1], rules)?;
    let mut attacks = [attacks_from(files[2])?.into_iter(), attacks_from(files[3])?.into_iter()];
    if args.watch {
        parlour_term::require_terminal()?;
    }

    let seed = seed_or_fresh(args.seed);
    let mut players =
        Seat::ALL.map(|seat| Player::new(&entrants[seat.index()], seat_seed(seed, seat)));
    let repeatable = || format!("seed {seed}");
    let fleets =
        [first_fleet, players[1].place_unless(second_fleet, rules).with_context(repeatable)?];
    let setup = Setup::new(fleets).with_win_score(args.win_score.unwrap_or(rules.win_score()));
    let mut game = Game::new(setup).map_err(|error| BadUsage(error.to_string()))?;
    play_out(&mut game, |seat, view| {
        attacks[seat.index()].next().map_or_else(|| players[seat.index()].aim(view), Ok)
    })
    .with_context(repeatable)?;
    drop(players);

    let names = entrants.each_ref().map(|entrant| entrant.name());
    if let Some(folder) = &args.transcript {
        write_transcript(folder, &game, &names)?;
    }
    let record = Record {
        seed: Some(seed),
        names,
        progress: Progress::Battle(Box::new(game)),
        forfeit: None,
    };
    if args.watch {
        parlour_term::run(&mut Watch::new(&record)?)?;
    }
    Ok(write_match(out, &record, args.json)?)
}
