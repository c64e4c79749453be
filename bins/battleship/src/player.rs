//! Who plays: from a name to something that places and shoots.

use battleship_core::{Action, Bot, BuiltIn, Cell, Fleet, Game, Rules, Seat, Seed, Strategy, View};
use parlour_arena::{Entrant, ExternalArgs, Fault, Program, Roster};

use crate::external;

/// The streams of a player's seed. Apart, so that a fleet from a file leaves the shots as they were.
const PLACING: u64 = 0;
const AIMING: u64 = 1;

pub(crate) fn entrant(name: &str, externals: &ExternalArgs) -> anyhow::Result<Entrant<Strategy>> {
    Roster::new(externals, Strategy::ALL, Strategy::from_name)?.named(name)
}

/// The seed of one seat in a game.
pub(crate) fn seat_seed(game: Seed, seat: Seat) -> Seed {
    game.derive(seat.index() as u64)
}

#[derive(Debug)]
pub(crate) enum Player {
    BuiltIn { strategy: Strategy, seed: Seed, shooter: Box<BuiltIn> },
    External(Box<Program>),
}

impl Player {
    pub(crate) fn new(entrant: &Entrant<Strategy>, seed: Seed) -> Self {
        match *entrant {
            Entrant::BuiltIn(strategy) => Self::BuiltIn {
                strategy,
                seed,
                shooter: Box::new(strategy.bot(seed.derive(AIMING))),
            },
            Entrant::External(ref spec) => Self::External(Box::new(Program::new(spec.clone()))),
        }
    }

    /// Gets ready for another game. A program keeps running.
    pub(crate) fn reseed(&mut self, seed: Seed) {
        if let Self::BuiltIn { strategy, .. } = *self {
            *self = Self::new(&Entrant::BuiltIn(strategy), seed);
        }
    }

    pub(crate) fn place(&mut self, rules: Rules) -> Result<Fleet, Fault> {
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
    ) -> Result<Fleet, Fault> {
        given.map_or_else(|| self.place(rules), Ok)
    }

    pub(crate) fn aim(&mut self, view: &View<'_>) -> Result<Cell, Fault> {
        match self {
            Self::BuiltIn { shooter, .. } => Ok(shooter.aim(view)),
            Self::External(program) => external::aim(program, view),
        }
    }
}

/// Plays to the end or to a fault, after which the bot at fault is still to move.
pub(crate) fn play_out(
    game: &mut Game,
    mut aim: impl FnMut(Seat, &View<'_>) -> Result<Cell, Fault>,
) -> Result<(), Fault> {
    while let Some(seat) = game.to_move() {
        let cell = aim(seat, &game.view(seat))?;
        game.play(Action::Shoot(cell)).expect("any shot is legal while a seat is to move");
    }
    Ok(())
}
