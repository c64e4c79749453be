//! The referee's end of one player's two folders.

use std::fs;
use std::path::Path;

use anyhow::{Context, bail};
use battleship_core::Seat;
use parlour_command::warn;

use super::folders::{Folder, Way};
use super::inbox::{Inbox, Reading};

#[derive(Debug)]
pub(crate) struct Connection {
    inbox: Inbox,
    replies: Folder,
    replied: u64,
}

impl Connection {
    pub(crate) fn open(root: &Path, seat: Seat, clean: bool) -> anyhow::Result<Self> {
        let (commands, replies) =
            (Folder::create(root, seat, Way::In)?, Folder::create(root, seat, Way::Out)?);
        let earlier = Inbox::new(replies.clone()).oldest_first();
        for path in earlier.into_iter().filter(|path| replies.is_numbered(path)) {
            if !clean {
                bail!(
                    "{} is a reply from an earlier match\nhelp: add --clean to remove those, or use another folder",
                    path.display()
                );
            }
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
        Ok(Self { inbox: Inbox::new(commands), replies, replied: 0 })
    }

    pub(crate) fn has_backlog(&self) -> bool {
        self.inbox.has_backlog()
    }

    /// The oldest command, which is deleted.
    pub(crate) fn take<T>(&mut self, read: impl Fn(&[u8]) -> Reading<T>) -> Option<T> {
        let (path, command) = self.inbox.next(read)?;
        if fs::remove_file(&path).or_else(|_| fs::remove_dir(&path)).is_err() {
            self.inbox.ignore_until_changed(path);
        }
        Some(command)
    }

    /// A player who has blocked its own replies does not end the match for the other.
    pub(crate) fn reply(&mut self, text: &str) {
        self.replied += 1;
        if let Err(error) = self.replies.post(self.replied, text) {
            warn(format_args!("{error:#}"));
        }
    }
}
