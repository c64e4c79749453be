//! The rules of Battleship for any board and fleet, with bots and no IO.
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
//! # Playing against the bots
//!
//! A [`Session`] is a match in which some seats are bots and the others wait for your moves. It is what
//! a front end draws. With the `serde` feature it can be stored and restored, and it writes a `Record`:
//!
//! ```
//! # #[cfg(feature = "serde")] {
//! use battleship_core::{Fleet, Move, Player, Record, Rng, Rules, Seed, Session, Strategy};
//!
//! let players = [Player::Waiting, Player::Bot(Strategy::Density)];
//! let mut session = Session::new(Rules::Classic, players, Seed::new(7));
//! session.play(Move::PlaceFleet(Fleet::random(Rules::Classic, &mut Rng::new(Seed::new(1)))))?;
//! session.play(Move::Shoot("E5".parse()?))?;
//!
//! let stored = serde_json::to_string(&session)?;
//! let mut session: Session = serde_json::from_str(&stored)?;
//!
//! while let Some(seat) = session.waiting_for() {
//!     let cell = session.view(seat).untried().next().expect("a game ends before the cells run out");
//!     for event in session.play(Move::Shoot(cell))? {
//!         println!("{event:?}");
//!     }
//! }
//!
//! let record = serde_json::to_string(&session.record())?;
//! let replayed = serde_json::from_str::<Record>(&record)?.replay()?;
//! assert_eq!(replayed.outcome(), session.outcome());
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Advice`] says where to shoot, a [`Review`] how well a player aimed, and [`hardest_fleet`] what
//! troubles a bot most.
//!
//! # The game
//!
//! Each player hides a [`Fleet`] on a board of [`Cell`]s. The players shoot in turn and get a [`Reply`],
//! and each ship cell scores a point the first time that it is hit. [`Rules`] says how large the board
//! is, which ships there are and how a turn goes. Take a preset, or change one with [`RuleOptions`]:
//!
//! ```
//! use battleship_core::{Player, RuleOptions, Rules, Seed, Session, Strategy};
//!
//! let options = RuleOptions::default().size("8x8".parse()?).ships([4, 3, 3, 2]).salvo(true);
//! let rules = Rules::Classic.with(&options)?;
//! let session = Session::new(rules, [Player::Bot(Strategy::Density); 2], Seed::new(7));
//! assert!(session.outcome().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! With `serde`, a [`Session`] can be stored, and so can a [`Setup`] and each [`Action`], which is all that
//! it takes to play a game again. What is read back goes through the same checks as any other input.
//! The feature also adds `Record`, and the module `protocol` for external bots.
//!
//! `tuning` opens the bots' weights to the tuners among the examples.

#![no_std]

extern crate alloc;

mod action;
mod advice;
mod afloat;
mod bot;
mod cell;
mod cells;
mod chances;
mod fleet;
mod game;
mod hardest;
mod kind;
mod layout;
pub mod notation;
#[cfg(feature = "serde")]
pub mod protocol;
mod radar;
mod review;
mod room;
mod rules;
mod sampler;
mod session;
mod ship;
mod size;
#[cfg(feature = "serde")]
mod stored;
mod strategy;
mod view;

pub use action::{Action, IllegalMove, Reply, Report, Seat, Shot};
pub use advice::Advice;
pub use bot::{Bot, solo};
pub use cell::{Cell, ParseCellError};
pub use chances::Chances;
pub use fleet::Fleet;
pub use game::{Game, Outcome, Setup, SetupError};
pub use hardest::hardest_fleet;
pub use kind::ShipKind;
pub use layout::{FleetError, Layout, PlacementError};
pub use parlour_rng::{Rng, Seed};
#[cfg(feature = "serde")]
pub use protocol::Answer;
pub use radar::Radar;
pub use review::{Review, ReviewedShot};
pub use rules::{Naming, RuleOptions, Rules, RulesError};
pub use sampler::{Sampler, Wreck};
pub use session::{Event, Forfeit, ForfeitReason, Move, Player, Session, SessionSetup};
#[cfg(feature = "serde")]
pub use session::{Record, RecordError};
pub use ship::{Direction, Ship};
pub use size::{Size, SizeError};
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub use strategy::admiral::tuning as admiral_tuning;
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub use strategy::expert::tuning;
pub use strategy::{BuiltIn, SeatedBot, Strategy};
pub use view::{Mark, Observation, View};
