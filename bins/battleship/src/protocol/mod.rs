//! The course's protocol: commands and replies as files in a shared folder.

mod answer;
mod client;
mod command;
mod desk;
mod folders;
mod inbox;
mod umpire;

pub(crate) use answer::{Dialect, Message};
pub(crate) use client::Client;
pub(crate) use command::Command;
pub(crate) use desk::Desk;
pub(crate) use folders::{Pacing, folder_name};
pub(crate) use umpire::Umpire;

/// The lines of a command or a reply, as an upper-case key and any value after an `=`.
fn fields(text: &str) -> impl Iterator<Item = (String, Option<&str>)> {
    let lines =
        text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| match line.split_once('=') {
        Some((key, value)) => (key.trim().to_uppercase(), Some(value.trim())),
        None => (line.to_uppercase(), None),
    })
}
