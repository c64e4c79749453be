//! Built-in and external bots behind one set of calls, and the questions that an external one gets.

use battleship_core::protocol::{FleetAnswer, Position, Question, ShotAnswer};
use battleship_core::{
    Bot, Cell, Fleet, ForfeitReason, Move, Rules, Seat, SeatedBot, Seed, Session, Strategy, View,
};
use parlour_arena::{BotError, Ending, Fault, FaultKind, Program, Roster};
use parlour_cli::ExternalArgs;

pub(crate) type Contestant = parlour_arena::Contestant<Strategy>;

pub(crate) fn roster(externals: &ExternalArgs) -> anyhow::Result<Roster<'_, Strategy>> {
    externals.roster(Roster::new(Strategy::ALL, Strategy::from_name))
}

/// A contestant in one game.
#[derive(Debug)]
pub(crate) enum AnyBot<'a> {
    BuiltIn(Box<SeatedBot>),
    External(&'a mut Program),
}

impl<'a> AnyBot<'a> {
    /// `seed` is the seat's own.
    pub(crate) fn new(contestant: &'a mut Contestant, seed: Seed) -> Self {
        match contestant {
            Contestant::BuiltIn(strategy) => {
                Self::BuiltIn(Box::new(SeatedBot::new(*strategy, seed)))
            }
            Contestant::External(program) => Self::External(program),
        }
    }

    pub(crate) fn place(&mut self, rules: Rules) -> Result<Fleet, BotError> {
        match self {
            Self::BuiltIn(bot) => Ok(bot.place(rules)),
            Self::External(program) => {
                let answer: FleetAnswer = program.ask(&Question::place(rules))?;
                answer.fleet(rules).map_err(|error| program.illegal(error))
            }
        }
    }

    #[inline]
    pub(crate) fn aim(&mut self, view: &View<'_>) -> Result<Cell, BotError> {
        match self {
            Self::BuiltIn(bot) => Ok(bot.aim(view)),
            Self::External(program) => ask_for_shot(program, view),
        }
    }

    /// The move that a session waits for from `seat`.
    pub(crate) fn next_move(&mut self, session: &Session, seat: Seat) -> Result<Move, BotError> {
        if session.is_placing(seat) {
            self.place(session.rules()).map(Move::PlaceFleet)
        } else {
            self.aim(&session.view(seat)).map(Move::Shoot)
        }
    }

    pub(crate) fn tell_result(&mut self, ending: Ending, view: &View<'_>) -> Result<(), BotError> {
        let Self::External(program) = self else { return Ok(()) };
        program.tell_result(ending, || Position::from(view))
    }

    /// The same for the bot in `seat`, if the session is over.
    pub(crate) fn tell_outcome(&mut self, session: &Session, seat: Seat) -> Result<(), BotError> {
        let Some(outcome) = session.outcome() else { return Ok(()) };
        self.tell_result(ending(outcome.winner(), seat), &session.view(seat))
    }
}

fn ask_for_shot(program: &mut Program, view: &View<'_>) -> Result<Cell, BotError> {
    let answer: ShotAnswer = program.ask(&Question::aim(view))?;
    answer.cell(view.rules()).map_err(|error| program.illegal(error))
}

pub(crate) fn ending(winner: Option<Seat>, seat: Seat) -> Ending {
    match winner {
        None => Ending::Draw,
        Some(winner) if winner == seat => Ending::Win,
        Some(_) => Ending::Loss,
    }
}

/// What a bot's fault is in a session.
pub(crate) fn forfeit(fault: &Fault) -> Move {
    Move::Forfeit(match fault.kind() {
        FaultKind::Timeout => ForfeitReason::Timeout,
        FaultKind::Crash => ForfeitReason::Crash,
        FaultKind::Malformed => ForfeitReason::Malformed,
        FaultKind::Illegal => ForfeitReason::Illegal,
    })
}
