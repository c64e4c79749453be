use std::io::Write;

use parlour_cli::inform;

use crate::cli::ReplayArgs;
use crate::record::referee;
use crate::report::write_match;
use crate::screens::Watch;

pub(crate) fn run(args: &ReplayArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let record = args.record.read(referee)?;
    if args.watch && record.game().is_none() {
        inform("There is nothing to watch: the match ended before both fleets were placed.");
    } else if args.watch {
        parlour_term::run(&mut Watch::new(&record)?)?;
    }
    Ok(write_match(out, &record, false)?)
}
