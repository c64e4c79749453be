use std::io::Write;

use crate::cli::LeagueArgs;
use crate::series::with_series;

pub(crate) fn run(args: &LeagueArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let names = [&args.bots[..], &args.against].concat();
    with_series(&names, &args.matches, |series| series.league(args.against.len(), out))
}
