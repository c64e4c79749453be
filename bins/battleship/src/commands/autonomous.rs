//! Bare `battleship`: two bots play a match, with any fleets and first shots from files.

use std::io::Write;
use std::path::Path;

use anyhow::Context;
use battleship_core::{Cell, Fleet, Move, Player, Rules, Seat, Seed, Session, SessionSetup};
use parlour_cli::{BadUsage, dismiss_after, seed_or_fresh};

use crate::bots::{AnyBot, Contestant, EnemyFleet, roster};
use crate::cli::AutonomousArgs;
use crate::files::{
    attacks_from, built_in_fleet, check_transcript_folder, fleet_from, write_transcript,
};
use crate::report::write_match;
use crate::screens::Watch;

/// What the user has decided for one seat, so that its bot does not.
struct Given {
    fleet: Option<Fleet>,
    attacks: Vec<Cell>,
}

pub(crate) fn run(args: &AutonomousArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let rules = args.table.rules.get()?;
    let roster = roster(&args.table.externals)?;
    let entrants = roster.all_named([&args.p1, &args.p2])?;
    let given = read_files(args, rules)?;
    args.transcript.as_deref().map_or(Ok(()), check_transcript_folder)?;
    if args.watch {
        parlour_term::require_terminal()?;
    }
    let setup = SessionSetup::new(rules, args.win_score.unwrap_or(rules.win_score()))
        .map_err(|error| BadUsage(error.to_string()))?;

    let seed = seed_or_fresh(args.seed);
    let log = args.log.open()?;
    let mut contestants = Seat::ALL.map(|seat| entrants[seat.index()].contestant(&log));
    let played = play(setup, given, &mut contestants, seed);
    let session =
        dismiss_after(played, &mut contestants).with_context(|| format!("seed {seed}"))?;

    if let Some(folder) = &args.transcript {
        write_transcript(folder, &session)?;
    }
    if let Some(mut watch) = Watch::new(&session).filter(|_| args.watch) {
        parlour_term::run(&mut watch)?;
    }
    Ok(write_match(out, &session, args.json)?)
}

fn read_files(args: &AutonomousArgs, rules: Rules) -> anyhow::Result<[Given; 2]> {
    let files =
        [&args.p1_fleet, &args.p2_fleet, &args.p1_attacks, &args.p2_attacks].map(Option::as_deref);
    if files.iter().filter(|&&file| file == Some(Path::new("-"))).count() > 1 {
        return Err(BadUsage("only one file can be standard input".to_owned()).into());
    }
    let [p1_fleet, p2_fleet, p1_attacks, p2_attacks] = files;
    let predetermined = fleet_from(p1_fleet, rules)?.unwrap_or_else(|| built_in_fleet(rules));
    Ok([
        Given { fleet: Some(predetermined), attacks: attacks_from(p1_attacks, rules)? },
        Given { fleet: fleet_from(p2_fleet, rules)?, attacks: attacks_from(p2_attacks, rules)? },
    ])
}

/// Both seats wait, even for a built-in bot, since the given moves come before the bot's.
fn play(
    setup: SessionSetup,
    given: [Given; 2],
    contestants: &mut [Contestant; 2],
    seed: Seed,
) -> anyhow::Result<Session> {
    let mut session = Session::new(setup, [Player::Waiting; 2], seed);
    let mut bots = Vec::new();
    let mut attacks = Vec::new();
    for ((seat, contestant), given) in Seat::ALL.into_iter().zip(contestants).zip(given) {
        session.set_name(seat, contestant.name());
        if let Some(fleet) = given.fleet {
            session.play_for(seat, Move::PlaceFleet(fleet))?;
        }
        bots.push(AnyBot::new(contestant, seat.seed(seed)));
        attacks.push(given.attacks.into_iter());
    }
    while let Some(seat) = session.waiting_for() {
        let attack = if session.is_placing(seat) { None } else { attacks[seat.index()].next() };
        let next = match attack {
            Some(cell) => Move::Shoot(cell),
            None => bots[seat.index()].next_move(&session, seat)?,
        };
        session.play(next)?;
    }
    for seat in Seat::ALL {
        bots[seat.index()].tell_outcome(&session, seat, EnemyFleet::Shown)?;
    }
    Ok(session)
}
