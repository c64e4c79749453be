//! A person's games against bots.
//!
//! The [`Dealer`] keeps the game and asks the bots, on a thread of its own. The screens have only a
//! [`Line`] to it, so they never wait for a bot, and have nothing hidden that they could show.

mod dealer;
mod seeds;

use std::panic;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender};
use std::thread::JoinHandle;

pub(crate) use dealer::Dealer;
use parlour_arena::BotError;
pub(crate) use seeds::Seeds;
use sheriff_core::{Action, Coins, Game, Observation, Seat};

/// The person's name in a record, and to the bots.
pub(crate) const PERSON: &str = "you";

/// Names and scores, best first.
pub(crate) type Ranking = Vec<(String, Coins)>;

/// What the person may know at the start of a game, or after a move.
pub(crate) struct Moment {
    pub(crate) seen: Observation,
    /// `None` once the game is over.
    pub(crate) to_move: Option<Seat>,
}

/// What the person asks of the dealer.
pub(crate) enum Request {
    Play(Action),
    AnotherGame,
}

/// The person's end of the talk with the dealer, which closes if a game cannot go on.
pub(crate) struct Line {
    pub(crate) moments: Receiver<Moment>,
    pub(crate) requests: Sender<Request>,
}

/// A dealer at work.
pub(crate) struct Sitting {
    thread: JoinHandle<(Dealer, Result<(), BotError>)>,
    called_off: Arc<AtomicBool>,
}

impl Moment {
    pub(crate) fn of(game: &Game, person: Seat) -> Self {
        Self { seen: game.view(person).into(), to_move: game.to_move() }
    }
}

impl Sitting {
    /// Gives the finished games, and what went wrong if anything did. The [`Line`] must be dropped first.
    pub(crate) fn end(self) -> (Vec<Ranking>, anyhow::Result<()>) {
        self.called_off.store(true, Relaxed);
        let (mut dealer, stop) =
            self.thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
        let dismissed = dealer.dismiss_rivals();
        let ended = match stop {
            Ok(()) | Err(BotError::CalledOff) => dismissed,
            Err(error) => Err(error),
        };
        (dealer.into_rankings(), ended.map_err(Into::into))
    }
}
