use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::Context;
use battleship_core::Seat;
use parlour_command::{inform, seed_or_fresh};

use crate::cli::RefereeArgs;
use crate::protocol::{Command, Connection, Pacing, Referee};
use crate::report::write_match;

/// How long to stay, once the match is over, for a player who has not been told.
const FAREWELL: Duration = Duration::from_secs(5);

pub(crate) fn run(args: &RefereeArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let (folder, rules) = (&args.shared.folder, args.shared.rules);
    let mut connections = [
        Connection::open(folder, Seat::First, args.clean)?,
        Connection::open(folder, Seat::Second, args.clean)?,
    ];
    let mut referee = Referee::new(rules, args.dialect, args.wait, seed_or_fresh(None));
    inform(format_args!(
        "Refereeing in {} under {rules} rules. Waiting for two players.",
        folder.display()
    ));

    let (started, mut pacing) = (Instant::now(), Pacing::default());
    let mut serve = |referee: &mut Referee| {
        let mut is_busy = false;
        for seat in Seat::ALL {
            if referee.is_listening_to(seat)
                && let Some(command) =
                    connections[seat.index()].take(|bytes| Command::read(bytes, rules))
            {
                referee.receive(seat, command, started.elapsed());
                is_busy = true;
            }
        }
        referee.check_clocks(started.elapsed());
        referee.take_answers().for_each(|(seat, answer)| {
            connections[seat.index()].reply(&answer.to_text(args.dialect))
        });
        pacing.rest(is_busy);
        is_busy || connections.iter().any(Connection::has_backlog)
    };

    while !referee.is_over() {
        serve(&mut referee);
    }
    let record = referee.record().with_context(|| {
        format!("neither player placed a fleet within {} s", args.wait.as_secs_f64())
    })?;
    // The players are told even if nobody reads the announcement.
    let announced = write_match(out, &record, args.json).and_then(|()| out.flush());
    let ended = Instant::now();
    while (serve(&mut referee) || !referee.has_told_both()) && ended.elapsed() < FAREWELL {}
    Ok(announced?)
}
