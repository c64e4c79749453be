use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::Context;
use battleship_core::Seat;
use parlour_command::{inform, seed_or_fresh};

use crate::cli::RefereeArgs;
use crate::protocol::{Command, Desk, Pacing, Umpire};
use crate::report::write_match;

/// How long to stay, once the match is over, for a player who has not been told.
const FAREWELL: Duration = Duration::from_secs(5);

pub(crate) fn run(args: &RefereeArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let (folder, rules) = (&args.shared.folder, args.shared.rules);
    let mut desks = [
        Desk::open(folder, Seat::First, args.clean)?,
        Desk::open(folder, Seat::Second, args.clean)?,
    ];
    let mut umpire = Umpire::new(rules, args.dialect, args.wait, seed_or_fresh(None));
    inform(format_args!(
        "Refereeing in {} under {rules} rules. Waiting for two players.",
        folder.display()
    ));

    let (started, mut pacing) = (Instant::now(), Pacing::default());
    let mut serve = |umpire: &mut Umpire| {
        let mut is_busy = false;
        for seat in Seat::ALL {
            if umpire.is_listening_to(seat)
                && let Some(command) = desks[seat.index()].take(|bytes| Command::read(bytes, rules))
            {
                umpire.receive(seat, command, started.elapsed());
                is_busy = true;
            }
        }
        umpire.check_clocks(started.elapsed());
        umpire
            .take_answers()
            .for_each(|(seat, answer)| desks[seat.index()].reply(&answer.to_text(args.dialect)));
        pacing.rest(is_busy);
        is_busy || desks.iter().any(Desk::has_backlog)
    };

    while !umpire.is_over() {
        serve(&mut umpire);
    }
    let record = umpire.record().with_context(|| {
        format!("neither player placed a fleet within {} s", args.wait.as_secs_f64())
    })?;
    // The players are told even if nobody reads the announcement.
    let announced = write_match(out, &record, args.json).and_then(|()| out.flush());
    let ended = Instant::now();
    while (serve(&mut umpire) || !umpire.has_told_both()) && ended.elapsed() < FAREWELL {}
    Ok(announced?)
}
