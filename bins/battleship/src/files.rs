//! The files that the commands read and write.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use battleship_core::{Cell, Fleet, Rng, Rules, Seat, Seed, Session};
use battleship_files::input::{
    Transcript, good_line, read_attacks, read_fleet, read_fleet_under_each_rules,
};
use parlour_cli::{BadUsage, FilePlan, read_file, write_atomically};
use parlour_text::{Diagnostic, Source};

use crate::cli::{AutonomousArgs, Cli, Command, LeagueArgs, SeriesArgs, TournamentArgs};

/// A new one goes last, so that each rule set keeps the fleet that it has.
const BUILT_IN_FLEETS: &[&str] = &[
    include_str!("../fleets/standard.txt"),
    include_str!("../fleets/classic.txt"),
    include_str!("../fleets/utec.txt"),
];

/// All that a command line names, so that no output can replace an input.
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
            Command::Tournament(TournamentArgs { series: args, .. })
            | Command::League(LeagueArgs { series: args, .. }),
        ) => series(args),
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
    args.table.externals.files(&args.run.log).writes("--records", &args.records.records)
}

/// Player 1's predetermined fleet: the first built-in one that is legal under the rules. If none
/// is, a random one that is the same in every match.
pub(crate) fn built_in_fleet(rules: Rules) -> Fleet {
    let read = |text: &&str| {
        read_fleet(&Source::from_bytes("the built-in fleet", text.as_bytes()).ok()?, rules).ok()
    };
    let written =
        BUILT_IN_FLEETS.iter().filter(|_| rules.ships() == rules.preset().ships()).find_map(read);
    written.unwrap_or_else(|| Fleet::random(rules, &mut Rng::new(Seed::new(0))))
}

pub(crate) fn fleet_from(path: Option<&Path>, rules: Rules) -> Result<Option<Fleet>, Diagnostic> {
    path.map(|path| open_fleet(path, rules, |source| read_fleet(source, rules))).transpose()
}

pub(crate) fn fleet_under_each_rules(path: &Path) -> Result<Vec<Fleet>, Diagnostic> {
    open_fleet(path, Rules::default(), read_fleet_under_each_rules)
}

/// A file that is there but holds no text gets an example of what it should hold.
fn open_fleet<T>(
    path: &Path,
    rules: Rules,
    read: impl FnOnce(&Source) -> Result<T, Diagnostic>,
) -> Result<T, Diagnostic> {
    match read_file(path, |source| Ok(read(source))) {
        Ok(read) => read,
        Err(missing) if path != Path::new("-") && !path.is_file() => Err(missing),
        Err(no_text) => Err(no_text.help(good_line(rules))),
    }
}

pub(crate) fn attacks_from(path: Option<&Path>, rules: Rules) -> Result<Vec<Cell>, Diagnostic> {
    path.map_or(Ok(Vec::new()), |path| read_file(path, |source| read_attacks(source, rules)))
}

fn transcript_files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    Seat::ALL.into_iter().flat_map(|seat| transcript_files_of(seat, folder))
}

fn transcript_files_of(seat: Seat, folder: &Path) -> [PathBuf; 2] {
    ["fleet", "attacks"].map(|part| folder.join(format!("p{seat}-{part}.txt")))
}

/// Refuses a folder in which a transcript would replace something that a person has written.
pub(crate) fn check_transcript_folder(folder: &Path) -> Result<(), BadUsage> {
    let is_in_the_way = |path: &PathBuf| {
        let is_transcript = |source: Source| Transcript::could_be(source.all().text());
        path.is_file() && !Source::read_even_if_empty(path).is_ok_and(is_transcript)
    };
    match transcript_files(folder).find(is_in_the_way) {
        Some(path) => Err(BadUsage(format!(
            "will not write to {}: it is not a transcript\nhelp: name another folder",
            path.display()
        ))),
        None => Ok(()),
    }
}

pub(crate) fn write_transcript(folder: &Path, session: &Session) -> anyhow::Result<()> {
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot create the folder {}", folder.display()))?;
    for seat in Seat::ALL {
        let Transcript { fleet, attacks } = Transcript::of(session, seat);
        for (path, text) in transcript_files_of(seat, folder).into_iter().zip([fleet, attacks]) {
            write_atomically(&path, text.as_bytes(), folder)
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_rule_set_has_a_built_in_fleet() {
        for &rules in Rules::ALL {
            let ships = built_in_fleet(rules).ships().to_vec();
            let is_in =
                |text: &&str| ships.iter().all(|ship| text.contains(&ship.to_string()[..4]));
            assert!(BUILT_IN_FLEETS.iter().any(is_in), "{rules}");
        }
    }
}
