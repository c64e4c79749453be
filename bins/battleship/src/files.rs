//! Which files each command reads and writes.

use parlour_cli::FilePlan;

use crate::cli::{AutonomousArgs, Cli, Command, LeagueArgs, SeriesArgs, TournamentArgs};
use crate::entries::transcript_files;

pub(crate) fn plan(cli: &Cli) -> FilePlan {
    match &cli.command {
        None => autonomous(&cli.autonomous),
        Some(Command::Play(args)) => {
            let bots = args.externals.files(&args.log);
            bots.reads("--fleet", &args.fleet).writes("--record", &args.record)
        }
        Some(Command::Join(args)) => args.externals.files(&args.log).reads("--fleet", &args.fleet),
        Some(Command::Solo(args)) => series(&args.series).reads("--fleet", &args.fleet),
        Some(
            Command::Tournament(TournamentArgs { matches, .. })
            | Command::League(LeagueArgs { matches, .. }),
        ) => series(&matches.series).writes("--records", &matches.records.records),
        Some(
            Command::Advise(_) | Command::Referee(_) | Command::Replay(_) | Command::Manual(_),
        ) => FilePlan::default(),
    }
}

fn autonomous(args: &AutonomousArgs) -> FilePlan {
    let bots = args.table.externals.files(&args.log);
    bots.reads("--p1-fleet", &args.p1_fleet)
        .reads("--p2-fleet", &args.p2_fleet)
        .reads("--p1-attacks", &args.p1_attacks)
        .reads("--p2-attacks", &args.p2_attacks)
        .writes("--transcript", args.transcript.iter().flat_map(|folder| transcript_files(folder)))
}

fn series(args: &SeriesArgs) -> FilePlan {
    args.table.externals.files(&args.run.log)
}
