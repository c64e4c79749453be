//! Generates fields from level 1 to 1,000,000, has the built-in bot cross each, and prints the
//! table in `docs/minedout.md`. It fails if a field is not crossed with every worm.
//!
//! ```text
//! cargo run --release -p minefield-core --example census -- 10000
//! ```

use std::env;
use std::error::Error;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use minefield_core::{Game, Level, Outcome, Prover, Seed, Setup};

const LEVELS: [u32; 16] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20, 50, 100, 10_000, 1_000_000];

fn main() -> Result<(), Box<dyn Error>> {
    let fields: usize = env::args().nth(1).ok_or("usage: census FIELDS")?.parse()?;
    let each = fields.div_ceil(LEVELS.len());
    let mut out = io::stdout();
    let mut times = Vec::new();
    writeln!(
        out,
        "| Level | Mines | Worms | Two-count points | Gate | Bug, ms a cell | Bot's steps |\n|--:|--:|--:|--:|---|--:|--:|"
    )?;
    for level in LEVELS.into_iter().filter_map(Level::new) {
        let mut steps = 0;
        for seed in (0..each as u64).map(Seed::new) {
            let started = Instant::now();
            let setup = Setup::generated(level, seed);
            times.push(started.elapsed());

            let mut game = Game::new(setup)?;
            if game.run(&mut Prover::default(), Duration::ZERO)? != Outcome::Crossed
                || game.view().worms().count() > 0
            {
                return Err(format!(
                    "level {level} of seed {seed} was not crossed with every worm"
                )
                .into());
            }
            steps += game.view().trail().len() - 1;
        }
        let (gate, bug) = (
            if level.has_gate() { "yes" } else { "" },
            level.bug_step_ms().map_or(String::new(), |ms| format!("{ms:.2}")),
        );
        writeln!(
            out,
            "| {level} | {} | {} | {} | {gate} | {bug} | {} |",
            level.mines(),
            level.worms(),
            level.two_count_points(),
            steps / each
        )?;
    }
    times.sort();
    let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
    Ok(writeln!(
        out,
        "\n{} fields crossed. Generating one took {median:.1?} at the median and {worst:.1?} at worst.",
        times.len()
    )?)
}
