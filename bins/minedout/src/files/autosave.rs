//! Writes a run on a thread of its own, so that no step waits for the disk.

use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use minefield_core::Session;
use parking_lot::Mutex;
use parlour_cli::on_fatal_signal;

use super::saves::SavedRun;
use super::storage::{Locked, first_line};

/// The most that a kill can take off the clock of a player who is standing still.
const LONGEST_UNWRITTEN: Duration = Duration::from_secs(2);

/// Keeps a run's file up to date, and writes it a last time when dropped or on a fatal signal.
pub(crate) struct Autosave {
    saved: SavedRun,
    shared: Arc<Shared>,
    wake_writer: SyncSender<()>,
}

struct Shared {
    /// Held throughout a write, so that none can land after the file is removed or given up.
    file: Mutex<Option<Locked<SavedRun>>>,
    unwritten: Mutex<Option<SavedRun>>,
    /// Why the last write failed.
    failure: Mutex<Option<String>>,
}

impl Autosave {
    pub(crate) fn start(saved: SavedRun, file: Locked<SavedRun>) -> anyhow::Result<Self> {
        let shared = Arc::new(Shared {
            file: Mutex::new(Some(file)),
            unwritten: Mutex::default(),
            failure: Mutex::default(),
        });
        let (wake_writer, woken) = mpsc::sync_channel(1);
        let this = Self { saved, shared, wake_writer };
        let (for_writer, for_signal) = (Arc::clone(&this.shared), Arc::clone(&this.shared));
        thread::Builder::new().spawn(move || {
            while woken.recv_timeout(LONGEST_UNWRITTEN) != Err(RecvTimeoutError::Disconnected) {
                for_writer.write();
            }
        })?;
        on_fatal_signal(move || for_signal.write())?;
        Ok(this)
    }

    /// Makes this what the next write holds.
    pub(crate) fn note(&mut self, session: &Session) {
        self.saved.update(session);
        *self.shared.unwritten.lock() = Some(self.saved.clone());
    }

    pub(crate) fn write_soon(&self) {
        // If the channel is full, the writer is about to wake anyway.
        let _ = self.wake_writer.try_send(());
    }

    pub(crate) fn write_now(&self) {
        self.shared.write();
    }

    pub(crate) fn failure(&self) -> Option<String> {
        self.shared.failure.lock().clone()
    }

    /// Removes the save for good.
    pub(crate) fn erase(self) -> anyhow::Result<()> {
        let file = self.shared.file.lock().take();
        file.map_or(Ok(()), |file| file.remove())
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.shared.write();
        *self.shared.file.lock() = None;
    }
}

impl Shared {
    fn write(&self) {
        let file = self.file.lock();
        let run = self.unwritten.lock().take();
        if let (Some(file), Some(run)) = (&*file, run) {
            let failure = file.write(&run).err().map(|error| first_line(&error));
            *self.failure.lock() = failure;
        }
    }
}
