//! An adversary for any Sheriff bot: it studies the bot's two-player games, and then exploits them.
//!
//! ```sh
//! cargo build --release -p sheriff-core --features serde --example best_response
//! spy=target/release/examples/best_response
//! sheriff tournament spy wizard --records 1.jsonl --external "spy=$spy --explore"
//! sheriff tournament spy wizard --records 2.jsonl --external "spy=$spy --explore 1.jsonl"
//! sheriff tournament spy wizard --external "spy=$spy 1.jsonl 2.jsonl"
//! ```
//!
//! It counts the target's verdicts and bags by their size, bribe and turn, the score with and without
//! the declared cards, the declared good and the race for it, and the last bag and verdict.
//!
//! It must play under the name `spy`, since it takes the other player in a record for its target.
//! With `--explore` it makes some moves at random, to see how the target answers them.
//! It plays for the chance of a win, or with `--margin` for the mean margin.

mod aim;
mod dossier;
mod moves;
mod prices;
mod record;
mod situation;

use std::error::Error;
use std::io::{self, Write};
use std::{env, fs};

use aim::Aim;
use dossier::Dossier;
use moves::Spy;
use sheriff_core::{Bot, Observation};

fn main() -> Result<(), Box<dyn Error>> {
    let mut spy = Spy { dossier: Dossier::default(), aim: Aim::Wins, explores: false };
    for argument in env::args().skip(1) {
        match argument.as_str() {
            "--explore" => spy.explores = true,
            "--margin" => spy.aim = Aim::Margin,
            path => {
                let records =
                    fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
                for (number, line) in (1..).zip(records.lines()) {
                    record::study(line, &mut spy.dossier)
                        .map_err(|error| format!("{path}:{number}: {error}"))?;
                }
            }
        }
    }

    let mut out = io::stdout().lock();
    for line in io::stdin().lines() {
        let observation: Observation = serde_json::from_str(&line?)?;
        if observation.view().players().len() != 2 {
            return Err("the spy plays only games of two".into());
        }
        let action = spy.act(&observation.view());
        writeln!(out, "{}", serde_json::to_string(&observation.answer(action)?)?)?;
        out.flush()?;
    }
    Ok(())
}
