//! A bot's process and all that it starts, none of which may outlive the referee.

use std::path::Path;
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
        variables: &[(&str, String)],
        folder: Option<&Path>,
        stderr: io::PipeWriter,
    ) -> io::Result<(Self, ChildStdin, ChildStdout)> {
        let mut command = CommandWrap::with_new(program, |command| {
            command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(stderr);
            command.envs(variables.iter().cloned());
            if let Some(folder) = folder {
                command.current_dir(folder);
            }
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

/// A session rather than a process group, since `timeout` and shells make groups of their own.
#[cfg(unix)]
fn set_apart(command: &mut CommandWrap) {
    command.wrap(process_wrap::std::ProcessSession);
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
    let mut leader = leader.lock();
    // It fails only if the whole group has gone already.
    let _ = leader.start_kill();
    #[cfg(target_os = "linux")]
    kill_session(leader.id());
    let _ = leader.wait();
}

/// No call kills a session, so its members are looked up, again and again in case one has just forked.
#[cfg(target_os = "linux")]
fn kill_session(leader: u32) {
    use rustix::process::{Pid, Signal, kill_process};

    let member = |entry: std::fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        // After the name in brackets come the state, the parent, the group and the session.
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        let fields = stat.rsplit(|&byte| byte == b')').next()?;
        (str::from_utf8(fields).ok()?.split_whitespace().nth(3)?.parse() == Ok(leader))
            .then_some(pid)
    };
    let mut killed = Vec::new();
    loop {
        let members = std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(member);
        let new: Vec<Pid> = members.filter(|pid| !killed.contains(pid)).collect();
        if new.is_empty() {
            return;
        }
        new.iter().for_each(|&pid| _ = kill_process(pid, Signal::KILL));
        killed.extend(new);
    }
}

/// Kills every program that is running, for a process that is about to die. None can start afterwards.
pub fn kill_all_programs() {
    let running = RUNNING.lock();
    running.iter().filter_map(Weak::upgrade).for_each(|leader| kill(&leader));
    // Never unlocked, so that no thread restarts a bot in the moment that is left.
    mem::forget(running);
}
