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
//! # A person's run
//!
//! A [`Session`] is all that a front end needs: it takes keys and time, and says what to draw and to
//! tell. With the `serde` feature it can be stored at any moment, and goes on as it would have.
//!
//! ```
//! # #[cfg(feature = "serde")] {
//! use core::time::Duration;
//! use minefield_core::{Action, Aids, Bot, Event, Level, Mode, Prover, Seed, Session, Waiting};
//!
//! let mut session = Session::new(Level::FIRST, Seed::new(7), Mode::Ranked, Aids::default());
//! // The built-in bot stands in for the person.
//! let mut person = Prover::default();
//! while session.waiting_for() == Some(Waiting::Move) {
//!     session.play(Action::Wait(Duration::from_millis(400)))?;
//!     let events = session.play(Action::Step(person.step(&session.view())))?;
//!     if events.contains(&Event::Crossed) {
//!         println!("Across, with {} points", session.score());
//!     }
//! }
//!
//! let stored = serde_json::to_string(&session)?;
//! let mut restored: Session = serde_json::from_str(&stored)?;
//! assert_eq!(restored, session);
//! assert!(restored.next_level());
//! assert_eq!(restored.view().level().name(), "Worm Meadow");
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Progress`] is what lasts from run to run, and a [`Day`] names the daily field.
//!
//! # The game
//!
//! The player walks from the bottom row of a [`Field`] to an exit in the top row. Those two rows are
//! safe, and the rest hides mines. Each [`Cell`] that the player stands on tells how many of its four
//! neighbours are mined. Later [`Level`]s add worms to rescue, a spreader of visible mines, a [`Bug`]
//! that follows the trail, a [`Wind`] that hides counts, a gate, and Bill, who must be fetched.
//!
//! # Features
//!
//! With `serde`, a [`Session`] and [`Progress`] can be stored. So can a [`Setup`] or a [`Field`] and
//! each [`Action`], which is all that it takes to play a game again. What is read back goes through
//! the same checks as any other input.

#![no_std]

extern crate alloc;

mod action;
mod bot;
mod bug;
mod cell;
mod cells;
mod day;
mod explorer;
mod field;
mod game;
mod generator;
mod hint;
mod level;
mod model;
mod progress;
mod run;
mod sample;
mod score;
mod session;
mod setup;
mod solver;
#[cfg(feature = "serde")]
mod stored;
mod view;
mod wind;

pub use action::{Action, IllegalMove, Misstep, Outcome, Report};
pub use bot::{Bot, Prover};
pub use bug::Bug;
pub use cell::{Area, Cell, Direction};
pub use day::{Day, DayError};
pub use field::Field;
pub use game::Game;
pub use hint::Hint;
pub use level::Level;
pub use model::{Effort, ModelPlayer};
pub use parlour_rng::{Rng, Seed};
pub use progress::Progress;
pub use run::Run;
pub use score::Score;
pub use session::{Aids, Ending, Event, Lesson, Mode, Replay, Session, Task, Waiting};
pub use setup::{Setup, SetupError};
pub use view::View;
pub use wind::Wind;
