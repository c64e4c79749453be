use std::fmt::Display;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use parlour_text::quoted;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::answers::{AnswerLine, MAX_ANSWER_BYTES};
use super::log::{Log, Topic};
use super::process::{NoAnswer, Process};
use super::{ProgramSpec, malformed, start_failure, traceback};
use crate::{Blunder, Blunders, BotError, Ending, Fault, FaultKind, Stopwatch};

/// Time for a bot to save what it has learned and end, once its input has closed.
const EXIT_ALLOWANCE: Duration = Duration::from_secs(5);

/// An external bot. Its process starts at the first question, and again after each fault.
///
/// Dropping it kills the process at once, and [`dismiss`] lets it end by itself.
#[derive(Debug)]
pub struct Program {
    spec: ProgramSpec,
    process: Option<Process>,
    log: Log,
    /// Counted from 1.
    game: u64,
    wants_result: bool,
    /// In this game.
    pub(crate) blunders: Blunders,
    called_off: Arc<AtomicBool>,
    /// Its last fault, once it is no longer asked.
    withdrawn: Option<FaultKind>,
}

#[derive(Serialize)]
#[serde(tag = "ask", rename = "result")]
struct ResultLine<Details> {
    outcome: Ending,
    #[serde(flatten)]
    details: Details,
}

/// A question or a result, with the number of its game.
#[derive(Serialize)]
struct InGame<Line> {
    #[serde(flatten)]
    line: Line,
    game: u64,
}

impl Program {
    /// A bot that has not started yet.
    pub fn new(spec: ProgramSpec, log: &Log) -> Self {
        let (log, called_off) = (log.clone(), Arc::default());
        Self {
            spec,
            process: None,
            log,
            game: 1,
            wants_result: false,
            blunders: Blunders::default(),
            called_off,
            withdrawn: None,
        }
    }

    pub(crate) fn name(&self) -> &str {
        &self.spec.name
    }

    /// Has it give up waiting once the flag is set.
    #[must_use]
    pub fn called_off_by(self, flag: &Arc<AtomicBool>) -> Self {
        Self { called_off: Arc::clone(flag), ..self }
    }

    /// Sets the number, counted from 1, that the bot is told and that the log has for what follows.
    pub fn begin_game(&mut self, game: u64) {
        (self.game, self.wants_result) = (game, false);
        if let (Some(process), true) = (&self.process, self.log.is_on()) {
            process.stderr.log_a_game();
        }
    }

    /// Has every later question end in a fault of this kind, at once.
    pub(crate) fn withdraw(&mut self, kind: FaultKind) {
        (self.withdrawn, self.process) = (Some(kind), None);
    }

    /// Asks one question and waits for its answer.
    ///
    /// # Errors
    ///
    /// If the bot crashes, is too slow, or writes anything but one `Answer`; or if the referee cannot go on.
    pub fn ask<Answer: DeserializeOwned>(
        &mut self,
        question: &impl Serialize,
    ) -> Result<Answer, BotError> {
        let line = self.exchange(self.to_json(question))?;
        let text = String::from_utf8_lossy(&line.text);
        let answer = parse(&text).map_err(|cause| {
            self.fault(FaultKind::Malformed, format!("it answered {}: {cause}", quoted(&text)))
        })?;
        if line.more_came_with_it {
            return Err(self.blame(NoAnswer::Unasked(None)));
        }
        self.wants_result |= asks_for_result(&text);
        Ok(answer)
    }

    /// Tells the bot how the game ended, if it asked for that. `details` are the game's own keys.
    ///
    /// # Errors
    ///
    /// If the log cannot be written.
    pub fn tell_result<Details: Serialize>(
        &mut self,
        outcome: Ending,
        details: impl FnOnce() -> Details,
    ) -> Result<(), BotError> {
        if self.wants_result && self.process.is_some() {
            let result = self.to_json(&ResultLine { outcome, details: details() });
            self.note(Topic::Result, &result)?;
            let line = addressed(result, &self.spec);
            self.process.iter_mut().for_each(|process| process.send(&line));
        }
        Ok(())
    }

    /// Stops the bot for an answer that breaks the rules in the way that `cause` says.
    pub fn illegal(&mut self, cause: impl Display) -> BotError {
        self.fault(FaultKind::Illegal, cause.to_string())
    }

    /// Counts something that the rules allow, for the report of a series to point out.
    pub fn blundered(&mut self, blunder: Blunder) {
        self.blunders.add(blunder, 1);
    }

    fn to_json(&self, line: &impl Serialize) -> Vec<u8> {
        serde_json::to_vec(&InGame { line, game: self.game }).expect("a question is plain data")
    }

    fn exchange(&mut self, question: Vec<u8>) -> Result<AnswerLine, BotError> {
        if self.called_off.load(Relaxed) {
            return Err(BotError::CalledOff);
        }
        if let Some(kind) = self.withdrawn {
            return Err(self.fault(kind, "it has been withdrawn".to_owned()));
        }
        if let Some(Err(failure)) =
            self.process.as_ref().map(|process| process.check_quiet(Duration::ZERO))
        {
            return Err(self.blame(failure));
        }
        let process = match &mut self.process {
            Some(process) => process,
            none => {
                let started = Process::start(&self.spec, self.log.is_on());
                none.insert(started.map_err(|error| {
                    self.spec.blame(start_failure::not_spawned(&self.spec.program, &error))
                })?)
            }
        };
        self.log.note(self.game, &self.spec.name, Topic::Question, &question)?;
        process.send(&addressed(question, &self.spec));
        let answer = process.await_answer(&self.called_off);
        if self.log.is_on() {
            let stderr = process.stderr.take_lines();
            self.note(Topic::Stderr, &stderr)?;
        }
        let answer = answer.map_err(|failure| self.blame(failure))?;
        self.note(Topic::Answer, &answer.text)?;
        Ok(answer)
    }

    fn blame(&mut self, failure: NoAnswer) -> BotError {
        let is_new = !self.process.as_ref().is_some_and(Process::has_answered);
        let (kind, detail) = match failure {
            NoAnswer::CalledOff => {
                self.process = None;
                return BotError::CalledOff;
            }
            NoAnswer::Late(limit) => (
                FaultKind::Timeout,
                format!(
                    "no answer came in {} ms (does it flush after each line?)",
                    limit.as_millis()
                ),
            ),
            NoAnswer::Unfinished(start) => {
                let start = quoted(&String::from_utf8_lossy(&start));
                let detail = format!("its answer {start} never ended (does it print a newline?)");
                return self.fault(FaultKind::Timeout, detail).hopeless_if(is_new);
            }
            NoAnswer::TooLong => (
                FaultKind::Malformed,
                format!("its answer is longer than {} KiB", MAX_ANSWER_BYTES >> 10),
            ),
            NoAnswer::Unasked(line) => {
                if let Err(error) = self.note(Topic::Answer, &line.unwrap_or_default()) {
                    return error.into();
                }
                let detail =
                    "it wrote more lines than it was asked for (print anything else to stderr)";
                (FaultKind::Malformed, detail.to_owned())
            }
            NoAnswer::Ended(status) => match start_failure::never_ran(&self.spec.program, status) {
                Some(error) if is_new => return self.spec.blame(error).into(),
                _ => (FaultKind::Crash, format!("it ended without answering ({status})")),
            },
            NoAnswer::ClosedOutput => {
                (FaultKind::Crash, "it closed its output without answering".to_owned())
            }
        };
        self.fault(kind, detail)
    }

    fn fault(&mut self, kind: FaultKind, detail: String) -> BotError {
        let stderr = self.process.take().map(Process::kill);
        let (rest, tail) =
            stderr.map(|stderr| (stderr.take_rest(), stderr.text())).unwrap_or_default();
        let tail = traceback::telling_lines(&tail, &self.spec.own_code());
        let noted = self.note(Topic::Stderr, &rest).and_then(|()| {
            self.note(Topic::Fault, format!("{}: {detail}", kind.name()).as_bytes())
        });
        match noted {
            Ok(()) => BotError::Fault(Fault::new(&self.spec.name, kind, detail, tail)),
            Err(error) => error.into(),
        }
    }

    fn note(&self, topic: Topic, text: &[u8]) -> anyhow::Result<()> {
        self.log.note(self.game, &self.spec.name, topic, text)
    }
}

/// Closes the input of all the programs, and gives them five seconds together to end.
///
/// `warn` is told of each bot that has to be killed after that.
///
/// # Errors
///
/// If one of them has written a line too many, so that its answers may have gone to the wrong questions.
pub fn dismiss<'a>(
    programs: impl IntoIterator<Item = &'a mut Program>,
    mut warn: impl FnMut(&str),
) -> Result<(), BotError> {
    let mut programs: Vec<&mut Program> = programs.into_iter().collect();
    // Before the input closes, since a bot may print what it likes after that.
    let (mut result, started) = (Ok(()), Instant::now());
    for program in &mut programs {
        let Some(process) = &program.process else { continue };
        let patience = process.time_for_a_spare_answer().saturating_sub(started.elapsed());
        if let Err(failure) = process.check_quiet(patience) {
            result = result.and(Err(program.blame(failure)));
        }
    }

    let closed: Vec<_> = programs
        .iter_mut()
        .map(|program| program.process.take().map(Process::close_input))
        .collect();
    let (mut stopwatch, mut lingerers) = (Stopwatch::start(), Vec::new());
    for (program, closed) in programs.iter().zip(closed) {
        let Some((group, stderr)) = closed else { continue };
        let has_ended = group.exit_status_by(EXIT_ALLOWANCE, &mut stopwatch).is_some();
        if !has_ended && !lingerers.contains(&&program.spec.name) {
            lingerers.push(&program.spec.name);
            let (name, seconds) = (quoted(&program.spec.name), EXIT_ALLOWANCE.as_secs());
            warn(&format!(
                "bot {name} was killed: it was still running {seconds} s after its input closed"
            ));
        }
        drop(group);
        result = result.and(program.note(Topic::Stderr, &stderr.take_rest()).map_err(Into::into));
    }
    result
}

/// Makes a line of a JSON object, with `worker` as its last key.
///
/// The log gets the object without it, and so is the same whichever thread played a game.
fn addressed(mut object: Vec<u8>, spec: &ProgramSpec) -> Vec<u8> {
    object.pop();
    object.extend(format!(",\"worker\":{}}}\n", spec.worker.number).as_bytes());
    object
}

fn parse<Answer: DeserializeOwned>(text: &str) -> Result<Answer, String> {
    if !text.starts_with('{') {
        return Err("that is not a JSON object (print anything else to stderr)".to_owned());
    }
    serde_json::from_str(text).map_err(|error| malformed::explain::<Answer>(text, &error))
}

fn asks_for_result(answer: &str) -> bool {
    #[derive(Deserialize)]
    struct Wish {
        want_result: bool,
    }
    answer.contains("want_result")
        && serde_json::from_str(answer).is_ok_and(|wish: Wish| wish.want_result)
}
