//! Which files each command reads and writes.

use parlour_cli::{FilePlan, expand_wildcards};

use crate::cli::{Cli, Command, LeagueArgs, TournamentArgs};

pub(crate) fn plan(cli: &Cli) -> FilePlan {
    match &cli.command {
        None => cli.game.externals.files(&cli.game.log).reads("the game", &cli.game.file),
        Some(Command::Play(args)) => {
            args.table.externals.files(&args.log).writes("--record", &args.record)
        }
        Some(Command::Duel(args)) => {
            args.externals.files(&args.log).reads("a bonus file", expand_wildcards(&args.files))
        }
        Some(
            Command::Tournament(TournamentArgs { table, series, .. })
            | Command::League(LeagueArgs { table, series, .. }),
        ) => table.externals.files(&series.run.log).writes("--records", &series.records.records),
        // The rest replace no file that an option names.
        Some(_) => FilePlan::default(),
    }
}
