mod head_to_head;
mod table;

use std::io::Write;

use anyhow::Context;
use head_to_head::{HeadToHead, Margin};
use parlour_arena::{Forfeits, Scoreboard, Standing, play_all, write_standings};
use parlour_command::{seed_or_fresh, write_json};
use parlour_files::counted;
use serde::Serialize;
use table::Table;

use crate::cli::TournamentArgs;
use crate::player::names;

#[derive(Serialize)]
struct TournamentJson {
    seed: String,
    edition: u16,
    rounds: usize,
    deals: u64,
    games: u64,
    players: Vec<EntryJson>,
}

#[derive(Serialize)]
struct EntryJson {
    #[serde(flatten)]
    standing: Standing,
    #[serde(flatten)]
    margin: Option<Margin>,
}

pub(crate) fn run(args: &TournamentArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let entrants = args.table.entrants()?;
    let names = names(&entrants);
    let seed = seed_or_fresh(args.run.seed);
    let game = args.table.game(&names, seed)?;

    let forfeits = Forfeits::new(names.len());
    let tables = play_all(
        args.deals,
        args.run.threads,
        || Table::new(game.clone(), &entrants),
        |table, deal| table.play_deal(seed, deal, &forfeits),
    )
    .with_context(|| format!("seed {seed}"))?;
    forfeits.warn_of_first();
    let mut scoreboard = Scoreboard::new(names.len(), names.len());
    let mut head_to_head = HeadToHead::default();
    for table in tables {
        scoreboard.merge(&table.scoreboard);
        head_to_head.merge(&table.head_to_head);
    }

    let standings = scoreboard.standings(&names, &forfeits);
    let (edition, rounds, deals, games) =
        (game.edition(), game.rounds(), args.deals, args.deals * names.len() as u64);
    if args.run.json {
        let entry =
            |(player, standing)| EntryJson { standing, margin: head_to_head.margin(player) };
        let players = standings.into_iter().enumerate().map(entry).collect();
        return Ok(write_json(
            out,
            &TournamentJson {
                seed: seed.to_string(),
                edition: edition.year(),
                rounds,
                deals,
                games,
                players,
            },
        )?);
    }
    writeln!(
        out,
        "Seed {seed}, {edition} edition, {}: {}, {games} games\n",
        counted(rounds, "round"),
        counted(deals, "deal")
    )?;
    write_standings(out, &standings)?;
    Ok(head_to_head.write(out, &names)?)
}
