//! A search bot for the arena. It imagines enemy fleets that fit the replies, and shoots where
//! most of them have a ship.
//!
//! ```sh
//! cargo build --release -p battleship-core --features serde --example battleship_search
//! battleship league search adjacent density --external search=target/release/examples/battleship_search
//! ```

use std::error::Error;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, BufRead, Write};

use battleship_core::{Action, Cell, Fleet, Observation, Rng, Seed, View};

/// How many fleets to imagine for each shot.
const SAMPLES: usize = 500;

/// The untried cell that the most imagined fleets cover. `None` if no fleet fits the replies.
fn search(view: &View<'_>, rng: &mut Rng) -> Option<Cell> {
    let sampler = view.sampler()?;
    let mut fleets_over = [0; Cell::COUNT];
    for _ in 0..SAMPLES {
        let fleet = sampler.fleet(rng);
        for cell in fleet.ships().iter().flat_map(|ship| ship.cells()) {
            fleets_over[cell.index()] += 1;
        }
    }
    view.untried().max_by_key(|cell| fleets_over[cell.index()])
}

fn aim(view: &View<'_>) -> Cell {
    // Seeded by the position, so that a shot does not depend on the games played before.
    let mut position = DefaultHasher::new();
    (view.shots(), view.fleet().map(Fleet::ships)).hash(&mut position);
    let mut rng = Rng::new(Seed::new(position.finish()));
    search(view, &mut rng).or_else(|| view.untried().next()).unwrap_or(Cell::A1)
}

fn main() -> Result<(), Box<dyn Error>> {
    // Every `place` question is the same, so new fleets need a stream that runs on from game to
    // game. A series therefore repeats only with `--threads 1`.
    let mut placing = Rng::new(Seed::new(1));
    let mut out = io::stdout().lock();
    for line in io::stdin().lock().lines() {
        let observation: Observation = serde_json::from_str(&line?)?;
        let view = observation.view();
        let answer = if observation.asks_for_fleet() {
            observation.answer_fleet(&Fleet::random(view.rules(), &mut placing))
        } else {
            observation.answer(Action::Shoot(aim(&view)))?
        };
        writeln!(out, "{}", serde_json::to_string(&answer)?)?;
        out.flush()?;
    }
    Ok(())
}
