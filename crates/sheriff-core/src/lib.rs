//! The rules of Sheriff of Nottingham as the POO course at UPB sets it, in its 2018 and 2019
//! editions, with bots and no IO.
//!
//! Implement [`Bot`] and play a whole game in one call:
//!
//! ```
//! use sheriff_core::{Bag, Bot, Edition, Game, Offer, Seed, Setup, Strategy, Verdict, View};
//!
//! /// Packs as `basic` does, and opens only big bags.
//! struct Wary;
//!
//! impl Bot for Wary {
//!     fn pack(&mut self, view: &View<'_>) -> Bag {
//!         Strategy::Basic.pack(view)
//!     }
//!
//!     fn judge(&mut self, _: &View<'_>, offer: Offer) -> Verdict {
//!         if offer.count() > 2 { Verdict::Inspect } else { Verdict::Pass }
//!     }
//! }
//!
//! let mut game = Game::new(Setup::shuffled(Edition::Y2018, ["wary", "greedy"], Seed::new(7)))?;
//! let outcome = game.run(&mut [&mut Wary as &mut dyn Bot, &mut Strategy::Greedy])?;
//! for (seat, score) in outcome.ranking() {
//!     println!("{}: {score}", game.players()[seat.index()]);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Or step a game by hand: [`Game::to_move`] says who must act, [`Game::view`] what they may know,
//! [`Game::play`] referees their [`Action`], and [`Game::outcome`] is the result once there is one.
//!
//! To search, list the moves with [`View::legal_actions`] and try them in games imagined by
//! [`View::sample`].
//!
//! # A game against bots
//!
//! A [`Session`] plays the bots itself, and waits for the other seats. With the `serde` feature it
//! can be stored and restored, and its [`Record`] can be written and replayed:
//!
//! ```
//! # #[cfg(feature = "serde")] {
//! use sheriff_core::{Edition, Event, Player, Record, Seed, Session, Setup, Strategy};
//!
//! let seed = Seed::new(7);
//! let setup = Setup::shuffled(Edition::Y2018, ["you", "greedy"], seed);
//! let mut session = Session::new(setup, [Player::Caller, Player::Bot(Strategy::Greedy)], seed)?;
//!
//! while let Some(seat) = session.waiting_for() {
//!     println!("You hold {}.", session.view(seat).hand());
//!     let action = session.tip().expect("a move is due"); // or ask a person
//!     for event in session.play(action)? {
//!         if let Event::Settled(turn) = event {
//!             println!("Seat {} delivers {}.", turn.merchant(), turn.delivered());
//!         }
//!     }
//!     let stored = serde_json::to_string(&session)?;
//!     session = serde_json::from_str(&stored)?;
//! }
//!
//! let written = serde_json::to_string(&session.record().expect("the game is over"))?;
//! let replayed = serde_json::from_str::<Record>(&written)?.replay()?;
//! assert_eq!(replayed.outcome(), session.outcome());
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The game
//!
//! Players take turns as sheriff. Every other player is a merchant, who packs a [`Bag`] of cards,
//! declares one legal [`Good`] and may add a bribe. The sheriff sees only that [`Offer`] and gives a
//! [`Verdict`]. An inspection costs the merchant for every false card, and costs the sheriff if
//! there is none. What gets through goes on the merchant's [`Stall`] and makes up their [`Score`].
//! [`Edition`] has the numbers.
//!
//! # Features
//!
//! With `serde`, a [`Session`], a [`Record`], a [`Setup`] and each [`Action`] can be stored. What is
//! read back goes through the same checks as any other input. It also adds the line protocol of the
//! `sheriff` command: a bot reads each `Question` as an [`Observation`], and writes an `Answer`.

#![no_std]

extern crate alloc;

mod action;
mod bag;
mod bot;
mod cards;
mod coins;
mod course;
mod deck;
mod edition;
mod forfeit;
mod game;
mod good;
mod hand;
mod legal;
mod nibbles;
mod observation;
mod order;
#[cfg(feature = "serde")]
mod protocol;
mod public;
mod record;
mod score;
mod scripted;
mod seat;
mod session;
mod setup;
mod stall;
#[cfg(feature = "serde")]
mod stored;
mod strategy;
mod table;
mod tally;
mod titles;
mod turn;
mod view;
mod wizard;

pub use action::{Action, IllegalMove, Report, Verdict};
pub use bag::{Bag, Offer};
pub use bot::Bot;
pub use cards::Cards;
pub use coins::Coins;
pub use edition::Edition;
pub use forfeit::{Forfeit, ForfeitReason, StandIn};
pub use game::Game;
pub use good::Good;
pub use observation::Observation;
pub use parlour_rng::{Rng, Seed};
#[cfg(feature = "serde")]
pub use protocol::{Answer, AnswerError, GameResult, InspectAnswer, PackAnswer, Question};
pub use record::{Record, RecordError, TurnError};
pub use score::{Outcome, Score};
pub use seat::Seat;
pub use session::{Event, Player, Session, SessionError};
pub use setup::{Setup, SetupError};
pub use stall::Stall;
pub use strategy::{BuiltIn, Strategy};
pub use titles::Title;
pub use turn::Turn;
pub use view::View;
