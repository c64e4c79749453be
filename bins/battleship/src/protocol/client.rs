//! A player's end of the protocol, for this referee or the course's server.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{anyhow, bail};
use battleship_core::{Cell, Seat, Ship};
use parlour_arena::Stopwatch;
use parlour_text::{harmless, quoted};

use super::answer::{Answer, Header, Message, Status};
use super::claim::{Claim, Role};
use super::folders::{Folder, Pacing, Way, folder_name};
use super::inbox::{Arrival, Ignore, Inbox};
use super::outbox::Outbox;

const RETRY: Duration = Duration::from_millis(100);
/// How often to see whether the referee still runs, while no reply comes.
const CHECK_ON_REFEREE: Duration = Duration::from_millis(500);
const SEAT_IS_TAKEN: &str = "another program is in this seat, or the referee found an old .in file at its start;\nin that case empty the seat's in folder, and start the referee again";

#[derive(Debug)]
pub(crate) struct Client {
    root: PathBuf,
    seat: Seat,
    commands: Outbox,
    replies: Inbox,
    token: String,
    wait: Duration,
    /// Our referee shows that it runs, by a claim. The course's server does not.
    has_our_referee: bool,
    /// Last, so that it is dropped after the outbox has been cleared.
    _claim: Claim,
}

impl Client {
    pub(crate) fn shake_hands(
        root: &Path,
        seat: Seat,
        team: &str,
        wait: Duration,
    ) -> anyhow::Result<Self> {
        let mut client = Self::take_seat(root, seat, wait)?;
        match client.exchange(Header::Handshake, &format!("HANDSHAKE={}\n", harmless(team)))? {
            Answer { status: Status::Accepted, token: Some(token), .. } => {
                client.token = harmless(&token)
            }
            Answer { message, .. } => {
                bail!("the referee refused the handshake with {message}\nhelp: {SEAT_IS_TAKEN}")
            }
        }
        client.has_our_referee = Role::Seated(seat).is_claimed(root);
        Ok(client)
    }

    /// A taken seat is refused before any command is sent, since its player would get the reply.
    fn take_seat(root: &Path, seat: Seat, wait: Duration) -> anyhow::Result<Self> {
        let commands = Folder::create(root, seat, Way::In)?;
        let the_seat = format!("the {} seat in {}", folder_name(seat), root.display());
        let Some(claim) = Role::Join(seat).claim(root) else {
            bail!(
                "another join is playing {the_seat}\nhelp: use the other --seat, or another folder"
            );
        };
        if Role::Seated(seat).is_claimed(root) {
            bail!("{the_seat} is taken until its match ends\nhelp: {SEAT_IS_TAKEN}");
        }
        let commands = Outbox::open(commands)?;
        let mut replies = Inbox::new(Folder::create(root, seat, Way::Out)?);
        replies.ignore_present_files()?;
        Ok(Self {
            root: root.to_owned(),
            seat,
            commands,
            replies,
            token: String::new(),
            wait,
            has_our_referee: false,
            _claim: claim,
        })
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
        self.commands.send(command)?;
        let (mut stopwatch, mut pacing) = (Stopwatch::start(), Pacing::default());
        let mut unreadable = None;
        let (mut next_check, mut referee_is_gone) = (CHECK_ON_REFEREE, false);
        while stopwatch.elapsed() < self.wait {
            if self.has_our_referee && stopwatch.elapsed() >= next_check {
                // Not at the first check, because it may have replied just before it left.
                if referee_is_gone {
                    bail!("the referee stopped before the match ended");
                }
                referee_is_gone = !Role::Seated(self.seat).is_claimed(&self.root);
                next_check = stopwatch.elapsed() + CHECK_ON_REFEREE;
            }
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
        if let Some(trouble) = self.replies.trouble() {
            bail!("{trouble}");
        }
        let hint = unreadable
            .unwrap_or_else(|| format!("is a referee reading {}?", self.commands.path().display()));
        bail!("no reply came within {} s\nhelp: {hint}", self.wait.as_secs_f64())
    }
}

/// The error for a reply that a legal `command` should not get.
pub(crate) fn unexpected(command: impl Display, reply: Message) -> anyhow::Error {
    let hint = match reply {
        Message::NoHandshake => "the referee does not know this player: was it started again?",
        Message::AlreadyShookHands | Message::WrongToken => SEAT_IS_TAKEN,
        Message::Busy | Message::Outside | Message::FleetIncomplete | Message::Malformed => {
            "do both sides use the same --rules?"
        }
        _ => "that answers another command: is a second program, or an old .in file, in this seat?",
    };
    anyhow!("the referee answered {command} with {reply}\nhelp: {hint}")
}
