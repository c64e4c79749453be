use std::io::Write;

use parlour_command::read_file;

use crate::cli::ReplayArgs;
use crate::explain::write_explanation;
use crate::ranking::write_ranking;
use crate::record::referee;

pub(crate) fn run(args: &ReplayArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let (game, outcome) = read_file(&args.record, referee)?;
    if args.explain {
        write_explanation(out, &game)?;
    }
    Ok(write_ranking(out, &game, &outcome)?)
}
