//! Carries the [file protocol](battleship_files::protocol) through a shared folder: waiting, files
//! that are still being written, and locks. What the files say is no concern of this module.
//!
//! [`Server`] is the referee's end, and [`PlayerEnd`] is that of `join`.

mod claim;
mod command_files;
mod commentary;
mod connection;
mod file;
mod folder;
mod inbox;
mod outbox;
mod player_end;
mod server;
mod settling;
mod writers;

pub(crate) use folder::folder_name;
pub(crate) use player_end::PlayerEnd;
pub(crate) use server::Server;
