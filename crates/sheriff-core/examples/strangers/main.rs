//! Measures the wizard against rivals whose names tell it nothing.
//!
//! ```sh
//! cargo run --release -p sheriff-core --example strangers -- 2018 1000 1 gambler
//! cargo run --release -p sheriff-core --example strangers -- 2019 200 1 basic turning-greedy
//! ```
//!
//! The arguments are the edition, the number of deals, the seed and the rivals. A rival is a built-in
//! strategy, `turning-` and such a strategy, `gambler` or `opener`. Each deal is played in every rotation of the
//! seats, and a 2019 game has two rounds.

mod gambler;
mod lead;
mod opener;
mod series;
mod traitor;

use std::env;
use std::error::Error;
use std::io::{self, Write};

use gambler::Gambler;
use opener::Opener;
use series::{Mean, Series};
use sheriff_core::{Bot, Edition, Seed, Strategy};
use traitor::Traitor;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [year, deals, seed, names @ ..] = &arguments[..] else {
        return Err("usage: strangers EDITION DEALS SEED RIVAL...".into());
    };
    let edition = Edition::from_year(year.parse()?).ok_or("the edition is 2018 or 2019")?;
    let series = Series { edition, deals: deals.parse()?, seed: seed.parse()? };
    if names.len() > 1 && names.iter().any(|name| name == "gambler" || name == "opener") {
        return Err("the gambler and the opener play only games of two".into());
    }
    let rivals = (0..).zip(names).map(|(number, name)| {
        rival(name, series.seed.derive(u64::MAX - number)).ok_or(format!("no rival is {name}"))
    });
    let results = series.play(rivals.collect::<Result<_, _>>()?)?;

    let mut out = io::stdout().lock();
    let names = ["wizard"].into_iter().chain(names.iter().map(String::as_str));
    for (name, result) in names.zip(results) {
        let (wins, margin) = (Mean::of(&result.wins), Mean::of(&result.margins));
        let (rate, error) = (100.0 * wins.value, 100.0 * wins.error);
        write!(out, "{name:16} wins {rate:5.1}% ±{error:.1}, ")?;
        writeln!(out, "margin {:+6.1} ±{:.1}", margin.value, margin.error)?;
    }
    Ok(())
}

fn rival(name: &str, secret: Seed) -> Option<Box<dyn Bot>> {
    Some(match name.strip_prefix("turning-") {
        Some(script) => Box::new(Traitor(Strategy::from_name(script)?)),
        None if name == "gambler" => Box::new(Gambler),
        None if name == "opener" => Box::new(Opener),
        None => Box::new(Strategy::from_name(name)?.bot(secret)),
    })
}
