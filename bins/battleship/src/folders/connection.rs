//! The referee's end of one player's two folders.

use std::collections::VecDeque;
use std::path::Path;

use anyhow::{Context, bail};
use battleship_core::{Rules, Seat};
use battleship_files::protocol::Command;
use parlour_cli::warn;
use parlour_text::{counted, harmless};

use super::claim::Role;
use super::command_files::CommandFiles;
use super::file::Contents;
use super::folder::{Folder, Way};
use super::inbox::Arrival;
use super::outbox::withdraw_command;

/// A command, and a few words that stand for it in the commentary.
pub(super) struct Received {
    pub(super) command: Command,
    pub(super) summary: String,
}

#[derive(Debug)]
pub(super) struct Connection {
    commands: CommandFiles,
    replies: Folder,
    posted: u64,
    /// Replies to write, in order. The first may be waiting for another program to let go of its name.
    unposted: VecDeque<String>,
    /// Why that one could not be written.
    write_error: Option<String>,
}

impl Connection {
    pub(super) fn open(root: &Path, seat: Seat, clean: bool) -> anyhow::Result<Self> {
        let commands = Folder::create(root, seat, Way::In)?;
        let replies = Folder::create(root, seat, Way::Out)?;
        for path in replies.files()?.iter().filter(|path| replies.is_numbered(path)) {
            if !clean {
                bail!(
                    "{} is a reply from an earlier match\nhelp: add --clean to remove those, or use another folder",
                    path.display()
                );
            }
            replies.remove(path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
        if let Some(_ended_join) = Role::Join(seat).take_over(root) {
            withdraw_command(&commands);
        }
        let waiting = commands.files()?.len();
        // It may be a player who came first, so it is only pointed out.
        if waiting > 0 && !Role::Join(seat).is_claimed(root) {
            warn(format_args!(
                "{} already holds {}, taken to be player {seat}'s\nhelp: if that player is not running yet, empty the folder and start again",
                commands.path().display(),
                counted(waiting, "command")
            ));
        }
        let commands = CommandFiles::new(commands);
        Ok(Self { commands, replies, posted: 0, unposted: VecDeque::new(), write_error: None })
    }

    /// What keeps commands from coming in or replies from going out.
    pub(super) fn trouble(&self) -> Option<&str> {
        self.commands.trouble().or(self.write_error.as_deref())
    }

    /// The same, unless the player is to blame, by holding the name of its next reply.
    pub(super) fn folder_trouble(&self) -> Option<&str> {
        let is_name_held = self.replies.numbered(self.posted + 1).exists();
        if is_name_held { self.commands.trouble() } else { self.trouble() }
    }

    pub(super) fn has_backlog(&self) -> bool {
        self.commands.has_backlog() || !self.unposted.is_empty()
    }

    /// The oldest command, which is deleted.
    pub(super) fn take(&mut self, rules: Rules) -> Option<Received> {
        let Arrival { path, contents, value, .. } =
            self.commands.take(|bytes| Command::read(bytes, rules))?;
        let (command, summary) = match contents {
            Contents::Bytes(bytes) => (value, Command::summary(&bytes, rules)),
            Contents::Unusable(cause) => (Command::Malformed(cause), None),
            Contents::Locked => (value, None),
        };
        let file_name = || harmless(&path.file_name().unwrap_or_default().to_string_lossy());
        Some(Received { command, summary: summary.unwrap_or_else(file_name) })
    }

    /// The reply is written by the next [`flush`](Self::flush).
    pub(super) fn reply(&mut self, text: String) {
        self.unposted.push_back(text);
    }

    /// Deletes and writes what is due. What another program is blocking is left for the next call,
    /// so a player who blocks its own replies does not end the match for the other.
    pub(super) fn flush(&mut self) {
        self.commands.tidy();
        while let Some(text) = self.unposted.front() {
            if let Err(error) = self.replies.post(self.posted + 1, text) {
                self.write_error = Some(format!("{error:#}"));
                return;
            }
            self.unposted.pop_front();
            self.posted += 1;
            self.write_error = None;
        }
    }
}
