//! Sheriff's part in a tournament or a league: the game of one table.

use std::io::Write;

use parlour_arena::{
    BotError, FaultKind, Fixture, Forfeit, Format, Referee, Rotation, Scale, Scoresheet, Series,
};
use parlour_cli::{Contest, seed_or_fresh};
use sheriff_core::{Bot, ForfeitReason, Game, Outcome, Seed, StandIn, Strategy};

use crate::cli::{LeagueArgs, SeriesArgs, TableArgs, TournamentArgs};
use crate::player::{Contestant, GameError, make_move, scoresheet, tell_results};

/// A title that changes hands moves a margin by about this much.
const SURPRISE: i32 = 30;

pub(crate) fn tournament(args: &TournamentArgs, out: &mut impl Write) -> anyhow::Result<()> {
    play(&args.players.names, Contest::Tournament(&args.sprt), &args.table, &args.series, out)
}

pub(crate) fn league(args: &LeagueArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let league = Contest::League { opponents: args.against.len(), sprt: &args.sprt };
    play(&[&args.bots[..], &args.against].concat(), league, &args.table, &args.series, out)
}

fn play(
    names: &[String],
    contest: Contest<'_>,
    table: &TableArgs,
    args: &SeriesArgs,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let entrants = &table.entrants(names)?;
    let seats = if matches!(contest, Contest::League { .. }) { 2 } else { entrants.len() };
    let model = table.game(&vec![String::new(); seats], Seed::new(0))?;
    let new_referee = |names: &[String]| -> Referee<Strategy> {
        let game = table.game(names, Seed::new(0)).expect("only the names differ from the model's");
        let mut table = Table { game, rotation: 0, is_previewed: None };
        Box::new(move |fixture| table.play(fixture))
    };
    let series = Series {
        entrants,
        seed: seed_or_fresh(args.run.seed),
        length: args.deals,
        format: format_of(&model),
        new_referee: &new_referee,
        threads: args.run.threads,
    };
    args.run.contest(&series, contest, &args.records, out)
}

fn format_of(game: &Game) -> Format {
    let (edition, rounds, limits) = (game.edition(), game.rounds(), game.score_limits());
    let scores =
        Scale { lowest: limits.start().get(), highest: limits.end().get(), surprise: SURPRISE };
    Format {
        title: format!("{edition} edition, {}", parlour_text::counted(rounds, "round")),
        keys: vec![("edition", edition.year().into()), ("rounds", rounds.into())],
        rotation: Rotation::WithinDeal,
        scores,
        forfeit_score: scores.lowest,
    }
}

/// It keeps its memory from game to game, and its shuffled deck for the games of a deal.
struct Table {
    game: Game,
    /// How many games of this deal have been played move by move.
    rotation: u64,
    /// Whether its games are previewed. The first decides for all, since only the seats change.
    is_previewed: Option<bool>,
}

impl Table {
    fn play(&mut self, fixture: Fixture<'_, Strategy>) -> Result<Scoresheet, BotError> {
        if fixture.is_new_deal {
            self.game.redeal(fixture.seed);
            self.rotation = 0;
        }
        // A preview keeps no turns, and has no secret to give a bot that searches.
        let can_preview = |strategies: &[Strategy]| {
            !fixture.records.are_kept() && strategies.iter().all(|strategy| strategy.is_scripted())
        };
        match fixture.strategies {
            // It leaves the game at its start and reads no names, so there is nothing to rotate.
            Some(strategies)
                if *self.is_previewed.get_or_insert_with(|| can_preview(strategies)) =>
            {
                let outcome = self.game.preview(strategies).map_err(anyhow::Error::from)?;
                Ok(scoresheet(&outcome, Vec::new()))
            }
            _ => self.play_move_by_move(fixture),
        }
    }

    #[inline(never)]
    fn play_move_by_move(
        &mut self,
        fixture: Fixture<'_, Strategy>,
    ) -> Result<Scoresheet, BotError> {
        let secret = fixture.seed.derive(self.rotation);
        let (outcome, forfeits, recorded) = self.play_to_the_end(fixture.contestants, secret)?;
        if fixture.records.are_kept() {
            let record = self.game.record().expect("the game is over");
            fixture.records.keep(&record.with_forfeits(recorded));
        }
        let sheet = scoresheet(&outcome, forfeits);
        tell_results(&self.game, &sheet, fixture.contestants)?;
        self.game.rotate();
        self.rotation += 1;
        Ok(sheet)
    }

    /// A stand-in takes over from a bot that fails, so that the others' race is run to its end.
    fn play_to_the_end(
        &mut self,
        contestants: &mut [Contestant],
        secret: Seed,
    ) -> Result<(Outcome, Vec<Forfeit>, Vec<sheriff_core::Forfeit>), BotError> {
        let (mut forfeits, mut recorded) = (Vec::<Forfeit>::new(), Vec::new());
        while let Some(seat) = self.game.to_move() {
            if forfeits.iter().any(|forfeit| forfeit.seat == seat.index()) {
                let action = StandIn.act(&self.game.view(seat));
                self.game.play(action).map_err(anyhow::Error::from)?;
                continue;
            }
            match make_move(&mut self.game, seat, &mut contestants[seat.index()], secret) {
                Ok(()) => {}
                Err(GameError::Bot(error)) => {
                    let fault = error.into_fault()?;
                    recorded.push(sheriff_core::Forfeit {
                        seat,
                        reason: reason_for(fault.kind()),
                        after_turns: self.game.turns().len(),
                    });
                    forfeits.push(Forfeit { seat: seat.index(), fault });
                }
                Err(GameError::Refused(refusal)) => {
                    return Err(anyhow::Error::from(refusal).into());
                }
            }
        }
        Ok((self.game.outcome().expect("nobody is to move"), forfeits, recorded))
    }
}

fn reason_for(fault: FaultKind) -> ForfeitReason {
    match fault {
        FaultKind::Timeout => ForfeitReason::Timeout,
        FaultKind::Crash => ForfeitReason::Crash,
        FaultKind::Malformed => ForfeitReason::Malformed,
        FaultKind::Illegal => ForfeitReason::Illegal,
    }
}
