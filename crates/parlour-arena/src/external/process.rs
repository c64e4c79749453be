//! One running process of a bot, and how long the referee waits for it.

use std::io;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use super::ProgramSpec;
use super::answers::{self, AnswerLine, Heard};
use super::group::Group;
use super::input::Input;
use super::stderr::Stderr;
use crate::Stopwatch;

/// Time for an interpreter or a virtual machine to start.
const START_ALLOWANCE: Duration = Duration::from_secs(10);
/// Time for a process to end once its output has closed, or to finish an answer that is called off.
const SHORT_WAIT: Duration = Duration::from_millis(500);
/// How often to check that a silent bot lives: a child of its may keep its output open.
const PULSE: Duration = Duration::from_millis(25);

#[derive(Debug)]
pub(super) struct Process {
    group: Group,
    input: Input,
    answers: Receiver<Heard>,
    pub(super) stderr: Stderr,
    timeout: Duration,
    /// `None` before the first answer.
    last_answer_took: Option<Duration>,
}

/// What came instead of an answer.
#[derive(Debug)]
pub(super) enum NoAnswer {
    Late(Duration),
    /// With the start of a line that did not end in time.
    Unfinished(Vec<u8>),
    TooLong,
    /// With the line that nobody asked for, if it has been read.
    Unasked(Option<Vec<u8>>),
    Ended(ExitStatus),
    ClosedOutput,
    CalledOff,
}

impl Process {
    pub(super) fn start(spec: &ProgramSpec, is_logged: bool) -> io::Result<Self> {
        let (stderr, bots_end) = Stderr::open()?;
        if is_logged {
            stderr.log_a_game();
        }
        let (group, stdin, stdout) =
            Group::spawn(&spec.program, &spec.arguments, &spec.worker.variables(), None, bots_end)?;
        let (input, answers) = (Input::new(stdin)?, answers::listen(stdout)?);
        Ok(Self { group, input, answers, stderr, timeout: spec.timeout, last_answer_took: None })
    }

    pub(super) fn has_answered(&self) -> bool {
        self.last_answer_took.is_some()
    }

    pub(super) fn send(&mut self, line: &[u8]) {
        self.input.send(line);
    }

    /// Checks, for up to `patience`, that it writes nothing while no question is open.
    pub(super) fn check_quiet(&self, patience: Duration) -> Result<(), NoAnswer> {
        // Before each question there is no patience, and a wait of zero would still yield the core.
        let heard = if patience.is_zero() {
            self.answers.try_recv().ok()
        } else {
            self.answers.recv_timeout(patience).ok()
        };
        match heard {
            Some(Heard::Start(text) | Heard::Line(AnswerLine { text, .. })) => {
                Err(NoAnswer::Unasked(Some(text)))
            }
            Some(Heard::TooLong) => Err(NoAnswer::Unasked(None)),
            Some(Heard::Closed) | None => Ok(()),
        }
    }

    /// How long another answer would take if one spare line had put them all one question behind.
    pub(super) fn time_for_a_spare_answer(&self) -> Duration {
        (PULSE + 2 * self.last_answer_took.unwrap_or_default()).min(self.timeout)
    }

    pub(super) fn await_answer(&mut self, called_off: &AtomicBool) -> Result<AnswerLine, NoAnswer> {
        let mut limit = self.timeout;
        if !self.has_answered() {
            limit += START_ALLOWANCE;
        }
        let (mut stopwatch, mut start, mut has_ended) = (Stopwatch::start(), None, false);
        let mut call_off_at = None;
        loop {
            match self.answers.recv_timeout(PULSE.min(limit.saturating_sub(stopwatch.elapsed()))) {
                Ok(Heard::Line(line)) => {
                    self.last_answer_took = Some(stopwatch.elapsed());
                    return Ok(line);
                }
                // Whatever writes has started, and needs no more allowance for that.
                Ok(Heard::Start(text)) => {
                    (start, limit) = (Some(text), limit.min(stopwatch.elapsed() + self.timeout))
                }
                Ok(Heard::TooLong) => return Err(NoAnswer::TooLong),
                Ok(Heard::Closed) | Err(RecvTimeoutError::Disconnected) => return Err(self.crash()),
                Err(RecvTimeoutError::Timeout) if has_ended => return Err(self.crash()),
                Err(RecvTimeoutError::Timeout) => {
                    self.input.send_the_rest();
                    let waited = stopwatch.elapsed();
                    if called_off.load(Relaxed)
                        && waited >= *call_off_at.get_or_insert(waited + SHORT_WAIT)
                    {
                        return Err(NoAnswer::CalledOff);
                    }
                    if waited >= limit {
                        return Err(start.map_or(NoAnswer::Late(limit), NoAnswer::Unfinished));
                    }
                    // It gets one more pulse, since a last answer may be on its way.
                    has_ended = self.group.exit_status(Duration::ZERO).is_some();
                }
            }
        }
    }

    fn crash(&self) -> NoAnswer {
        self.group.exit_status(SHORT_WAIT).map_or(NoAnswer::ClosedOutput, NoAnswer::Ended)
    }

    /// Closes its input. It is killed when the group is dropped.
    pub(super) fn close_input(self) -> (Group, Stderr) {
        (self.group, self.stderr)
    }

    /// Gives what it wrote to standard error, to which nothing more can be added.
    pub(super) fn kill(self) -> Stderr {
        drop(self.group);
        self.stderr
    }
}
