use std::io::Write;

use parlour_cli::{inform, seed_or_fresh};
use parlour_text::write_json;
use serde::Serialize;

use crate::cli::DealArgs;
use crate::player::names;

#[derive(Serialize)]
struct InputJson<'a> {
    edition: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    rounds: Option<usize>,
    seed: String,
    players: &'a [String],
    deck: Vec<u8>,
}

pub(crate) fn run(args: &DealArgs, out: &mut impl Write) -> anyhow::Result<()> {
    let entrants = args.table.entrants(&args.players.names)?;
    let seed = seed_or_fresh(args.seed);
    let game = args.table.game(&names(&entrants), seed)?;
    if args.seed.is_none() {
        inform(format_args!("Seed {seed}"));
    }
    let edition = game.edition();
    let input = InputJson {
        edition: edition.year(),
        rounds: edition.has_choice_of_rounds().then_some(game.rounds()),
        seed: seed.to_string(),
        players: game.players(),
        deck: game.deck().into_iter().filter_map(|good| edition.id(good)).collect(),
    };
    Ok(write_json(out, &input)?)
}
