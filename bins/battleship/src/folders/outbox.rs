//! The commands that `join` writes. One that outlived its writer would take the seat in the next match.

use std::path::{Path, PathBuf};
use std::{fs, mem};

use anyhow::Context;
use parking_lot::Mutex;
use parlour_cli::{on_fatal_signal, warn};

use super::file::Contents;
use super::folder::Folder;

/// Beside the folder, a copy of the command that awaits its reply. No clean-up runs after SIGKILL,
/// and this is how the next program tells that command from a waiting player's.
const COPY: &str = ".join-command";
const STALE_FOLDER: &str = "stale";

/// The folder of this process's outbox, for the signal handler. It is locked while a command is written.
static IN_USE: Mutex<Option<Folder>> = Mutex::new(None);

/// Takes its last command back when it is dropped, or when a signal ends the process.
#[derive(Debug)]
pub(super) struct Outbox {
    folder: Folder,
    sent: u64,
}

impl Outbox {
    /// The caller has claimed the seat, so whatever is in the folder is left from before.
    pub(super) fn open(folder: Folder) -> anyhow::Result<Self> {
        withdraw_command(&folder);
        for path in folder.files()? {
            set_aside(&path, &folder.beside(STALE_FOLDER))?;
        }
        *IN_USE.lock() = Some(folder.clone());
        on_fatal_signal(withdraw_for_good)?;
        Ok(Self { folder, sent: 0 })
    }

    pub(super) fn path(&self) -> PathBuf {
        self.folder.path()
    }

    pub(super) fn send(&mut self, command: &str) -> anyhow::Result<()> {
        let _writing = IN_USE.lock();
        // If the folder cannot be written, the command's own error says so.
        let _ = fs::write(self.folder.beside(COPY), command);
        self.sent += 1;
        self.folder.post(self.sent, command)
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        withdraw_command(&self.folder);
    }
}

/// Removes the last command of a `join` that has ended, if no referee took it.
pub(super) fn withdraw_command(folder: &Folder) {
    let copy = folder.beside(COPY);
    let command @ Contents::Bytes(_) = Contents::of(&copy) else { return };
    let Ok(files) = folder.files() else { return };
    let mut left =
        files.iter().filter(|path| folder.is_numbered(path) && Contents::of(path) == command);
    if left.all(|path| folder.remove(path).is_ok()) {
        let _ = fs::remove_file(copy);
    }
}

fn withdraw_for_good() {
    let in_use = IN_USE.lock();
    if let Some(folder) = &*in_use {
        withdraw_command(folder);
    }
    // It stays locked, so that no command follows.
    mem::forget(in_use);
}

/// Somebody else's file is moved, never deleted or overwritten.
fn set_aside(path: &Path, stale: &Path) -> anyhow::Result<()> {
    let name = path.file_name().unwrap_or_default();
    let mut target = stale.join(name);
    for number in 2.. {
        if target.symlink_metadata().is_err() {
            break;
        }
        target = stale.join(format!("{number}-{}", name.display()));
    }
    match fs::create_dir_all(stale).and_then(|()| fs::rename(path, &target)) {
        Ok(()) => {
            warn(format_args!("moved the old command {} to {}", path.display(), target.display()));
            Ok(())
        }
        // A referee has just taken it.
        Err(_) if path.symlink_metadata().is_err() => Ok(()),
        Err(error) => Err(error).with_context(|| {
            format!("cannot move the old command {} out of the way", path.display())
        }),
    }
}
