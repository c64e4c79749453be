//! Shows the conversation on standard error as it happens.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;
use std::{io, thread};

use battleship_core::Seat;
use battleship_files::protocol::{Dialect, Response};
use parlour_cli::{inform, warn};
use parlour_text::{columns, counted};

/// Far more than a match has. Further lines are only counted while nobody reads.
const MOST_WAITING_LINES: usize = 10_000;
/// How long to wait for a reader to catch up.
const PATIENCE: Duration = Duration::from_secs(1);
/// An attack that is answered sooner than this needs no word about its wait.
const NOTICEABLE_WAIT: Duration = Duration::from_millis(80);
/// As wide as `PLACEFLEET=A-B10-H`, with room to spare.
const COMMAND_COLUMNS: usize = 22;
const UNDER_THE_COMMAND: &str = "          ";

enum Job {
    Print(String),
    Warn(String),
    Confirm(mpsc::Sender<()>),
}

/// A command that has no reply yet.
#[derive(Debug, Default)]
struct Unanswered {
    summary: String,
    /// `None` once its wait has been mentioned.
    since: Option<Duration>,
}

/// A thread prints, so that a pipe that nobody reads, or a paused terminal, cannot stall the match.
#[derive(Debug)]
pub(super) struct Commentary {
    printer: SyncSender<Job>,
    dropped_lines: usize,
    dialect: Dialect,
    unanswered: [Unanswered; 2],
}

impl Commentary {
    pub(super) fn start(dialect: Dialect) -> io::Result<Self> {
        let (printer, jobs) = mpsc::sync_channel(MOST_WAITING_LINES);
        thread::Builder::new().spawn(move || print(jobs))?;
        Ok(Self { printer, dropped_lines: 0, dialect, unanswered: Default::default() })
    }

    pub(super) fn say(&mut self, line: String) {
        let text = match self.dropped_lines {
            0 => line,
            dropped => format!("({} left out)\n{line}", counted(dropped, "line")),
        };
        let is_sent = self.printer.try_send(Job::Print(text)).is_ok();
        self.dropped_lines = if is_sent { 0 } else { self.dropped_lines + 1 };
    }

    pub(super) fn warn(&mut self, text: String) {
        self.dropped_lines += usize::from(self.printer.try_send(Job::Warn(text)).is_err());
    }

    /// The command is shown beside its reply.
    pub(super) fn note_command(&mut self, seat: Seat, summary: String, now: Duration) {
        self.unanswered[seat.index()] = Unanswered { summary, since: Some(now) };
    }

    pub(super) fn show_response(&mut self, Response { seat, answer, rejection }: &Response) {
        let mut text = self.beside_command(*seat, &answer.summary(self.dialect));
        if let Some(rejection) = rejection {
            for line in rejection.to_string().lines() {
                text += &format!("\n{UNDER_THE_COMMAND}{line}");
            }
        }
        self.unanswered[seat.index()] = Unanswered::default();
        self.say(text);
    }

    /// Only an attack is ever kept waiting, and only by the other player.
    pub(super) fn show_long_waits(&mut self, now: Duration) {
        for seat in Seat::ALL {
            let since = &mut self.unanswered[seat.index()].since;
            if since.take_if(|since| now - *since >= NOTICEABLE_WAIT).is_some() {
                self.say(self.beside_command(seat, &format!("waits for player {}", seat.other())));
            }
        }
    }

    /// Waits until all that was said is printed, if anybody reads it.
    pub(super) fn flush(&self) {
        let (confirm, confirmation) = mpsc::channel();
        if self.printer.try_send(Job::Confirm(confirm)).is_ok() {
            let _ = confirmation.recv_timeout(PATIENCE);
        }
    }

    fn beside_command(&self, seat: Seat, remark: &str) -> String {
        let command = &self.unanswered[seat.index()].summary;
        let padding = " ".repeat(COMMAND_COLUMNS.saturating_sub(columns(command)));
        format!("Player {seat}  {command}{padding}  {remark}")
    }
}

impl Drop for Commentary {
    fn drop(&mut self) {
        self.flush();
    }
}

fn print(jobs: Receiver<Job>) {
    for job in jobs {
        match job {
            Job::Print(text) => inform(text),
            Job::Warn(text) => warn(text),
            Job::Confirm(confirm) => _ = confirm.send(()),
        }
    }
}
