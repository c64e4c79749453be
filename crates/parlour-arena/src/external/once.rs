//! Runs a program once, to its end, with the care that a bot gets.

use std::io::{self, Read, Write};
use std::mem;
use std::path::Path;
use std::process::{ChildStdout, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use parking_lot::Mutex;

use super::group::Group;
use super::start_failure;
use super::stderr::Stderr;
use crate::Stopwatch;

/// How often to look whether the run is called off, or has written too much.
const PULSE: Duration = Duration::from_millis(25);
/// Time to read what an ended program left in the pipe. A child that escaped may hold it open.
const TIME_TO_DRAIN: Duration = Duration::from_secs(1);

/// One run of a program.
#[derive(Debug)]
pub struct Job<'a> {
    /// What to start.
    pub program: &'a str,
    /// Given as they are, with no shell.
    pub arguments: &'a [String],
    /// Where it runs, if not in the current folder.
    pub folder: Option<&'a Path>,
    /// Its standard input.
    pub input: Vec<u8>,
    /// How much of its standard output is kept.
    pub output_limit: usize,
    /// Whether it may write more than that. If so the rest is thrown away, and if not it is stopped.
    pub may_overflow: bool,
    /// How long it may take.
    pub time_limit: Duration,
}

/// What came of a [`Job`]. By then nothing that it started is left running.
#[derive(Debug)]
pub struct Finished {
    /// How it ended.
    pub stop: Stop,
    /// Its standard output.
    pub output: Vec<u8>,
    /// The last few lines of its standard error.
    pub stderr: String,
}

/// Why a [`Job`] ended.
#[derive(Clone, Copy, Debug)]
pub enum Stop {
    /// By itself.
    Exited(ExitStatus),
    /// It passed the time limit.
    Late,
    /// It passed the output limit.
    Flooded,
}

impl Job<'_> {
    /// Gives `None` if `called_off` was set first.
    ///
    /// # Errors
    ///
    /// If the program cannot be started.
    pub fn run(self, called_off: &AtomicBool) -> anyhow::Result<Option<Finished>> {
        let cannot_start = |error: io::Error| start_failure::not_spawned(self.program, &error);
        let (stderr, programs_end) = Stderr::open().map_err(cannot_start)?;
        let (group, mut stdin, stdout) =
            Group::spawn(self.program, self.arguments, &[], self.folder, programs_end)
                .map_err(cannot_start)?;
        // A program need not read its input.
        let feed = move || drop(stdin.write_all(&self.input));
        thread::Builder::new().spawn(feed).map_err(cannot_start)?;
        let output = Collector::start(stdout, self.output_limit).map_err(cannot_start)?;

        let is_flooding = || !self.may_overflow && output.has_overflowed();
        let mut stopwatch = Stopwatch::start();
        let stop = loop {
            let pause = self.time_limit.min(stopwatch.elapsed() + PULSE);
            match group.exit_status_by(pause, &mut stopwatch) {
                _ if called_off.load(Relaxed) => return Ok(None),
                Some(status) => break Stop::Exited(status),
                None if is_flooding() => break Stop::Flooded,
                None if stopwatch.elapsed() >= self.time_limit => break Stop::Late,
                None => {}
            }
        };
        drop(group);
        output.wait_for_the_end();
        let stop = if is_flooding() { Stop::Flooded } else { stop };
        if let Stop::Exited(status) = stop
            && let Some(error) = start_failure::never_ran(self.program, status)
        {
            return Err(error);
        }
        Ok(Some(Finished { stop, output: output.take(), stderr: stderr.tail() }))
    }
}

/// Reads a pipe on a thread of its own.
struct Collector {
    bytes: Arc<Mutex<Vec<u8>>>,
    limit: usize,
    reader: JoinHandle<()>,
}

impl Collector {
    fn start(mut stdout: ChildStdout, limit: usize) -> io::Result<Self> {
        let bytes = Arc::<Mutex<Vec<u8>>>::default();
        let kept = Arc::clone(&bytes);
        let reader = thread::Builder::new().spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(count @ 1..) = stdout.read(&mut buffer) {
                let mut kept = kept.lock();
                if kept.len() <= limit {
                    kept.extend(&buffer[..count]);
                }
            }
        })?;
        Ok(Self { bytes, limit, reader })
    }

    fn has_overflowed(&self) -> bool {
        self.bytes.lock().len() > self.limit
    }

    fn wait_for_the_end(&self) {
        let mut stopwatch = Stopwatch::start();
        while !self.reader.is_finished() && stopwatch.elapsed() < TIME_TO_DRAIN {
            thread::sleep(Duration::from_millis(1));
        }
    }

    fn take(self) -> Vec<u8> {
        mem::take(&mut self.bytes.lock())
    }
}
