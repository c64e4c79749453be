use std::fmt::Display;
use std::io;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use parlour_files::quoted;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::ProgramSpec;
use super::group::Group;
use super::pipes::{self, Conversation, Heard, MAX_ANSWER_BYTES, StderrTail};
use crate::{Fault, FaultKind};

/// Time for an interpreter or a virtual machine to start.
const START_ALLOWANCE: Duration = Duration::from_secs(10);
/// Time for a bot to end by itself once its input or output has closed.
const EXIT_ALLOWANCE: Duration = Duration::from_millis(500);
/// How often to check that a silent bot lives: a child of its may keep its output open.
const PULSE: Duration = Duration::from_millis(50);

/// An external bot. Its process starts at the first question, and again after each fault.
#[derive(Debug)]
pub struct Program {
    spec: ProgramSpec,
    process: Option<Process>,
}

#[derive(Debug)]
struct Process {
    group: Group,
    conversation: Conversation,
    stderr: StderrTail,
}

type Failure = (FaultKind, String);

impl Program {
    /// A bot that has not started yet.
    pub fn new(spec: ProgramSpec) -> Self {
        Self { spec, process: None }
    }

    /// Asks one question and waits for its answer.
    ///
    /// # Errors
    ///
    /// If the bot crashes, is too slow, or answers with something that is not an `Answer`.
    pub fn ask<Answer: DeserializeOwned>(
        &mut self,
        question: &impl Serialize,
    ) -> Result<Answer, Fault> {
        self.exchange(question)
            .and_then(|line| parse(&line))
            .map_err(|(kind, detail)| self.fault(kind, detail))
    }

    /// Stops the bot for an answer that breaks the rules in the way that `cause` says.
    pub fn illegal(&mut self, cause: impl Display) -> Fault {
        self.fault(FaultKind::Illegal, cause.to_string())
    }

    fn fault(&mut self, kind: FaultKind, detail: String) -> Fault {
        let stderr = self.process.take().map(|Process { group, stderr, .. }| {
            drop(group);
            stderr.finish()
        });
        Fault { bot: self.spec.name.clone(), kind, detail, stderr: stderr.unwrap_or_default() }
    }

    fn exchange(&mut self, question: &impl Serialize) -> Result<Vec<u8>, Failure> {
        let mut line = serde_json::to_vec(question).expect("a question is plain data");
        line.push(b'\n');
        let (process, allowed) = match &mut self.process {
            Some(process) => (process, self.spec.timeout),
            none => {
                let cannot_start = |error| {
                    (
                        FaultKind::Crash,
                        format!("cannot start {}: {error}", quoted(&self.spec.program)),
                    )
                };
                (
                    none.insert(Process::start(&self.spec).map_err(cannot_start)?),
                    self.spec.timeout + START_ALLOWANCE,
                )
            }
        };
        process.conversation.questions.send(line).map_err(|_| process.crash())?;
        process.await_answer(allowed)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if let Some(Process { group, conversation, .. }) = self.process.take() {
            drop(conversation);
            group.exit_status(EXIT_ALLOWANCE);
        }
    }
}

impl Process {
    fn start(spec: &ProgramSpec) -> io::Result<Self> {
        let (group, streams) = Group::spawn(spec)?;
        let (conversation, stderr) = pipes::attach(streams)?;
        Ok(Self { group, conversation, stderr })
    }

    fn await_answer(&self, allowed: Duration) -> Result<Vec<u8>, Failure> {
        let started = Instant::now();
        let mut has_exited = false;
        loop {
            match self
                .conversation
                .answers
                .recv_timeout(PULSE.min(allowed.saturating_sub(started.elapsed())))
            {
                Ok(Heard::Line(line)) => return Ok(line),
                Ok(Heard::TooLong) => {
                    return Err((
                        FaultKind::Malformed,
                        format!("its answer is longer than {} KiB", MAX_ANSWER_BYTES >> 10),
                    ));
                }
                Ok(Heard::Closed) | Err(RecvTimeoutError::Disconnected) => return Err(self.crash()),
                Err(RecvTimeoutError::Timeout) if has_exited => return Err(self.crash()),
                Err(RecvTimeoutError::Timeout) if started.elapsed() >= allowed => {
                    let detail = format!(
                        "no answer came in {} ms (does it flush after each line?)",
                        allowed.as_millis()
                    );
                    return Err((FaultKind::Timeout, detail));
                }
                // It gets one more pulse, since a last answer may be on its way.
                Err(RecvTimeoutError::Timeout) => {
                    has_exited = self.group.exit_status(Duration::ZERO).is_some()
                }
            }
        }
    }

    fn crash(&self) -> Failure {
        let detail = match self.group.exit_status(EXIT_ALLOWANCE) {
            Some(status) => format!("it ended without answering ({status})"),
            None => "it closed its output without answering".to_owned(),
        };
        (FaultKind::Crash, detail)
    }
}

fn parse<Answer: DeserializeOwned>(line: &[u8]) -> Result<Answer, Failure> {
    let text = String::from_utf8_lossy(line);
    // Some runtimes on Windows begin their output with a byte order mark.
    let text = text.trim_start_matches('\u{feff}');
    let malformed = |cause: &dyn Display| {
        (FaultKind::Malformed, format!("it answered {}: {cause}", quoted(text)))
    };
    if !text.starts_with('{') {
        return Err(malformed(&"that is not a JSON object (print anything else to stderr)"));
    }
    serde_json::from_str(text).map_err(|error| malformed(&error))
}
