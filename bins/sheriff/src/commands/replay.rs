use std::io::Write;

use parlour_cli::inform;
use parlour_text::counted;

use crate::cli::ReplayArgs;
use crate::explain::write_explanation;
use crate::ranking::write_ranking;
use crate::record::{Departure, Replayed, referee};

pub(crate) fn run(args: &ReplayArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let Replayed { game, outcome, forfeits } = args.record.read(referee)?;
    for Departure { seat, reason, after_turns } in forfeits {
        let (reason, turns) = (reason.name(), counted(after_turns, "turn"));
        inform(format_args!(
            "Seat {seat} forfeited ({reason}) after {turns}, and a stand-in played on."
        ));
    }
    if args.explain {
        write_explanation(out, &game)?;
    }
    Ok(write_ranking(out, &game, &outcome)?)
}
