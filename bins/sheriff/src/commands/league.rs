use std::io::Write;

use crate::cli::LeagueArgs;
use crate::series::with_series;

const SEATS: usize = 2;

pub(crate) fn run(args: &LeagueArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let entrants = args.table.entrants(&[&args.bots[..], &args.against].concat())?;
    with_series(&entrants, SEATS, &args.table, &args.series, |series| {
        series.league(args.against.len(), out)
    })
}
