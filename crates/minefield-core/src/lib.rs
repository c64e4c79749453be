//! The rules of Mined-Out, with a solver, a generator of levels that never need a guess, and no IO.
//!
//! Implement [`Bot`] and play a whole level in one call:
//!
//! ```
//! use core::time::Duration;
//! use minefield_core::{Bot, Direction, Game, Level, Outcome, Seed, Setup, View};
//!
//! /// Trusts to luck.
//! struct Reckless;
//!
//! impl Bot for Reckless {
//!     fn step(&mut self, _: &View<'_>) -> Direction {
//!         Direction::Up
//!     }
//! }
//!
//! let mut game = Game::new(Setup::generated(Level::FIRST, Seed::new(7)))?;
//! let outcome = game.run(&mut Reckless, Duration::from_millis(300))?;
//! assert_eq!(outcome, Outcome::Exploded);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Or step a game by hand: [`Game::view`] says what the player may know, [`Game::play`] referees an
//! [`Action`], and [`Game::outcome`] is the result once there is one. There is no clock here: time
//! passes by [`Action::Wait`]. A [`Run`] strings levels together.
//!
//! # The game
//!
//! The player walks from the bottom row of a [`Field`] to an exit in the top row. Those two rows are
//! safe, and the rest hides mines. Each [`Cell`] that the player stands on tells how many of its four
//! neighbours are mined. Later [`Level`]s add worms to rescue, a bug that follows the trail, and a gate.
//!
//! The `minedout` game plays in chapters, whose levels come from [`Field::in_chapter`]. They are made
//! for a person's pace, and have more in them: visible mines, cleared ground, the wind and Bill.
//! A [`Setup`] never has any of those.
//!
//! # Features
//!
//! With `serde`, a [`Setup`] or a [`Field`] and each [`Action`] can be stored, which is all that it
//! takes to play a game again. What is read back goes through the same checks as any other input.

#![no_std]

extern crate alloc;

mod action;
mod area;
mod bot;
mod bug;
mod cell;
mod cells;
mod chapter;
mod distances;
mod field;
mod game;
mod generator;
mod hint;
mod landmarks;
mod level;
mod model;
mod outcome;
mod prover;
mod run;
mod score;
mod setup;
mod solver;
#[cfg(feature = "serde")]
mod stored;
mod view;

pub use action::{Action, IllegalMove, Report};
pub use area::Area;
pub use bot::Bot;
pub use bug::Bug;
pub use cell::{Cell, Direction};
pub use field::Field;
pub use game::Game;
pub use hint::Hint;
pub use level::Level;
pub use model::{Effort, ModelPlayer};
pub use outcome::{Misstep, Outcome};
pub use parlour_rng::{Rng, Seed};
pub use prover::Prover;
pub use run::Run;
pub use score::Score;
pub use setup::{Setup, SetupError};
pub use view::View;
