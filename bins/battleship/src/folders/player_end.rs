//! A player's end of the folders, with our referee or the course's server at the other.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::bail;
use battleship_core::Seat;
use battleship_files::protocol::{Answer, Client, ClientEvent};
use parlour_arena::Stopwatch;
use parlour_text::quoted;

use super::claim::{Claim, Role};
use super::folder::{Folder, Pacing, Way, folder_name};
use super::inbox::{Arrival, Ignore, Inbox};
use super::outbox::Outbox;

/// How often to see whether the referee still runs, while no reply comes.
const CHECK_ON_REFEREE: Duration = Duration::from_millis(500);

#[derive(Debug)]
pub(crate) struct PlayerEnd {
    root: PathBuf,
    seat: Seat,
    commands: Outbox,
    replies: Inbox,
    wait: Duration,
    /// Our referee shows that it runs, by a claim. The course's server does not.
    has_our_referee: bool,
    /// Last, so that it is dropped after the outbox has been cleared.
    _claim: Claim,
}

impl PlayerEnd {
    /// A taken seat is refused before any command is sent, since its player would get the reply.
    pub(crate) fn take_seat(root: &Path, seat: Seat, wait: Duration) -> anyhow::Result<Self> {
        let commands = Folder::create(root, seat, Way::In)?;
        let the_seat = format!("the {} seat in {}", folder_name(seat), root.display());
        let Some(claim) = Role::Join(seat).claim(root) else {
            bail!(
                "another join is playing {the_seat}\nhelp: use the other --seat, or another folder"
            );
        };
        if Role::Seated(seat).is_claimed(root) {
            bail!("{the_seat} is taken until its match ends\nhelp: {}", Client::SEAT_IS_TAKEN);
        }
        let commands = Outbox::open(commands)?;
        let mut replies = Inbox::new(Folder::create(root, seat, Way::Out)?);
        replies.ignore_present_files()?;
        Ok(Self {
            root: root.to_owned(),
            seat,
            commands,
            replies,
            wait,
            has_our_referee: false,
            _claim: claim,
        })
    }

    /// Writes a command, waits for its answer, and gives what that meant to the client.
    pub(crate) fn exchange(
        &mut self,
        command: &str,
        client: &mut Client,
    ) -> anyhow::Result<Vec<ClientEvent>> {
        self.commands.send(command)?;
        loop {
            let events = client.receive(&self.next_answer()?)?;
            if events.contains(&ClientEvent::Seated) {
                self.has_our_referee = Role::Seated(self.seat).is_claimed(&self.root);
            }
            if !events.contains(&ClientEvent::Stale) {
                return Ok(events);
            }
        }
    }

    fn next_answer(&mut self) -> anyhow::Result<Answer> {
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
                    return Ok(answer);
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
