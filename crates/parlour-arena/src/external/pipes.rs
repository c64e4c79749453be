//! The threads that do a bot's blocking IO, so that it can never block the referee.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use parlour_command::lock;

use super::group::Streams;

pub(super) const MAX_ANSWER_BYTES: u64 = 64 << 10;
const KEPT_STDERR_BYTES: usize = 1000;
const KEPT_STDERR_LINES: usize = 8;
/// A process that left its group can hold the pipe open for ever.
const STDERR_PATIENCE: Duration = Duration::from_millis(200);

#[derive(Debug)]
pub(super) enum Heard {
    Line(Vec<u8>),
    TooLong,
    Closed,
}

/// Dropping it closes the bot's standard input.
#[derive(Debug)]
pub(super) struct Conversation {
    pub(super) questions: Sender<Vec<u8>>,
    pub(super) answers: Receiver<Heard>,
}

#[derive(Debug)]
pub(super) struct StderrTail {
    bytes: Arc<Mutex<Vec<u8>>>,
    closed: Receiver<()>,
}

pub(super) fn attach((stdin, stdout, stderr): Streams) -> io::Result<(Conversation, StderrTail)> {
    let (questions, asked) = mpsc::channel();
    let (heard, answers) = mpsc::channel();
    thread::Builder::new().spawn(move || converse(stdin, stdout, asked, &heard))?;

    let (closing, closed) = mpsc::channel();
    let bytes = Arc::default();
    let tail = StderrTail { bytes: Arc::clone(&bytes), closed };
    thread::Builder::new().spawn(move || {
        keep_tail(stderr, &bytes);
        closing.send(())
    })?;
    Ok((Conversation { questions, answers }, tail))
}

fn converse(
    mut stdin: ChildStdin,
    stdout: ChildStdout,
    asked: Receiver<Vec<u8>>,
    heard: &Sender<Heard>,
) {
    let mut stdout = BufReader::new(stdout);
    for question in asked {
        // If the bot has gone, reading tells more than this error does.
        let _ = stdin.write_all(&question);
        if heard.send(read_answer(&mut stdout)).is_err() {
            return;
        }
    }
}

fn read_answer(stdout: &mut impl BufRead) -> Heard {
    let mut limited = stdout.take(MAX_ANSWER_BYTES);
    let mut line = Vec::new();
    while line.trim_ascii().is_empty()
        && limited.read_until(b'\n', &mut line).is_ok_and(|read| read > 0)
    {}
    match (limited.limit(), line.trim_ascii()) {
        (0, _) => Heard::TooLong,
        (_, []) => Heard::Closed,
        (_, answer) => Heard::Line(answer.to_vec()),
    }
}

fn keep_tail(mut stderr: ChildStderr, tail: &Mutex<Vec<u8>>) {
    let mut chunk = [0; 8192];
    while let Ok(read @ 1..) = stderr.read(&mut chunk) {
        let mut tail = lock(tail);
        tail.extend_from_slice(&chunk[..read]);
        let excess = tail.len().saturating_sub(KEPT_STDERR_BYTES);
        tail.drain(..excess);
    }
}

impl StderrTail {
    /// The last few lines, once the bot has been killed.
    pub(super) fn finish(self) -> String {
        let _ = self.closed.recv_timeout(STDERR_PATIENCE);
        let bytes = lock(&self.bytes);
        let text = String::from_utf8_lossy(&bytes);
        let lines: Vec<&str> = text.trim_end().lines().collect();
        lines[lines.len().saturating_sub(KEPT_STDERR_LINES)..].join("\n")
    }
}
