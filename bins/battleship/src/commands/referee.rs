use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::Context;
use battleship_core::Seat;
use parlour_arena::Stopwatch;
use parlour_command::{inform, seed_or_fresh};

use crate::cli::RefereeArgs;
use crate::protocol::{Command, Connection, Pacing, Referee};
use crate::report::write_match;

/// How long to stay, once the match is over, for a player who has not been told.
const STAY_AFTER_MATCH: Duration = Duration::from_secs(5);

pub(crate) fn run(args: &RefereeArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let mut server = Server::open(args)?;
    inform(format_args!(
        "Refereeing in {} under {} rules. Waiting for two players.",
        args.shared.folder.display(),
        args.shared.rules
    ));
    while !server.referee.is_over() {
        server.poll();
    }
    let record = server.referee.record().with_context(|| {
        format!("neither player placed a fleet within {} s", args.wait.as_secs_f64())
    })?;

    // The players are told even if nobody reads the announcement.
    let announced = write_match(out, &record, args.json).and_then(|()| out.flush());
    let ended = Instant::now();
    while ended.elapsed() < STAY_AFTER_MATCH {
        server.poll();
        if server.is_done() {
            break;
        }
    }
    Ok(announced?)
}

/// Carries commands from the folders to the referee, and its answers back.
struct Server<'a> {
    args: &'a RefereeArgs,
    connections: [Connection; 2],
    referee: Referee,
    clock: Stopwatch,
    pacing: Pacing,
    /// Whether the last poll found a command.
    is_busy: bool,
}

impl<'a> Server<'a> {
    fn open(args: &'a RefereeArgs) -> anyhow::Result<Self> {
        let connect = |seat| Connection::open(&args.shared.folder, seat, args.clean);
        Ok(Self {
            args,
            connections: [connect(Seat::First)?, connect(Seat::Second)?],
            referee: Referee::new(args.shared.rules, args.dialect, args.wait, seed_or_fresh(None)),
            clock: Stopwatch::start(),
            pacing: Pacing::default(),
            is_busy: false,
        })
    }

    fn poll(&mut self) {
        let read = |bytes: &[u8]| Command::read(bytes, self.args.shared.rules);
        self.is_busy = false;
        for seat in Seat::ALL {
            if self.referee.is_listening_to(seat)
                && let Some(command) = self.connections[seat.index()].take(read)
            {
                self.referee.receive(seat, command, self.clock.elapsed());
                self.is_busy = true;
            }
        }
        self.referee.check_clocks(self.clock.elapsed());
        for (seat, answer) in self.referee.take_answers() {
            self.connections[seat.index()].reply(answer.to_text(self.args.dialect));
        }
        self.connections.iter_mut().for_each(Connection::flush);
        self.pacing.rest(self.is_busy);
    }

    fn is_done(&self) -> bool {
        let has_backlog = self.connections.iter().any(Connection::has_backlog);
        self.referee.has_told_both() && !self.is_busy && !has_backlog
    }
}
