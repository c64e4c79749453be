//! Reads files as people save them, points at mistakes in them, and prints their text harmlessly.
//!
//! ```
//! use parlour_text::Source;
//!
//! let source = Source::from_bytes("moves.txt", b"\xEF\xBB\xBFB3\r\nB33 # oops\r\n")?;
//! let second = source.all().lines().nth(1).unwrap();
//! let message = second.error("no such row").to_string();
//! assert!(message.starts_with("moves.txt:2:1: no such row"));
//! # Ok::<(), parlour_text::Diagnostic>(())
//! ```
//!
//! This crate is internal to Parlour and may change in any release.

mod diagnostic;
mod excerpt;
mod json;
mod normalise;
mod record_lines;
mod source;
mod wording;

pub use diagnostic::Diagnostic;
pub use excerpt::Excerpt;
pub use json::{Word, write_json};
pub use normalise::{NotText, decode};
pub use record_lines::{LONGEST_RECORD, game_number};
pub use source::Source;
pub use wording::{Table, columns, counted, fitted, harmless, listed, quoted, suggestion};
