//! Whom a person plays.

use battleship_core::{Move, Player, Seat, Session, Strategy};
use parlour_arena::{Background, BotError, Entrant, Log};
use parlour_cli::dismiss;
use parlour_text::{fitted, harmless};

use crate::bots::{AnyBot, EnemyFleet};

/// What the menu and `--against` call a second person.
pub(crate) const HUMAN: &str = "human";
/// The seats of a game against a bot.
pub(super) const PERSON: Seat = Seat::First;
pub(super) const BOT: Seat = Seat::Second;
const LONGEST_NAME: usize = 14;

/// The players of a game, as the screen calls them.
#[derive(Clone)]
pub(super) enum Seating {
    AgainstBot(String),
    TwoPeople,
}

impl Seating {
    /// Whether two people take turns at the screen.
    pub(super) fn is_shared(&self) -> bool {
        matches!(self, Self::TwoPeople)
    }

    pub(super) fn name(&self, seat: Seat) -> &str {
        match (self, seat) {
            (Self::AgainstBot(_), PERSON) => "you",
            (Self::AgainstBot(name), BOT) => name,
            (Self::TwoPeople, Seat::First) => "Player 1",
            (Self::TwoPeople, Seat::Second) => "Player 2",
        }
    }
}

pub(crate) enum Opponent {
    /// A second person at this terminal.
    Human,
    /// It sits in the session, which plays for it.
    BuiltIn(Strategy),
    /// Its seat waits, and we pass on its moves.
    External { name: String, program: Box<Background<Move>> },
}

impl Opponent {
    pub(crate) fn new(entrant: &Entrant<Strategy>, log: &Log) -> Self {
        match entrant {
            &Entrant::BuiltIn(strategy) => Self::BuiltIn(strategy),
            Entrant::External(spec) => {
                let program = Box::new(Background::new(spec.clone(), log));
                Self::External { name: entrant.name(), program }
            }
        }
    }

    pub(super) fn name(&self) -> &str {
        match self {
            Self::Human => HUMAN,
            Self::BuiltIn(strategy) => strategy.name(),
            Self::External { name, .. } => name,
        }
    }

    pub(super) fn seating(&self) -> Seating {
        if let Self::Human = self {
            return Seating::TwoPeople;
        }
        Seating::AgainstBot(fitted(&harmless(self.name()), LONGEST_NAME).trim_end().to_owned())
    }

    pub(super) fn player(&self) -> Player {
        match self {
            &Self::BuiltIn(strategy) => Player::Bot(strategy),
            Self::Human | Self::External { .. } => Player::Waiting,
        }
    }

    fn external(&mut self) -> Option<&mut Background<Move>> {
        let Self::External { program, .. } = self else { return None };
        Some(program)
    }

    pub(super) fn begin_game(&mut self, number: u64) {
        if let Some(program) = self.external().and_then(Background::program) {
            program.begin_game(number);
        }
    }

    /// Asks a program for the move that the session waits for, and gives it once it has come.
    pub(super) fn poll(&mut self, session: &Session) -> Result<Option<Move>, BotError> {
        let Some(program) = self.external() else { return Ok(None) };
        if session.is_placing(BOT) || session.waiting_for() == Some(BOT) {
            let session = session.clone();
            program.ask(move |program| AnyBot::External(program).next_move(&session, BOT))?;
        }
        program.answer()
    }

    pub(super) fn tell_outcome(
        &mut self,
        session: &Session,
        fleet: EnemyFleet,
    ) -> Result<(), BotError> {
        let Some(program) = self.external().and_then(Background::program) else { return Ok(()) };
        AnyBot::External(program).tell_outcome(session, BOT, fleet)
    }

    /// Lets the programs end, and stops any that is still thinking.
    pub(super) fn dismiss_all(opponents: &mut [Self]) -> Result<(), BotError> {
        dismiss(opponents.iter_mut().filter_map(|opponent| opponent.external()?.call_off()))
    }
}
