//! `referee`: two programs play through the file protocol.

use std::io::Write;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::bail;
use battleship_core::Seat;
use battleship_files::protocol::Referee;
use parlour_cli::{finish_early_on_signal, seed_or_fresh, was_interrupted};

use crate::cli::RefereeArgs;
use crate::folders::Server;
use crate::report::write_match;

/// How long to stay, once the match is over, for a player who has not been told.
const STAY_AFTER_MATCH: Duration = Duration::from_secs(5);

pub(crate) fn run(args: &RefereeArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let _early_finish = finish_early_on_signal(&Arc::default())?;
    let rules = args.rules.unwrap_or(args.dialect.rules());
    let referee = Referee::new(rules, args.dialect, args.wait, seed_or_fresh(None));
    let mut server = Server::open(&args.folder, referee, args.clean)?;
    while !server.referee().is_over() && !was_interrupted() {
        server.poll()?;
    }
    let Some(session) = server.referee().session() else {
        let [first, second] = Seat::ALL.map(|seat| server.referee().owed_by(seat));
        bail!(
            "neither player placed a fleet within {} s\nplayer 1 owed {first}\nplayer 2 owed {second}",
            args.wait.as_secs_f64()
        );
    };

    server.flush_commentary();
    // The players are told even if nobody reads the announcement.
    let announced = write_match(out, session, args.json).and_then(|()| out.flush());
    let ended = Instant::now();
    while ended.elapsed() < STAY_AFTER_MATCH && !was_interrupted() {
        server.poll()?;
        if server.is_done() {
            break;
        }
    }
    Ok(announced?)
}
