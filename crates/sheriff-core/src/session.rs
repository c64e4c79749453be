//! A game with its bots, advanced by calls.

use alloc::vec::Vec;

use crate::{
    Action, Bot, BuiltIn, Game, IllegalMove, Observation, Outcome, Record, Report, Seat, Seed,
    Setup, SetupError, Strategy, Turn, View,
};

// The seeds that are derived from a session's own.
const NEXT_GAME: u64 = 0;
const BOTS: u64 = 1;
const TIPS: u64 = 2;

/// Who fills a seat of a [`Session`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Player {
    /// A built-in strategy, which the session plays itself.
    Bot(Strategy),
    /// A person or another program. The session waits for this seat's moves.
    Caller,
}

/// Something that happened in a [`Session`]. Every seat may be told of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The merchant in this seat handed over a bag.
    Packed(Seat),
    /// The sheriff settled a bag. [`Session::view_before`] and [`Session::view_after`] show the
    /// table on either side of it.
    Settled(Turn),
    /// The sheriff changed, and the merchants have their new cards.
    NewSheriff {
        /// The round, counted from 1.
        round: usize,
        /// Who is sheriff now.
        sheriff: Seat,
    },
    /// The last bag has been settled.
    GameOver(Outcome),
}

/// Why a [`Session`] cannot begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SessionError {
    /// The set-up makes no game.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// There is not one [`Player`] for each name of the set-up.
    #[error("the table has {seats} seats, but the list of who fills them has {players}")]
    Players {
        /// How many names the set-up has.
        seats: usize,
        /// How many players were given.
        players: usize,
    },
    /// A stacked deck ran out among the bots, or a stored session has a move against the rules.
    #[error(transparent)]
    Move(#[from] IllegalMove),
}

/// A game in which some seats are built-in bots, and the others wait for the caller.
///
/// Between calls it is always either over or waiting for a [`Player::Caller`]. With the `serde`
/// feature it can be stored, and goes on afterwards exactly as it would have. The stored form
/// holds the whole deck, so keep it from the players. The [crate's opening page](crate#a-game-against-bots)
/// has an example.
#[derive(Clone, Debug)]
pub struct Session {
    /// Kept for storing, since a seed is much shorter than the deck that it gives.
    #[cfg(feature = "serde")]
    setup: Setup,
    game: Game,
    players: Vec<Player>,
    seed: Seed,
}

impl Session {
    /// Deals, and plays the bots up to the first question. `players` are in seat order.
    ///
    /// The wizard's bluffs and the tips follow from `seed`, which may be the one that shuffles the deck.
    ///
    /// # Errors
    ///
    /// If the set-up makes no game, or has another number of names than there are `players`.
    pub fn new(
        setup: Setup,
        players: impl IntoIterator<Item = Player>,
        seed: Seed,
    ) -> Result<Self, SessionError> {
        Self::resume(setup, players.into_iter().collect(), seed, &[])
    }

    fn resume(
        setup: Setup,
        players: Vec<Player>,
        seed: Seed,
        actions: &[Action],
    ) -> Result<Self, SessionError> {
        let mut session = Self {
            #[cfg(feature = "serde")]
            setup: setup.clone(),
            game: Game::new(setup)?,
            players,
            seed,
        };
        let (seats, players) = (session.game.players().len(), session.players.len());
        if seats != players {
            return Err(SessionError::Players { seats, players });
        }
        for &action in actions {
            session.game.play(action)?;
        }
        session.play_bots(&mut Vec::new())?;
        Ok(session)
    }

    /// Who fills each seat.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The seat whose move is due, or `None` when the game is over.
    pub fn waiting_for(&self) -> Option<Seat> {
        self.game.to_move()
    }

    /// What a seat may know.
    ///
    /// # Panics
    ///
    /// If nobody sits there.
    pub fn view(&self, seat: Seat) -> View<'_> {
        self.game.view(seat)
    }

    /// Makes the move of the seat that it is [waiting for](Self::waiting_for), and then the bots'
    /// up to the next question. Gives all that happened, in order.
    ///
    /// # Errors
    ///
    /// If the move breaks a rule, or a stacked deck runs out before the next question. The session
    /// is then unchanged.
    pub fn play(&mut self, action: Action) -> Result<Vec<Event>, IllegalMove> {
        let mut events = Vec::new();
        self.make_move(action, &mut events)?;
        if let Err(refusal) = self.play_bots(&mut events) {
            self.take_back(&events);
            return Err(refusal);
        }
        Ok(events)
    }

    /// The move that the wizard would make for the seat that is due, from that seat's view alone.
    pub fn tip(&self) -> Option<Action> {
        Some(self.adviser().act(&self.view(self.waiting_for()?)))
    }

    /// The wizard that gives the [tips](Self::tip), for asking about a particular bag.
    ///
    /// Its secret is not the bots', so it cannot foresee a wizard at the table.
    pub fn adviser(&self) -> BuiltIn {
        Strategy::Wizard.bot(self.seed.derive(TIPS))
    }

    /// What a seat knew just before this turn's verdict. `None` if the game has had no such turn.
    ///
    /// # Panics
    ///
    /// If nobody sits there.
    pub fn view_before(&self, turn: Turn, seat: Seat) -> Option<Observation> {
        Some(self.game_before(turn)?.view(seat).into())
    }

    /// What a seat knew just after this turn's verdict. `None` if the game has had no such turn.
    ///
    /// # Panics
    ///
    /// If nobody sits there.
    pub fn view_after(&self, turn: Turn, seat: Seat) -> Option<Observation> {
        let mut game = self.game_before(turn)?;
        game.play(Action::Judge(turn.merchant(), turn.verdict())).ok()?;
        Some(game.view(seat).into())
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    /// The record, once the game is over.
    pub fn record(&self) -> Option<Record> {
        self.game.record()
    }

    /// The seed for the next game of a series that began with this session's.
    pub fn next_seed(&self) -> Seed {
        self.seed.derive(NEXT_GAME)
    }

    fn play_bots(&mut self, events: &mut Vec<Event>) -> Result<(), IllegalMove> {
        let secret = self.seed.derive(BOTS);
        while let Some(seat) = self.game.to_move()
            && let Player::Bot(strategy) = self.players[seat.index()]
        {
            self.make_move(strategy.bot(secret).act(&self.game.view(seat)), events)?;
        }
        Ok(())
    }

    fn make_move(&mut self, action: Action, events: &mut Vec<Event>) -> Result<(), IllegalMove> {
        match self.game.play(action)? {
            Report::Packed(offer) => events.push(Event::Packed(offer.merchant())),
            Report::Settled(turn) => {
                events.push(Event::Settled(turn));
                let view = self.game.view(turn.merchant());
                if view.sheriff() != turn.sheriff() {
                    events.push(Event::NewSheriff { round: view.round(), sheriff: view.sheriff() });
                }
                events.extend(self.game.outcome().map(Event::GameOver));
            }
        }
        Ok(())
    }

    /// Undoes the latest moves, of which these are the events.
    fn take_back(&mut self, events: &[Event]) {
        let is_move = |event: &&Event| matches!(event, Event::Packed(_) | Event::Settled(_));
        let mut actions = self.game.actions();
        actions.truncate(actions.len() - events.iter().filter(is_move).count());
        self.game.restart();
        for action in actions {
            self.game.play(action).expect("it was played before");
        }
    }

    fn game_before(&self, turn: Turn) -> Option<Game> {
        let earlier_turns = self.game.turns().iter().position(|&settled| settled == turn)?;
        let mut game = self.game.clone();
        game.restart();
        for action in self.game.actions() {
            if game.turns().len() == earlier_turns && matches!(action, Action::Judge(..)) {
                break;
            }
            game.play(action).expect("it was played before");
        }
        Some(game)
    }
}

#[cfg(feature = "serde")]
mod stored {
    use alloc::vec::Vec;

    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    use super::{Player, Session};
    use crate::stored::Format;
    use crate::{Action, Seed, Setup};

    #[derive(Serialize, Deserialize)]
    struct StoredSession {
        format: Format,
        setup: Setup,
        players: Vec<Player>,
        seed: Seed,
        /// The bots' moves too, since a later wizard may choose others.
        actions: Vec<Action>,
    }

    impl Serialize for Session {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let stored = StoredSession {
                format: Format,
                setup: self.setup.clone(),
                players: self.players.clone(),
                seed: self.seed,
                actions: self.game.actions(),
            };
            stored.serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for Session {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let stored = StoredSession::deserialize(deserializer)?;
            Self::resume(stored.setup, stored.players, stored.seed, &stored.actions)
                .map_err(de::Error::custom)
        }
    }
}
