use std::io::Write;

use crate::cli::TournamentArgs;
use crate::series::with_series;

pub(crate) fn run(args: &TournamentArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let names = [args.first.clone(), args.second.clone()];
    with_series(&names, &args.matches, |series| series.tournament(&args.sprt, out))
}
