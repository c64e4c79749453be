//! Battleship as text. Nothing here opens a file or reads a clock: text comes in and goes out.
//!
//! - [`protocol`] is the course's file protocol, with a referee and a player that speak it.
//! - [`input`] reads fleets and shots as people write them.
//!
//! This crate is internal to Parlour and may change in any release.

pub mod input;
pub mod protocol;
