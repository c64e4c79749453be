//! A player's end of the protocol, for this referee or the course's server.

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::bail;
use battleship_core::{Cell, Seat, Ship};
use parlour_arena::Stopwatch;
use parlour_files::{harmless, quoted};

use super::answer::{Answer, Header, Message, Status};
use super::folders::{Folder, Pacing, Way};
use super::inbox::{Arrival, Ignore, Inbox};

const RETRY: Duration = Duration::from_millis(100);

#[derive(Debug)]
pub(crate) struct Client {
    commands: Folder,
    replies: Inbox,
    sent: u64,
    token: String,
    wait: Duration,
}

impl Client {
    pub(crate) fn shake_hands(
        root: &Path,
        seat: Seat,
        team: &str,
        wait: Duration,
    ) -> anyhow::Result<Self> {
        let mut replies = Inbox::new(Folder::create(root, seat, Way::Out)?);
        replies.ignore_present_files();
        let mut client = Self {
            commands: Folder::create(root, seat, Way::In)?,
            replies,
            sent: 0,
            token: String::new(),
            wait,
        };
        match client.exchange(Header::Handshake, &format!("HANDSHAKE={}\n", harmless(team)))? {
            Answer { status: Status::Accepted, token: Some(token), .. } => {
                client.token = harmless(&token)
            }
            Answer { message, .. } => bail!(
                "the referee refused the handshake with {message}\nhelp: is another program in this seat?"
            ),
        }
        Ok(client)
    }

    pub(crate) fn place(&mut self, ship: Ship) -> anyhow::Result<Message> {
        let command = format!("TOKEN={}\nPLACEFLEET={ship}\n", self.token);
        Ok(self.exchange(Header::Place, &command)?.message)
    }

    pub(crate) fn attack(&mut self, cell: Cell) -> anyhow::Result<Message> {
        let command = format!("TOKEN={}\nATTACK={cell}\n", self.token);
        let started = Instant::now();
        loop {
            match self.exchange(Header::Attack, &command)?.message {
                Message::NoOpponent if started.elapsed() < self.wait => thread::sleep(RETRY),
                Message::NoOpponent => {
                    bail!("no opponent came within {} s", self.wait.as_secs_f64())
                }
                message => return Ok(message),
            }
        }
    }

    fn exchange(&mut self, header: Header, command: &str) -> anyhow::Result<Answer> {
        self.sent += 1;
        let posted = self.commands.post(self.sent, command)?;
        let (mut stopwatch, mut pacing) = (Stopwatch::start(), Pacing::default());
        let mut unreadable = None;
        while stopwatch.elapsed() < self.wait {
            match self.replies.next(Answer::read) {
                Some(Arrival { path, value: Ok(answer), .. }) => {
                    self.replies.ignore(path, Ignore::Always);
                    // Before the handshake, other answers are to commands left from an earlier match.
                    if answer.header == header || header != Header::Handshake {
                        return Ok(answer);
                    }
                }
                // Its writer may only be slow.
                Some(Arrival { path, stamp, value: Err(text), .. }) => {
                    unreadable = Some(format!("{} says {}", path.display(), quoted(&text)));
                    self.replies.ignore(path, Ignore::WhileUnchanged(stamp));
                }
                None => pacing.rest(false),
            }
        }
        // If it is still there, it would take this seat in the next match.
        let _ = self.commands.remove(&posted);
        let hint = unreadable
            .unwrap_or_else(|| format!("is a referee reading {}?", self.commands.path().display()));
        bail!("no reply came within {} s\nhelp: {hint}", self.wait.as_secs_f64())
    }
}
