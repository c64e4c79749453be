//! `tournament` and `league`. Battleship's part in either is to referee one game.

use std::io::Write;

use battleship_core::{Player, Rules, Seat, Session, Strategy};
use parlour_arena::{
    BotError, Fixture, Forfeit, Format, Referee, Rotation, Scale, Scoresheet, Series,
};
use parlour_cli::{Contest, seed_or_fresh};

use crate::bots::{AnyBot, Contestant, EnemyFleet, forfeit, roster};
use crate::cli::{LeagueArgs, SeriesArgs, TournamentArgs};

pub(crate) fn tournament(args: &TournamentArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let names = [args.first.clone(), args.second.clone()];
    play_series(&names, Contest::Tournament(&args.sprt), &args.series, out)
}

pub(crate) fn league(args: &LeagueArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let league = Contest::League { opponents: args.against.len(), sprt: &args.sprt };
    play_series(&[&args.bots[..], &args.against].concat(), league, &args.series, out)
}

fn play_series(
    names: &[String],
    contest: Contest<'_>,
    args: &SeriesArgs,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let rules = args.table.rules.get()?;
    let entrants = roster(&args.table.externals)?.all_named(names)?;
    // A whole salvo lands, so it can take a score past the winning one.
    let points = if rules.has_salvoes() { rules.fleet_cells() } else { rules.win_score() } as i32;
    let series = Series {
        entrants: &entrants,
        seed: seed_or_fresh(args.run.seed),
        length: args.games,
        format: format_of(rules, Scale { lowest: 0, highest: points, surprise: points }, 0),
        new_referee: &|_| -> Referee<Strategy> { Box::new(move |fixture| referee(rules, fixture)) },
        threads: args.run.threads,
    };
    args.run.contest(&series, contest, &args.records, out)
}

pub(crate) fn format_of(rules: Rules, scores: Scale, forfeit_score: i32) -> Format {
    Format {
        title: format!(
            "{} rules{}{}",
            rules.name(),
            if rules.is_preset() { "" } else { " with" },
            rules.options()
        ),
        keys: vec![("rules", serde_json::json!(rules))],
        rotation: Rotation::BetweenDeals,
        scores,
        forfeit_score,
    }
}

fn referee(rules: Rules, fixture: Fixture<'_, Strategy>) -> Result<Scoresheet, BotError> {
    let Fixture { seed, contestants, records, .. } = fixture;
    let players = Seat::ALL.map(|seat| match contestants[seat.index()] {
        Contestant::BuiltIn(strategy) => Player::Bot(strategy),
        Contestant::External(_) => Player::Waiting,
    });
    let mut session = Session::new(rules, players, seed);
    let mut forfeits = Vec::new();
    while let Some(seat) = session.waiting_for() {
        let mut bot = AnyBot::new(&mut contestants[seat.index()], seat.seed(seed));
        let next = bot.next_move(&session, seat).or_else(|error| {
            let fault = error.into_fault()?;
            let next = forfeit(&fault);
            forfeits.push(Forfeit { seat: seat.index(), fault });
            Ok::<_, BotError>(next)
        })?;
        session.play(next).map_err(anyhow::Error::from)?;
    }

    if records.are_kept() {
        for seat in Seat::ALL {
            session.set_name(seat, contestants[seat.index()].name());
        }
        records.keep(&session.record());
    }
    for (seat, contestant) in Seat::ALL.into_iter().zip(contestants) {
        if let Some(program) = contestant.program() {
            AnyBot::External(program).tell_outcome(&session, seat, EnemyFleet::Shown)?;
        }
    }

    let scores = Seat::ALL.map(|seat| session.score(seat) as i32);
    Ok(match session.outcome().and_then(|outcome| outcome.winner()) {
        None => Scoresheet::drawn(scores),
        Some(_) if forfeits.is_empty() => Scoresheet::new(scores, forfeits),
        // Unopposed, the other player gets the points that it was kept from scoring.
        Some(_) => Scoresheet::new([session.win_score() as i32; 2], forfeits),
    })
}
