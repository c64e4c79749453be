use std::io::Write;

use crate::cli::TournamentArgs;
use crate::series::with_series;

pub(crate) fn run(args: &TournamentArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let entrants = args.table.entrants(&args.players.names)?;
    with_series(&entrants, entrants.len(), &args.table, &args.series, |series| {
        series.tournament(&args.sprt, out)
    })
}
