//! Battleship's part in a tournament or a league: one game.

use std::io::Write;

use battleship_core::{Game, Rules, Seat, Setup, Strategy};
use parlour_arena::{
    BotError, Fault, Fixture, Forfeit, Format, Referee, Rotation, Scale, Scoresheet, Series,
};
use parlour_cli::{Contest, seed_or_fresh};

use crate::cli::{LeagueArgs, MatchesArgs, TournamentArgs};
use crate::player::{Player, play_out, roster, seat_players};
use crate::record::{Progress, Record, RecordJson};

pub(crate) fn tournament(args: &TournamentArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let names = [args.first.clone(), args.second.clone()];
    play_series(&names, Contest::Tournament(&args.sprt), &args.matches, out)
}

pub(crate) fn league(args: &LeagueArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let league = Contest::League { opponents: args.against.len() };
    play_series(&[&args.bots[..], &args.against].concat(), league, &args.matches, out)
}

fn play_series(
    names: &[String],
    contest: Contest<'_>,
    args: &MatchesArgs,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let rules = args.series.table.rules;
    let entrants = roster(&args.series.table.externals)?.all_named(names)?;
    let points = rules.win_score() as i32;
    let series = Series {
        entrants: &entrants,
        seed: seed_or_fresh(args.series.run.seed),
        length: args.series.games,
        format: format_of(rules, Scale { lowest: 0, highest: points, surprise: points }, 0),
        new_referee: &|_| -> Referee<Strategy> { Box::new(move |fixture| referee(rules, fixture)) },
        threads: args.series.run.threads,
    };
    args.series.run.contest(&series, contest, &args.records, out)
}

pub(crate) fn format_of(rules: Rules, scores: Scale, forfeit_score: i32) -> Format {
    Format {
        title: format!("{rules} rules"),
        keys: vec![("rules", rules.name().into())],
        rotation: Rotation::BetweenDeals,
        scores,
        forfeit_score,
    }
}

fn referee(rules: Rules, fixture: Fixture<'_, Strategy>) -> Result<Scoresheet, BotError> {
    let Fixture { seed, contestants, records, .. } = fixture;
    let names = records.are_kept().then(|| Seat::ALL.map(|seat| contestants[seat.index()].name()));
    let mut players = seat_players(contestants, seed);
    let (progress, fault) = play(&mut players, rules)?;
    let forfeit = fault.as_ref().map(|(seat, fault)| (*seat, fault.kind()));
    let record = Record { seed: Some(seed), names: names.unwrap_or_default(), progress, forfeit };
    if records.are_kept() {
        records.keep(&RecordJson::from(&record));
    }
    for seat in Seat::ALL {
        players[seat.index()].tell_match(&record, seat)?;
    }

    let scores = Seat::ALL.map(|seat| record.score(seat) as i32);
    Ok(match fault {
        // Unopposed, the other player gets the points that it was kept from scoring.
        Some((seat, fault)) => Scoresheet::new(
            [record.win_score() as i32; 2],
            vec![Forfeit { seat: seat.index(), fault }],
        ),
        None if record.winner().is_none() => Scoresheet::drawn(scores),
        None => Scoresheet::new(scores, Vec::new()),
    })
}

/// How far the game gets, and the fault that stops it there.
fn play(
    players: &mut [Player<'_>; 2],
    rules: Rules,
) -> Result<(Progress, Option<(Seat, Fault)>), BotError> {
    let first = match players[0].place(rules) {
        Ok(fleet) => fleet,
        Err(error) => return Ok((Progress::new(rules), Some((Seat::First, error.into_fault()?)))),
    };
    let second = match players[1].place(rules) {
        Ok(fleet) => fleet,
        Err(error) => {
            return Ok((Progress::with_first(&first), Some((Seat::Second, error.into_fault()?))));
        }
    };
    let mut game = Game::new(Setup::new([first, second])).map_err(anyhow::Error::from)?;
    let played = play_out(&mut game, |seat, position| players[seat.index()].aim(position));
    let fault = played.err().map(BotError::into_fault).transpose()?;
    let forfeit = game.to_move().zip(fault);
    Ok((Progress::Battle(Box::new(game)), forfeit))
}
