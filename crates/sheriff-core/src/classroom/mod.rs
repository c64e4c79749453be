//! Scripted games under misread rules, for `sheriff suite` and `sheriff grade`.
//!
//! None of this is stable: it may change in any release.

mod misreading;
mod playthrough;
mod reading;
mod situation;
mod suite;

pub use misreading::{Form, Misreading};
pub use playthrough::{Dealing, Playthrough, Reckoning};
pub use reading::Reading;
pub use situation::Situation;
pub use suite::{Exercise, Strictness, Suite};
