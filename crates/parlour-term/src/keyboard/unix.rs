use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use signal_hook::consts::SIGWINCH;

use super::Input;
use super::decoder::Decoder;

/// As much as a terminal queues. Whatever is left is read in the next frame.
const READ_SIZE: usize = 4096;

pub(crate) struct Keyboard {
    decoder: Decoder,
    resized: Arc<AtomicBool>,
}

impl Keyboard {
    pub(crate) fn open() -> io::Result<Self> {
        let resized = Arc::default();
        signal_hook::flag::register(SIGWINCH, Arc::clone(&resized))?;
        Ok(Self { decoder: Decoder::default(), resized })
    }

    /// All that has come, after waiting up to `patience` for the first of it.
    pub(crate) fn read(&mut self, patience: Duration) -> io::Result<Vec<Input>> {
        let started = Instant::now();
        let mut bytes = [0; READ_SIZE];
        let mut inputs = match read_within(patience, &mut bytes) {
            Ok(Some(0)) => return Err(io::Error::other("it has closed")),
            Ok(Some(count)) => self.decoder.feed(&bytes[..count]),
            Ok(None) | Err(Errno::INTR | Errno::AGAIN) => {
                self.decoder.note_silence(started.elapsed()).into_iter().collect()
            }
            Err(error) => return Err(error.into()),
        };
        if self.resized.swap(false, SeqCst) {
            inputs.push(Input::Resize);
        }
        Ok(inputs)
    }
}

/// How many bytes were read, or `None` if none came in time.
fn read_within(patience: Duration, bytes: &mut [u8]) -> Result<Option<usize>, Errno> {
    let stdin = io::stdin();
    let patience = Timespec::try_from(patience).map_err(|_| Errno::INVAL)?;
    if poll(&mut [PollFd::new(&stdin, PollFlags::IN)], Some(&patience))? == 0 {
        return Ok(None);
    }
    rustix::io::read(&stdin, bytes).map(Some)
}
