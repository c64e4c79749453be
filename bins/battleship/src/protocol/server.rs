//! Carries commands from the folders to the referee, and its answers back.

use std::path::Path;

use battleship_core::Seat;
use parlour_arena::Stopwatch;

use super::answer::Dialect;
use super::commentary::Commentary;
use super::connection::Connection;
use super::folders::Pacing;
use super::referee::Referee;

#[derive(Debug)]
pub(crate) struct Server {
    referee: Referee,
    dialect: Dialect,
    connections: [Connection; 2],
    commentary: Commentary,
    clock: Stopwatch,
    pacing: Pacing,
    /// Whether the last poll found a command.
    is_busy: bool,
}

impl Server {
    pub(crate) fn open(root: &Path, referee: Referee, clean: bool) -> anyhow::Result<Self> {
        let connect = |seat| Connection::open(root, seat, clean);
        let connections = [connect(Seat::First)?, connect(Seat::Second)?];
        let dialect = referee.dialect();
        let mut commentary = Commentary::start(dialect)?;
        commentary.say(format!(
            "Refereeing in {} under {} rules. Waiting for two players.",
            root.display(),
            referee.rules()
        ));
        Ok(Self {
            referee,
            dialect,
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

    pub(crate) fn poll(&mut self) {
        self.pacing.rest(self.is_busy);
        self.is_busy = false;
        for seat in Seat::ALL {
            self.hear(seat);
        }
        self.check_clocks();
        self.connections.iter_mut().for_each(Connection::flush);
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
            self.referee.receive(seat, received.command, now);
            self.pass_on_rulings();
            self.is_busy = true;
        }
    }

    fn check_clocks(&mut self) {
        let now = self.clock.elapsed();
        self.commentary.show_long_waits(now);
        if let Some(seat) = self.referee.late_player(now) {
            let owed = self.referee.owed_by(seat);
            self.commentary.say(format!("Player {seat} is out of time, and owes {owed}."));
            self.referee.time_out(seat, now);
            self.pass_on_rulings();
        }
    }

    fn pass_on_rulings(&mut self) {
        for ruling in self.referee.take_rulings() {
            self.commentary.show_ruling(&ruling);
            self.connections[ruling.seat.index()].reply(ruling.answer.to_text(self.dialect));
        }
    }
}
