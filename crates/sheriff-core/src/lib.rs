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
//! With `serde`, a [`Setup`] and each [`Action`] can be stored, which is all that it takes to play a
//! game again. What is read back goes through the same checks as any other input. An
//! [`Observation`] can be read from a question of the `sheriff` command, which lets a bot play there.

#![no_std]

extern crate alloc;

mod action;
mod bag;
mod bot;
mod cards;
#[cfg(feature = "unstable-classroom")]
#[doc(hidden)]
pub mod classroom;
mod coins;
mod deck;
mod edition;
mod game;
mod good;
mod hand;
mod legal;
mod nibbles;
mod observation;
mod order;
mod outcome;
mod public;
mod score;
mod scripted;
mod seat;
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
pub use game::Game;
pub use good::Good;
#[cfg(feature = "serde")]
pub use observation::Answer;
pub use observation::Observation;
pub use outcome::Outcome;
pub use parlour_rng::{Rng, Seed};
pub use score::Score;
pub use seat::Seat;
pub use setup::{Setup, SetupError};
pub use stall::Stall;
pub use strategy::{BuiltIn, Strategy};
pub use titles::Title;
pub use turn::Turn;
pub use view::View;
