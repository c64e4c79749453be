//! Built-in and external bots behind one set of calls, and the questions that an external one gets.

use battleship_core::protocol::{FleetAnswer, GameResult, Question, ShotAnswer};
use battleship_core::{
    Bot, Cell, Fleet, ForfeitReason, Move, Rules, Seat, SeatedBot, Seed, Session, Strategy, View,
};
use parlour_arena::{Blunder, BotError, Ending, Fault, FaultKind, Program, Roster};
use parlour_cli::ExternalArgs;

pub(crate) type Contestant = parlour_arena::Contestant<Strategy>;

pub(crate) const REPEATED_SHOT: Blunder =
    Blunder { key: "repeated_shots", label: "shots at a cell that it had tried already" };
pub(crate) const OUT_OF_SHOTS: Blunder =
    Blunder { key: "games_at_limit", label: "games that it had not won by the shot limit" };

/// Whether a bot is shown the enemy's ships when a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EnemyFleet {
    Shown,
    /// The same process may meet it again.
    Secret,
}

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

    pub(crate) fn tell_result(
        &mut self,
        ending: Ending,
        view: &View<'_>,
        enemy_fleet: Option<&Fleet>,
    ) -> Result<(), BotError> {
        let Self::External(program) = self else { return Ok(()) };
        if view.shots().len() >= view.rules().shot_limit() && view.score() < view.win_score() {
            program.blundered(OUT_OF_SHOTS);
        }
        program.tell_result(ending, || GameResult::new(view, enemy_fleet))
    }

    /// The same for the bot in `seat`, if the session is over.
    pub(crate) fn tell_outcome(
        &mut self,
        session: &Session,
        seat: Seat,
        enemy_fleet: EnemyFleet,
    ) -> Result<(), BotError> {
        let Some(outcome) = session.outcome() else { return Ok(()) };
        let game = session.game().filter(|_| enemy_fleet == EnemyFleet::Shown);
        let fleet = game.map(|game| game.fleet(seat.other()));
        self.tell_result(ending(outcome.winner(), seat), &session.view(seat), fleet)
    }
}

fn ask_for_shot(program: &mut Program, view: &View<'_>) -> Result<Cell, BotError> {
    let answer: ShotAnswer = program.ask(&Question::aim(view))?;
    let cell = answer.cell(view.rules()).map_err(|error| program.illegal(error))?;
    if view.reply_at(cell).is_some() || view.aimed().any(|aimed| aimed == cell) {
        program.blundered(REPEATED_SHOT);
    }
    Ok(cell)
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
