//! Who sits at the table: from a name to something that moves.

use parlour_arena::{ExternalArgs, Fault, Program};
use parlour_command::BadUsage;
use parlour_files::Diagnostic;
use sheriff_core::{Bot, Game, IllegalMove, Outcome, Seat, Strategy};

use crate::external;

pub(crate) type Roster<'a> = parlour_arena::Roster<'a, Strategy>;
pub(crate) type Entrant = parlour_arena::Entrant<Strategy>;

pub(crate) fn roster(externals: &ExternalArgs) -> Result<Roster<'_>, BadUsage> {
    Roster::new(externals, Strategy::ALL, Strategy::from_name)
}

pub(crate) fn names(entrants: &[Entrant]) -> Vec<String> {
    entrants.iter().map(Entrant::name).collect()
}

/// Why a game did not reach its end.
#[derive(Debug)]
pub(crate) enum Interruption {
    Fault(Seat, Fault),
    /// Built-in strategies keep the rules, so this is a deck that ran out.
    Refused(IllegalMove),
}

/// The players of one table, in seat order.
#[derive(Debug)]
pub(crate) enum Lineup {
    /// Kept apart so that the engine's own loop can play them.
    BuiltIn(Vec<Strategy>),
    Mixed(Vec<Player>),
}

#[derive(Debug)]
pub(crate) enum Player {
    BuiltIn(Strategy),
    External(Program),
}

impl Lineup {
    pub(crate) fn new(entrants: &[Entrant]) -> Self {
        let built_in = |entrant: &Entrant| match *entrant {
            Entrant::BuiltIn(strategy) => Some(strategy),
            Entrant::External(_) => None,
        };
        let start = |entrant: &Entrant| match entrant {
            Entrant::BuiltIn(strategy) => Player::BuiltIn(*strategy),
            Entrant::External(spec) => Player::External(Program::new(spec.clone())),
        };
        match entrants.iter().map(built_in).collect() {
            Some(strategies) => Self::BuiltIn(strategies),
            None => Self::Mixed(entrants.iter().map(start).collect()),
        }
    }

    /// Moves everyone as [`Game::rotate`] moves their names.
    pub(crate) fn rotate(&mut self) {
        match self {
            Self::BuiltIn(strategies) => strategies.rotate_left(1),
            Self::Mixed(players) => players.rotate_left(1),
        }
    }

    /// As [`play`](Self::play), for a caller who will not look at the turns.
    #[inline]
    pub(crate) fn outcome(&mut self, game: &mut Game) -> Result<Outcome, Interruption> {
        match self {
            Self::BuiltIn(strategies) => game.preview(strategies).map_err(Interruption::Refused),
            Self::Mixed(_) => self.play(game),
        }
    }

    pub(crate) fn play(&mut self, game: &mut Game) -> Result<Outcome, Interruption> {
        match self {
            Self::BuiltIn(strategies) => game.run(strategies).map_err(Interruption::Refused),
            Self::Mixed(players) => loop {
                match (game.to_move(), game.outcome()) {
                    (Some(seat), _) => players[seat.index()].make_move(seat, game)?,
                    (None, outcome) => {
                        return outcome.ok_or(Interruption::Refused(IllegalMove::GameOver));
                    }
                }
            },
        }
    }
}

impl Player {
    fn make_move(&mut self, seat: Seat, game: &mut Game) -> Result<(), Interruption> {
        let action = match self {
            Self::BuiltIn(strategy) => strategy.act(&game.view(seat)),
            Self::External(program) => external::ask(program, &game.view(seat))
                .map_err(|fault| Interruption::Fault(seat, fault))?,
        };
        match (game.play(action), self) {
            (Ok(_), _) => Ok(()),
            (Err(refusal @ IllegalMove::DeckRunsOut(_)), _) | (Err(refusal), Self::BuiltIn(_)) => {
                Err(Interruption::Refused(refusal))
            }
            (Err(refusal), Self::External(program)) => {
                Err(Interruption::Fault(seat, program.illegal(refusal)))
            }
        }
    }
}

impl Interruption {
    /// The error that ends a single game, whose deck came from `file`.
    pub(crate) fn into_error(self, file: &str) -> anyhow::Error {
        match self {
            Self::Fault(_, fault) => fault.into(),
            Self::Refused(refusal) => {
                Diagnostic::about(file, refusal).help("add cards to the deck").into()
            }
        }
    }
}
