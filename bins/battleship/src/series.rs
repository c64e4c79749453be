//! Battleship's part in a tournament or a league: one game.

use battleship_core::{Game, Rules, Seat, Setup, Strategy};
use parlour_arena::{
    BotError, Entrant, Fault, Fixture, Forfeit, Format, Referee, Rotation, Scale, Scoresheet,
    Series,
};
use parlour_cli::seed_or_fresh;

use crate::cli::MatchesArgs;
use crate::player::{Player, entrant, play_out, seat_players};
use crate::record::{Progress, Record, RecordJson};

/// Calls `play` with the series that the arguments ask for between the bots with these names.
pub(crate) fn with_series(
    names: &[String],
    args: &MatchesArgs,
    play: impl FnOnce(&Series<'_, Strategy>) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let (rules, externals) = (args.series.table.rules, &args.series.table.externals);
    let entrants: Vec<Entrant<Strategy>> =
        names.iter().map(|name| entrant(name, externals)).collect::<Result<_, _>>()?;
    let points = rules.win_score() as i32;
    play(&Series {
        entrants: &entrants,
        seed: seed_or_fresh(args.series.run.seed),
        length: args.series.games,
        format: format_of(rules, Scale { lowest: 0, highest: points, surprise: points }, 0),
        new_referee: &|_| -> Referee<Strategy> { Box::new(move |fixture| referee(rules, fixture)) },
        run: &args.series.run,
        records: &args.records,
    })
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
