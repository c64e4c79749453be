//! Marking for the Sheriff of Nottingham assignment: what `sheriff suite` and `sheriff grade` are
//! built from. It reads no file and runs no program.
//!
//! - A [`Suite`] is a few games that between them reach every branch of the rules.
//! - An [`Answer`] is a printed ranking, in the form in which two are compared.
//! - [`diagnose`] looks for the one or two known [`Mistake`]s under which all of a program's answers
//!   would be right.
//! - A [`Shrinker`] finds the smallest games that a [`Program`] fails, whatever its mistakes are.
//! - [`Marks`] are all that is known of one program, and [`class`] has the pages and the gradebook.
//!
//! ```
//! use sheriff_core::{Edition, Game, Good, Setup};
//! use sheriff_marking::{Answer, Case, ScriptedGame, diagnose};
//!
//! let game = Game::new(Setup::new(Edition::Y2018, ["basic", "greedy"], vec![Good::Apple; 40]))?;
//! let game = ScriptedGame::new(&game).expect("both are scripts, and the deck lasts");
//! let (expected, got) = (game.right_answer(), Answer::new("GREEDY: 130\r\nBASIC: 130\r\n"));
//!
//! let diagnoses = diagnose(&[Case { name: "apples", game: &game, expected: &expected, got: &got }]);
//! assert_eq!(diagnoses[0].finding.certain_mistakes()[0].id, "ranking-tie");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Adding a mistake
//!
//! Wrong rules are played by this crate's own simulator, so that the engine holds only right ones.
//!
//! 1. If no field of `simulator/rules.rs` can express the mistake, add one, and follow it in the simulator.
//! 2. List the mistake in `mistakes/`, with each way in which programs make it.
//! 3. Plant it in `tests/support/student`, a solution that shares no code with ours, and name it in
//!    `tests/sheriff/suites.rs` and `docs/teaching.md`.

mod account;
mod answer;
pub mod class;
mod diagnosis;
mod evidence;
mod game;
mod marks;
mod mistakes;
mod points;
mod shrink;
mod simulator;
mod situation;
mod suite;
mod test;
mod variant;

pub use answer::{Answer, Case};
pub use diagnosis::{Diagnosis, Finding, diagnose};
pub use game::ScriptedGame;
pub use marks::{Comparison, Marks, Note, Row, Smallest, TestResult};
pub use mistakes::{Form, Mistake};
pub use points::{Points, read_points};
pub use shrink::{Patience, Program, Shrinker, SmallestGame};
pub use situation::Situation;
pub use suite::{Strictness, Suite, TestGame};
pub use test::{Mark, Run, Test};
pub use variant::Variant;
