//! The rules of Battleship in four rule sets, with bots and no IO.
//!
//! Implement [`Bot`] and play a whole game in one call:
//!
//! ```
//! use battleship_core::{Bot, Cell, Fleet, Game, Rng, Rules, Seed, Setup, Strategy, View};
//!
//! /// Shoots row by row.
//! struct Typewriter(Rng);
//!
//! impl Bot for Typewriter {
//!     fn place(&mut self, rules: Rules) -> Fleet {
//!         Fleet::random(rules, &mut self.0)
//!     }
//!
//!     fn aim(&mut self, view: &View<'_>) -> Cell {
//!         view.untried().next().expect("a game ends before the cells run out")
//!     }
//! }
//!
//! let seed = Seed::new(7);
//! let mut bots: [Box<dyn Bot>; 2] =
//!     [Box::new(Typewriter(Rng::new(seed.derive(0)))), Box::new(Strategy::Density.bot(seed.derive(1)))];
//! let fleets = bots.each_mut().map(|bot| bot.place(Rules::Standard));
//! let outcome = Game::new(Setup::new(fleets))?.run(&mut bots);
//! println!("the winner is {:?}", outcome.winner());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Or step a game by hand: [`Game::to_move`] says who must act, [`Game::view`] what they may know,
//! [`Game::play`] referees their [`Action`], and [`Game::outcome`] is the result once there is one.
//!
//! To search, list the [legal actions](View::legal_actions) and draw enemy fleets from a [`Sampler`].
//!
//! # The game
//!
//! Each player hides a [`Fleet`] on a board of ten by ten [`Cell`]s. Ships may not overlap, and
//! under [`Rules::Sea`] not touch. The players shoot in turn and get a [`Reply`], and each ship cell
//! scores a point the first time that it is hit. [`Rules`] says which ships there are and when
//! the game ends.
//!
//! # Features
//!
//! With `serde`, a [`Setup`] and each [`Action`] can be stored, which is all that it takes to play a
//! game again. What is read back goes through the same checks as any other input. An [`Observation`]
//! can then also be read from a question of the `battleship` command, and answered.

#![no_std]

extern crate alloc;

mod action;
mod afloat;
#[cfg(feature = "serde")]
mod answer;
mod bot;
mod cell;
mod cells;
mod chances;
mod fleet;
mod game;
mod layout;
#[cfg(feature = "serde")]
mod question;
mod radar;
mod room;
mod rules;
mod sampler;
mod ship;
#[cfg(feature = "serde")]
mod stored;
mod strategy;
mod view;

pub use action::{Action, IllegalMove, Reply, Report, Seat, Shot};
#[cfg(feature = "serde")]
pub use answer::Answer;
pub use bot::{Bot, solo};
pub use cell::{Cell, ParseCellError};
pub use chances::Chances;
pub use fleet::Fleet;
pub use game::{Game, Outcome, Setup, SetupError};
pub use layout::{Layout, PlacementError};
pub use parlour_rng::{Rng, Seed};
pub use radar::Radar;
pub use rules::Rules;
pub use sampler::{Sampler, Wreck};
pub use ship::{Direction, Ship, ShipKind};
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub use strategy::admiral::tuning as admiral_tuning;
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub use strategy::expert::tuning;
pub use strategy::{BuiltIn, Strategy};
pub use view::{Observation, View};
