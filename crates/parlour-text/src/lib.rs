//! Reads files as people save them, points at mistakes in them, and stores files safely.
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

mod decode;
mod diagnostic;
mod excerpt;
mod identity;
mod json;
mod normalise;
mod record_lines;
mod source;
mod storage;
mod table;
mod wording;

pub use decode::{NotText, decode};
pub use diagnostic::Diagnostic;
pub use excerpt::Excerpt;
pub use identity::Location;
pub use json::{Json, JsonDocument, JsonObject};
pub use record_lines::{LONGEST_RECORD, game_number};
pub use source::Source;
pub use storage::{Lock, behind_links, remove, remove_abandoned_drafts, save, write_atomically};
pub use table::Table;
pub use wording::{columns, counted, fitted, harmless, listed, quoted, suggestion};
