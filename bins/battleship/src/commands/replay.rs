//! `replay`: referees a record again, and prints the match.

use std::io::Write;

use battleship_core::{Record, Session};
use parlour_cli::inform;
use parlour_text::{Diagnostic, Source};

use crate::cli::ReplayArgs;
use crate::explain::write_explained;
use crate::report::write_match;
use crate::screens::Watch;

pub(crate) fn run(args: &ReplayArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let session = args.record.read(replay)?;
    match Watch::new(&session) {
        _ if !args.watch => {}
        Some(mut watch) => parlour_term::run(&mut watch)?,
        None => {
            inform("There is nothing to watch: the match ended before both fleets were placed.")
        }
    }
    if args.explain {
        return Ok(write_explained(out, &session)?);
    }
    Ok(write_match(out, &session, false)?)
}

fn replay(source: &Source) -> Result<Session, Diagnostic> {
    let text = source.json_text();
    text.json::<Record>()?.replay().map_err(|error| text.json_at(&error.pointer()).error(error))
}
