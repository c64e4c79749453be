//! Takes each of a player's command files once, even if it cannot be deleted yet.
//!
//! On Windows that is any file that its writer still holds open. Its time and length then say
//! nothing, because closing it or adding the last newline changes them, so its bytes are remembered.

use std::path::{Path, PathBuf};
use std::{fs, io, mem};

use battleship_files::protocol::Reading;

use super::file::{Contents, Stamp};
use super::folder::Folder;
use super::inbox::{Arrival, Ignore, Inbox};

/// A file that has been taken and is still there.
#[derive(Debug)]
struct Leftover {
    path: PathBuf,
    /// `None` if it could not be read.
    bytes: Option<Vec<u8>>,
}

#[derive(Debug)]
pub(super) struct CommandFiles {
    folder: Folder,
    inbox: Inbox,
    leftovers: Vec<Leftover>,
    /// Tests replace this, since only Windows refuses to delete an open file.
    remove: fn(&Folder, &Path) -> io::Result<()>,
}

impl CommandFiles {
    pub(super) fn new(folder: Folder) -> Self {
        Self {
            inbox: Inbox::new(folder.clone()),
            folder,
            leftovers: Vec::new(),
            remove: |folder, path| folder.remove(path).or_else(|_| fs::remove_dir(path)),
        }
    }

    /// Whether a file waits to be taken, or would be taken again by the next referee.
    pub(super) fn has_backlog(&self) -> bool {
        self.inbox.has_backlog() || self.leftovers.iter().any(|leftover| leftover.bytes.is_some())
    }

    pub(super) fn trouble(&self) -> Option<&str> {
        self.inbox.trouble()
    }

    /// The oldest file, and what it says.
    pub(super) fn take<T>(&mut self, read: impl Fn(&[u8]) -> Reading<T>) -> Option<Arrival<T>> {
        let arrival = self.inbox.next(read)?;
        if (self.remove)(&self.folder, &arrival.path).is_err() {
            let bytes = match &arrival.contents {
                Contents::Bytes(bytes) => Some(bytes.clone()),
                Contents::Locked | Contents::Unusable(_) => None,
            };
            self.inbox.ignore(arrival.path.clone(), Ignore::Always);
            self.leftovers.push(Leftover { path: arrival.path.clone(), bytes });
        }
        Some(arrival)
    }

    /// Deletes the leftovers that have been let go, and notices those that hold a new command.
    pub(super) fn tidy(&mut self) {
        for mut leftover in mem::take(&mut self.leftovers) {
            if self.outlasts_tidying(&mut leftover) {
                self.leftovers.push(leftover);
            } else {
                self.inbox.stop_ignoring(&leftover.path);
            }
        }
    }

    fn outlasts_tidying(&self, leftover: &mut Leftover) -> bool {
        let Contents::Bytes(bytes) = Contents::of(&leftover.path) else {
            // It is not deleted unread, because it may be the next command.
            return Stamp::of(&leftover.path).is_some();
        };
        // What is added to a taken file is lost, as it is where the file can be deleted at once.
        let is_same_file = leftover.bytes.as_ref().is_some_and(|taken| bytes.starts_with(taken));
        if !is_same_file {
            return false;
        }
        leftover.bytes = Some(bytes);
        (self.remove)(&self.folder, &leftover.path).is_err()
    }
}

#[cfg(test)]
mod tests {
    use std::fs::File;
    use std::io::Write;
    use std::time::SystemTime;

    use battleship_core::Seat;
    use battleship_files::protocol::Completeness;
    use tempfile::TempDir;

    use super::*;
    use crate::folders::folder::Way;

    /// A player's folder in which, as on Windows, a file cannot be deleted until it is let go.
    struct HeldFile {
        files: CommandFiles,
        path: PathBuf,
        _root: TempDir,
    }

    impl HeldFile {
        fn taken(text: &str) -> Self {
            let root = tempfile::tempdir().unwrap();
            let folder = Folder::create(root.path(), Seat::First, Way::In).unwrap();
            let path = folder.path().join("command.in");
            let mut files = CommandFiles::new(folder);
            files.remove = |_, _| Err(io::ErrorKind::PermissionDenied.into());
            let mut held = Self { files, path, _root: root };
            fs::write(&held.path, text).unwrap();
            assert_eq!(held.poll().as_deref(), Some(text));
            held
        }

        fn poll(&mut self) -> Option<String> {
            self.files.tidy();
            let text = |bytes: &[u8]| String::from_utf8(bytes.to_vec()).unwrap();
            let read =
                |bytes: &[u8]| Reading { value: text(bytes), completeness: Completeness::Whole };
            Some(self.files.take(read)?.value)
        }

        fn open(&self) -> File {
            File::options().append(true).open(&self.path).unwrap()
        }

        fn let_go(&mut self) {
            self.files.remove = Folder::remove;
        }
    }

    #[test]
    fn closing_a_held_file_or_adding_to_it_does_not_run_it_again() {
        let mut held = HeldFile::taken("ATTACK=A1");
        assert_eq!(held.poll(), None);
        let file = File::options().write(true).open(&held.path);
        file.unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        assert_eq!(held.poll(), None);
        for more in ["0", "\r\n"] {
            held.open().write_all(more.as_bytes()).unwrap();
            assert_eq!(held.poll(), None);
        }
    }

    #[test]
    fn a_held_file_is_deleted_once_it_is_let_go_and_its_name_can_be_used_again() {
        let mut held = HeldFile::taken("ATTACK=A1\n");
        assert!(held.files.has_backlog());
        held.let_go();
        assert_eq!(held.poll(), None);
        assert!(!held.path.exists() && !held.files.has_backlog());
        fs::write(&held.path, "ATTACK=A1\n").unwrap();
        assert_eq!(held.poll().as_deref(), Some("ATTACK=A1\n"));
    }

    #[test]
    fn a_new_command_written_over_a_held_file_runs_once() {
        let mut held = HeldFile::taken("ATTACK=A1\n");
        fs::write(&held.path, "ATTACK=B2\n").unwrap();
        assert_eq!([held.poll().as_deref(), held.poll().as_deref()], [Some("ATTACK=B2\n"), None]);
        fs::write(&held.path, "ATTACK=C3\n").unwrap();
        held.let_go();
        assert_eq!([held.poll().as_deref(), held.poll().as_deref()], [Some("ATTACK=C3\n"), None]);
    }
}
