//! Runs a screen of at least 80 by 24 in a terminal, and gives the terminal back however the program ends.
//!
//! ```no_run
//! use std::ops::ControlFlow;
//!
//! use parlour_term::{App, Press, Canvas};
//!
//! struct Hello;
//!
//! impl App for Hello {
//!     fn draw(&self, canvas: &mut Canvas<'_>) {
//!         canvas.centre(12, "Press any key");
//!     }
//!
//!     fn press(&mut self, _: Press) -> ControlFlow<()> {
//!         ControlFlow::Break(())
//!     }
//!
//!     fn advance(&mut self, _: std::time::Duration) {}
//! }
//!
//! parlour_term::run(&mut Hello)?;
//! # Ok::<(), anyhow::Error>(())
//! ```
//!
//! This crate is internal to Parlour and may change in any release.

mod app;
mod canvas;
mod display;
mod events;
mod input;
mod mode;

pub use app::{App, frame, picture, require_terminal, run};
pub use canvas::{Canvas, key_help};
pub use input::{Arrow, Gesture, Key, Mouse, Press};
