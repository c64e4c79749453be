//! A bot's process and all that it starts, none of which may outlive the referee.

use std::process::{ChildStdin, ChildStdout, ExitStatus, Stdio};
use std::sync::{Arc, Weak};
use std::time::Duration;
use std::{io, mem, thread};

use parking_lot::Mutex;
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::Stopwatch;

type Leader = Mutex<Box<dyn ChildWrapper>>;

static RUNNING: Mutex<Vec<Weak<Leader>>> = Mutex::new(Vec::new());

/// Killed as a whole when dropped: a surviving grandchild would keep the pipes open.
#[derive(Debug)]
pub(super) struct Group(Arc<Leader>);

impl Group {
    pub(super) fn spawn(
        program: &str,
        arguments: &[String],
        stderr: io::PipeWriter,
    ) -> io::Result<(Self, ChildStdin, ChildStdout)> {
        let mut command = CommandWrap::with_new(program, |command| {
            command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(stderr);
        });
        set_apart(&mut command);

        // Held while spawning, so that a signal cannot come between the start and the listing.
        let mut running = RUNNING.lock();
        let mut child = command.spawn()?;
        let streams = (child.stdin().take(), child.stdout().take());
        let group = Self(Arc::new(Mutex::new(child)));
        running.retain(|leader| leader.strong_count() > 0);
        running.push(Arc::downgrade(&group.0));
        match streams {
            (Some(stdin), Some(stdout)) => Ok((group, stdin, stdout)),
            _ => Err(io::Error::other("it has no pipes")),
        }
    }

    /// How the bot's own process ended, if it does so within `patience`.
    pub(super) fn exit_status(&self, patience: Duration) -> Option<ExitStatus> {
        self.exit_status_by(patience, &mut Stopwatch::start())
    }

    /// The same, until `stopwatch` shows `limit`.
    pub(super) fn exit_status_by(
        &self,
        limit: Duration,
        stopwatch: &mut Stopwatch,
    ) -> Option<ExitStatus> {
        loop {
            let status = own_exit_status(&self.0);
            if status.is_some() || stopwatch.elapsed() >= limit {
                return status;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}

#[cfg(unix)]
fn set_apart(command: &mut CommandWrap) {
    command.wrap(process_wrap::std::ProcessGroup::leader());
}

/// Windows then ends the whole job however the referee ends, and keeps the console's Ctrl-C from it.
#[cfg(windows)]
fn set_apart(command: &mut CommandWrap) {
    use process_wrap::std::{CreationFlags, JobObject, KillOnDrop};

    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
    command.wrap(CreationFlags(CREATE_NEW_PROCESS_GROUP)).wrap(KillOnDrop).wrap(JobObject);
}

impl Drop for Group {
    fn drop(&mut self) {
        kill(&self.0);
    }
}

fn own_exit_status(leader: &Leader) -> Option<ExitStatus> {
    let mut wrapper = leader.lock();
    // A Windows job counts as running until the bot's last child has ended too.
    let process = if cfg!(windows) { wrapper.inner_mut() } else { wrapper.as_mut() };
    process.try_wait().ok().flatten()
}

fn kill(leader: &Leader) {
    // It fails only if the whole group has gone already.
    let _ = leader.lock().kill();
}

/// Kills every program that is running, for a process that is about to die. None can start afterwards.
pub fn kill_all_programs() {
    let running = RUNNING.lock();
    running.iter().filter_map(Weak::upgrade).for_each(|leader| kill(&leader));
    // Never unlocked, so that no thread restarts a bot in the moment that is left.
    mem::forget(running);
}
