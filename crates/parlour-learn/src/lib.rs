//! The three games as environments for learning: an action is a number, and an observation an array.
//!
//! A [`Task`] is one game as one learner meets it. A [`Batch`] steps many at once, on several threads,
//! and an [`Evaluation`] compares a learner with the built-in bots. The Python package only converts
//! their types.
//!
//! ```
//! use battleship_core::{Rules, Seed};
//! use parlour_learn::battleship::Solo;
//! use parlour_learn::{Deal, Task};
//!
//! let mut task = Solo::new(Rules::Classic);
//! task.begin(Deal { seed: Seed::new(7), rotation: 0 });
//! let steps = (0..100).map(|cell| task.act(cell));
//! assert!(steps.take_while(|step| !step.is_last()).count() >= 16);
//! ```
//!
//! This crate is internal to Parlour and may change in any release.

mod batch;
pub mod battleship;
mod episodes;
mod evaluation;
mod layout;
pub mod minedout;
mod resuming;
pub mod sheriff;
mod task;
mod threads;

pub use batch::{Batch, BatchError, Frames, Results};
pub use episodes::{Autoreset, Episodes};
pub use evaluation::{Estimate, Evaluation, Standing};
pub use layout::{Layout, Part};
pub use resuming::ResumeError;
pub use task::{Deal, End, Figures, Observed, Step, Task};
