//! The course's protocol: commands and replies as files in a shared folder.

mod answer;
mod claim;
mod client;
mod command;
mod command_files;
mod commentary;
mod connection;
mod file;
mod folders;
mod inbox;
mod outbox;
mod referee;
mod rejection;
mod server;
mod settling;
mod writers;

pub(crate) use answer::{Dialect, Message};
pub(crate) use client::{Client, unexpected};
pub(crate) use folders::folder_name;
pub(crate) use referee::Referee;
pub(crate) use server::Server;

/// One line of a command or a reply.
struct Field<'a> {
    line: &'a str,
    /// In upper case.
    key: String,
    /// What follows the `=`, if there is one.
    value: Option<&'a str>,
}

fn fields(text: &str) -> impl Iterator<Item = Field<'_>> {
    let lines =
        text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| match line.split_once('=') {
        Some((key, value)) => {
            Field { line, key: key.trim().to_uppercase(), value: Some(value.trim()) }
        }
        None => Field { line, key: line.to_uppercase(), value: None },
    })
}
