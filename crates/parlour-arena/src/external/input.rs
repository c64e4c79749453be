//! Writes to a bot's standard input without blocking, even if it never reads. Dropping it closes that.
//!
//! Errors are ignored: if the bot has gone, its output tells more.

pub(super) use platform::Input;

#[cfg(unix)]
mod platform {
    use std::io::{self, Write};
    use std::process::ChildStdin;

    #[derive(Debug)]
    pub(in crate::external) struct Input {
        pipe: ChildStdin,
        unsent: Vec<u8>,
    }

    impl Input {
        pub(in crate::external) fn new(pipe: ChildStdin) -> io::Result<Self> {
            rustix::io::ioctl_fionbio(&pipe, true)?;
            Ok(Self { pipe, unsent: Vec::new() })
        }

        pub(in crate::external) fn send(&mut self, line: &[u8]) {
            self.unsent.extend(line);
            self.send_the_rest();
        }

        /// Tries again what a full pipe did not take.
        pub(in crate::external) fn send_the_rest(&mut self) {
            if !self.unsent.is_empty()
                && let Ok(count) = self.pipe.write(&self.unsent)
            {
                self.unsent.drain(..count);
            }
        }
    }
}

/// A pipe there always blocks, so a thread writes to it.
#[cfg(windows)]
mod platform {
    use std::io::{self, Write};
    use std::process::ChildStdin;
    use std::sync::mpsc::{self, Sender};
    use std::thread;

    #[derive(Debug)]
    pub(in crate::external) struct Input(Sender<Vec<u8>>);

    impl Input {
        pub(in crate::external) fn new(mut pipe: ChildStdin) -> io::Result<Self> {
            let (sender, lines) = mpsc::channel::<Vec<u8>>();
            thread::Builder::new()
                .spawn(move || lines.iter().try_for_each(|line| pipe.write_all(&line)))?;
            Ok(Self(sender))
        }

        pub(in crate::external) fn send(&mut self, line: &[u8]) {
            let _ = self.0.send(line.to_vec());
        }

        pub(in crate::external) fn send_the_rest(&mut self) {}
    }
}
