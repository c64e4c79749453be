//! Who sits at the table: from a name to something that moves.

use parlour_arena::{BotError, Forfeit, Log, Scoresheet};
use parlour_cli::dismiss_after;
use parlour_text::Diagnostic;
use sheriff_core::{Bot, Game, IllegalMove, Outcome, Seat, Seed, Strategy};

use crate::external;

pub(crate) type Roster<'a> = parlour_arena::Roster<'a, Strategy>;
pub(crate) type Entrant = parlour_arena::Entrant<Strategy>;
pub(crate) type Contestant = parlour_arena::Contestant<Strategy>;

/// The secret of the built-in bots in a single game, unless the user gives one.
pub(crate) const USUAL_SECRET: Seed = Seed::new(0);

pub(crate) fn built_in() -> Roster<'static> {
    Roster::new(Strategy::ALL, Strategy::from_name)
}

pub(crate) fn names(entrants: &[Entrant]) -> Vec<String> {
    entrants.iter().map(Entrant::name).collect()
}

/// Why a game did not reach its end.
#[derive(Debug)]
pub(crate) enum Interruption {
    Bot(BotError),
    /// Built-in strategies keep the rules, so this is a deck that ran out.
    Refused(IllegalMove),
}

/// Plays one game, numbered from 1 for the log, in which each program gets a process of its own.
pub(crate) fn play_single(
    game: &mut Game,
    entrants: &[Entrant],
    secret: Seed,
    log: &Log,
    number: u64,
) -> Result<Outcome, Interruption> {
    let mut contestants: Vec<Contestant> =
        entrants.iter().map(|entrant| entrant.contestant(log)).collect();
    contestants
        .iter_mut()
        .filter_map(Contestant::program)
        .for_each(|program| program.begin_game(number));
    dismiss_after(play_and_tell(game, &mut contestants, secret), &mut contestants)
}

fn play_and_tell(
    game: &mut Game,
    contestants: &mut [Contestant],
    secret: Seed,
) -> Result<Outcome, Interruption> {
    while let Some(seat) = game.to_move() {
        make_move(game, seat, &mut contestants[seat.index()], secret)?;
    }
    let outcome = game.outcome().expect("nobody is to move");
    tell_result(game, &outcome, &scoresheet(&outcome, Vec::new()), contestants)
        .map_err(Interruption::Bot)?;
    Ok(outcome)
}

pub(crate) fn make_move(
    game: &mut Game,
    seat: Seat,
    contestant: &mut Contestant,
    secret: Seed,
) -> Result<(), Interruption> {
    let action = match contestant {
        Contestant::BuiltIn(strategy) => strategy.bot(secret).act(&game.view(seat)),
        Contestant::External(program) => {
            external::ask(program, &game.view(seat)).map_err(Interruption::Bot)?
        }
    };
    match (game.play(action), contestant) {
        (Ok(_), _) => Ok(()),
        (Err(refusal @ IllegalMove::DeckRunsOut(_)), _)
        | (Err(refusal), Contestant::BuiltIn(_)) => Err(Interruption::Refused(refusal)),
        (Err(refusal), Contestant::External(program)) => {
            Err(Interruption::Bot(program.illegal(refusal)))
        }
    }
}

#[inline(always)]
pub(crate) fn scoresheet(outcome: &Outcome, forfeits: Vec<Forfeit>) -> Scoresheet {
    Scoresheet::new(outcome.scores().iter().map(|score| score.get()), forfeits)
}

pub(crate) fn tell_result(
    game: &Game,
    outcome: &Outcome,
    sheet: &Scoresheet,
    contestants: &mut [Contestant],
) -> Result<(), BotError> {
    for (seat, contestant) in game.seats().zip(contestants) {
        if let Some(program) = contestant.program() {
            external::tell_result(program, sheet.ending(seat.index()), outcome, &game.view(seat))?;
        }
    }
    Ok(())
}

impl From<BotError> for Interruption {
    fn from(error: BotError) -> Self {
        Self::Bot(error)
    }
}

impl Interruption {
    /// The error that ends a single game, whose deck came from `file`.
    pub(crate) fn into_error(self, file: &str) -> anyhow::Error {
        match self {
            Self::Bot(error) => error.into(),
            Self::Refused(refusal) => {
                Diagnostic::about(file, refusal).help("add cards to the deck").into()
            }
        }
    }
}
