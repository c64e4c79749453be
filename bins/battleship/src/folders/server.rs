//! Carries commands from the folders to the referee, and its answers back.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use battleship_core::Seat;
use battleship_files::protocol::{Referee, Response};
use parlour_arena::Stopwatch;

use super::claim::{Claim, Role};
use super::commentary::Commentary;
use super::connection::Connection;
use super::folder::Pacing;

#[derive(Debug)]
pub(crate) struct Server {
    root: PathBuf,
    /// The folder, and each seat that is taken.
    claims: Vec<Claim>,
    referee: Referee,
    connections: [Connection; 2],
    /// Whether each was in trouble at the last poll.
    had_trouble: [bool; 2],
    commentary: Commentary,
    clock: Stopwatch,
    pacing: Pacing,
    /// Whether the last poll found a command.
    is_busy: bool,
}

impl Server {
    pub(crate) fn open(root: &Path, referee: Referee, clean: bool) -> anyhow::Result<Self> {
        fs::create_dir_all(root)
            .with_context(|| format!("cannot create the folder {}", root.display()))?;
        let Some(claim) = Role::Referee.claim(root) else {
            bail!(
                "another referee is running in {}\nhelp: let it finish, or use another folder",
                root.display()
            );
        };
        let connect = |seat| Connection::open(root, seat, clean);
        let connections = [connect(Seat::First)?, connect(Seat::Second)?];
        let mut commentary = Commentary::start(referee.dialect())?;
        commentary.say(format!(
            "Refereeing in {} under {} rules. Waiting for two players.",
            root.display(),
            referee.rules()
        ));
        Ok(Self {
            root: root.to_owned(),
            claims: vec![claim],
            had_trouble: [false; 2],
            referee,
            connections,
            commentary,
            clock: Stopwatch::start(),
            pacing: Pacing::default(),
            is_busy: false,
        })
    }

    pub(crate) fn referee(&self) -> &Referee {
        &self.referee
    }

    /// Fails if a player runs out of time while its folders cannot be used.
    pub(crate) fn poll(&mut self) -> anyhow::Result<()> {
        self.pacing.rest(self.is_busy);
        self.is_busy = false;
        for seat in Seat::ALL {
            self.hear(seat);
        }
        self.check_clocks()?;
        self.connections.iter_mut().for_each(Connection::flush);
        self.show_new_trouble();
        Ok(())
    }

    /// Lets the commentary catch up, so that what is printed next comes after it.
    pub(crate) fn flush_commentary(&self) {
        self.commentary.flush();
    }

    pub(crate) fn is_done(&self) -> bool {
        let has_backlog = self.connections.iter().any(Connection::has_backlog);
        self.referee.has_told_both() && !self.is_busy && !has_backlog
    }

    fn hear(&mut self, seat: Seat) {
        if self.referee.is_listening_to(seat)
            && let Some(received) = self.connections[seat.index()].take(self.referee.rules())
        {
            let now = self.clock.elapsed();
            self.commentary.note_command(seat, received.summary, now);
            let responses = self.referee.receive(seat, received.command, now);
            self.pass_on(responses);
            self.is_busy = true;
        }
    }

    fn check_clocks(&mut self) -> anyhow::Result<()> {
        let now = self.clock.elapsed();
        self.commentary.show_long_waits(now);
        if let Some(seat) = self.referee.late_player(now) {
            if let Some(trouble) = self.connections[seat.index()].folder_trouble() {
                bail!("{trouble}\nhelp: player {seat} could not play, so the match has no result");
            }
            let owed = self.referee.owed_by(seat);
            self.commentary.say(format!("Player {seat} is out of time, and owes {owed}."));
            let responses = self.referee.time_out(now);
            self.pass_on(responses);
        }
        Ok(())
    }

    fn show_new_trouble(&mut self) {
        for (connection, had_trouble) in self.connections.iter().zip(&mut self.had_trouble) {
            if !*had_trouble && let Some(trouble) = connection.trouble() {
                self.commentary.warn(trouble.to_owned());
            }
            *had_trouble = connection.trouble().is_some();
        }
    }

    fn pass_on(&mut self, responses: Vec<Response>) {
        let dialect = self.referee.dialect();
        for response in responses {
            if response.answer.seats_a_player() {
                self.claims.extend(Role::Seated(response.seat).claim(&self.root));
            }
            self.commentary.show_response(&response);
            self.connections[response.seat.index()].reply(response.answer.to_text(dialect));
        }
    }
}
