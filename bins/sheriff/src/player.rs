//! Who sits at the table: from a name to something that moves.

use parlour_arena::{BotError, Forfeit, Log, Program, Scoresheet};
use parlour_cli::dismiss_after;
use parlour_text::Diagnostic;
use sheriff_core::{
    Action, Bot, Game, GameResult, IllegalMove, InspectAnswer, Outcome, PackAnswer, Question, Seat,
    Seed, Strategy, View,
};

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
pub(crate) enum GameError {
    Bot(BotError),
    /// Built-in strategies keep the rules, so this is a deck that ran out.
    Refused(IllegalMove),
}

/// Plays one game, numbered from 1, in which each program gets a process of its own.
pub(crate) fn play_single(
    game: &mut Game,
    entrants: &[Entrant],
    secret: Seed,
    log: &Log,
    number: u64,
) -> Result<Outcome, GameError> {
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
) -> Result<Outcome, GameError> {
    while let Some(seat) = game.to_move() {
        make_move(game, seat, &mut contestants[seat.index()], secret)?;
    }
    let outcome = game.outcome().expect("nobody is to move");
    tell_results(game, &scoresheet(&outcome, Vec::new()), contestants)?;
    Ok(outcome)
}

pub(crate) fn make_move(
    game: &mut Game,
    seat: Seat,
    contestant: &mut Contestant,
    secret: Seed,
) -> Result<(), GameError> {
    let action = match contestant {
        Contestant::BuiltIn(strategy) => strategy.bot(secret).act(&game.view(seat)),
        Contestant::External(program) => ask(program, &game.view(seat))?,
    };
    match (game.play(action), contestant) {
        (Ok(_), _) => Ok(()),
        (Err(refusal @ IllegalMove::DeckRunsOut(_)), _)
        | (Err(refusal), Contestant::BuiltIn(_)) => Err(GameError::Refused(refusal)),
        (Err(refusal), Contestant::External(program)) => {
            Err(GameError::Bot(program.illegal(refusal)))
        }
    }
}

/// The move of an external bot whose turn it is. The referee has yet to check it.
pub(crate) fn ask(program: &mut Program, view: &View<'_>) -> Result<Action, BotError> {
    let question = Question::new(view);
    match view.offers().next() {
        Some(offer) => {
            let answer: InspectAnswer = program.ask(&question)?;
            Ok(Action::Judge(offer.merchant(), answer.verdict()))
        }
        None => {
            let answer: PackAnswer = program.ask(&question)?;
            answer.bag(view.edition()).map(Action::Pack).map_err(|cause| program.illegal(cause))
        }
    }
}

#[inline(always)]
pub(crate) fn scoresheet(outcome: &Outcome, forfeits: Vec<Forfeit>) -> Scoresheet {
    Scoresheet::new(outcome.scores().iter().map(|score| score.get()), forfeits)
}

/// `view` is the program's own, of the finished game.
pub(crate) fn tell_result(
    program: &mut Program,
    sheet: &Scoresheet,
    view: &View<'_>,
) -> Result<(), BotError> {
    program.tell_result(sheet.ending(view.seat().index()), || GameResult::new(view))
}

pub(crate) fn tell_results(
    game: &Game,
    sheet: &Scoresheet,
    contestants: &mut [Contestant],
) -> Result<(), BotError> {
    for (seat, contestant) in game.seats().zip(contestants) {
        if let Some(program) = contestant.program() {
            tell_result(program, sheet, &game.view(seat))?;
        }
    }
    Ok(())
}

impl From<BotError> for GameError {
    fn from(error: BotError) -> Self {
        Self::Bot(error)
    }
}

impl GameError {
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
