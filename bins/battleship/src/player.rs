//! Who plays: from a name to something that places and shoots.

use battleship_core::{
    Action, Bot, BuiltIn, Cell, Fleet, Game, Radar, Rules, Seat, Seed, Strategy,
};
use parlour_arena::{BotError, Ending, Program, Roster};
use parlour_cli::ExternalArgs;

use crate::external::{self, Position};
use crate::record::Record;

pub(crate) type Contestant = parlour_arena::Contestant<Strategy>;

/// The streams of a player's seed. Apart, so that a fleet from a file leaves the shots as they were.
const PLACING: u64 = 0;
const AIMING: u64 = 1;

pub(crate) fn roster(externals: &ExternalArgs) -> anyhow::Result<Roster<'_, Strategy>> {
    externals.roster(Roster::new(Strategy::ALL, Strategy::from_name))
}

/// The seed of one seat in a game.
pub(crate) fn seat_seed(game: Seed, seat: Seat) -> Seed {
    game.derive(seat.index() as u64)
}

/// The players of a game with this seed, given its two contestants in seat order.
pub(crate) fn seat_players(contestants: &mut [Contestant], game: Seed) -> [Player<'_>; 2] {
    let [first, second] = contestants else { unreachable!("a game has two seats") };
    [(first, Seat::First), (second, Seat::Second)]
        .map(|(contestant, seat)| Player::new(contestant, seat_seed(game, seat)))
}

/// A contestant in one game.
#[derive(Debug)]
pub(crate) enum Player<'a> {
    BuiltIn { strategy: Strategy, seed: Seed, shooter: Box<BuiltIn> },
    External(&'a mut Program),
}

impl<'a> Player<'a> {
    pub(crate) fn new(contestant: &'a mut Contestant, seed: Seed) -> Self {
        match contestant {
            Contestant::BuiltIn(strategy) => Self::built_in(*strategy, seed),
            Contestant::External(program) => Self::External(program),
        }
    }

    pub(crate) fn built_in(strategy: Strategy, seed: Seed) -> Self {
        Self::BuiltIn { strategy, seed, shooter: Box::new(strategy.bot(seed.derive(AIMING))) }
    }

    pub(crate) fn place(&mut self, rules: Rules) -> Result<Fleet, BotError> {
        match self {
            Self::BuiltIn { strategy, seed, .. } => {
                Ok(strategy.bot(seed.derive(PLACING)).place(rules))
            }
            Self::External(program) => external::place(program, rules),
        }
    }

    /// The fleet from a file if there is one, or else its own.
    pub(crate) fn place_unless(
        &mut self,
        given: Option<Fleet>,
        rules: Rules,
    ) -> Result<Fleet, BotError> {
        given.map_or_else(|| self.place(rules), Ok)
    }

    #[inline]
    pub(crate) fn aim(&mut self, position: Position<'_>) -> Result<Cell, BotError> {
        match self {
            Self::BuiltIn { shooter, .. } => Ok(shooter.aim(position.view)),
            Self::External(program) => external::aim(program, position),
        }
    }

    pub(crate) fn tell_result(
        &mut self,
        ending: Ending,
        position: Position<'_>,
    ) -> Result<(), BotError> {
        match self {
            Self::BuiltIn { .. } => Ok(()),
            Self::External(program) => external::tell_result(program, ending, position),
        }
    }

    /// The same for the player in `seat` of a match that has ended.
    pub(crate) fn tell_match(&mut self, record: &Record, seat: Seat) -> Result<(), BotError> {
        let ending = ending(record.winner(), seat);
        match record.game() {
            Some(game) => self.tell_result(ending, Position::from(&game.view(seat))),
            None => self.tell_result(ending, Position::from(&Radar::new(record.rules()).view())),
        }
    }
}

pub(crate) fn ending(winner: Option<Seat>, seat: Seat) -> Ending {
    match winner {
        None => Ending::Draw,
        Some(winner) if winner == seat => Ending::Win,
        Some(_) => Ending::Loss,
    }
}

/// Plays to the end or to an error, after which the bot that met it is still to move.
pub(crate) fn play_out(
    game: &mut Game,
    mut aim: impl FnMut(Seat, Position<'_>) -> Result<Cell, BotError>,
) -> Result<(), BotError> {
    while let Some(seat) = game.to_move() {
        let cell = aim(seat, Position::from(&game.view(seat)))?;
        game.play(Action::Shoot(cell)).expect("any shot is legal while a seat is to move");
    }
    Ok(())
}
