use std::io::Write;

use parlour_cli::{BadUsage, Contents, RecordFile, seed_or_fresh};
use parlour_text::{counted, harmless};
use sheriff_core::Seed;

use crate::cli::PlayArgs;
use crate::host::{Host, Ranking};

pub(crate) fn run(args: &PlayArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let rivals = args.table.entrants(&args.rivals)?;
    let (edition, most) = (args.table.edition, args.table.edition.players().end() - 1);
    if rivals.len() > most {
        let room = counted(most, "rival");
        let cause =
            format!("the {edition} edition seats you and {room} at most, not {}", rivals.len());
        return Err(BadUsage(cause).into());
    }
    let seed = seed_or_fresh(args.seed);
    let model = args.table.game(&vec![String::new(); rivals.len() + 1], seed)?;
    parlour_term::require_terminal()?;
    let records = args
        .record
        .as_ref()
        .map(|path| RecordFile::open(path, Contents::Records("edition")))
        .transpose()?;

    let mut host = Host::new(&model, rivals, &args.log.open()?, seed, records)?;
    let shown = parlour_term::run(&mut host);
    let (rankings, ended) = host.end();

    // Only now, since the seed gives away every deck and bluff to come.
    let printed = write_results(out, seed, &rankings);
    ended.and(shown).and(printed)
}

fn write_results(out: &mut impl Write, seed: Seed, rankings: &[Ranking]) -> anyhow::Result<()> {
    writeln!(out, "Seed {seed}")?;
    for (ranking, number) in rankings.iter().zip(1..) {
        let scores: Vec<String> =
            ranking.iter().map(|(name, score)| format!("{} {score}", harmless(name))).collect();
        writeln!(out, "Game {number}: {}", scores.join(", "))?;
    }
    Ok(out.flush()?)
}
