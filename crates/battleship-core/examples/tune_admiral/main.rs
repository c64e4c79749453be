//! Tunes the admiral's weights for `classic`, `standard` or `sea`, in a few minutes:
//!
//! ```text
//! cargo run --release -p battleship-core --features tuning --example tune_admiral -- sea
//! ```
//!
//! It prints `src/strategy/admiral/tuned/sea.rs`, byte for byte. A run has a fixed seed, does not
//! read the weights in use, and does only arithmetic that is the same on every platform.
//!
//! A [`Hider`] and a [`Seeker`] learn from the same games. The hider learns which traits make a fleet
//! last, and searches add the [`Finds`] that it overlooks. The two sides chase each other in circles,
//! so the seeker's weights are averaged over the later half of the steps.

mod finds;
mod hider;
mod seeker;
mod traits;

use std::env;
use std::error::Error;
use std::io::{self, Write};

use battleship_core::admiral_tuning::Weights;
use battleship_core::{Fleet, Rng, Rules, Seed};
use finds::Finds;
use hider::Hider;
use rayon::prelude::*;
use seeker::{Seeker, Trial, has_boats};

/// Published figures use small seeds, which the tuner never sees.
const TUNING_SEED: Seed = Seed::new(0x6164_6d69_7261);
const FULL_RUN: Effort = Effort { steps: 320, fleets_per_group: 60, games_per_search: 16_000 };
const STEPS_PER_SEARCH: u64 = 40;

/// Where the fleets of each group come from.
fn groups(rules: Rules) -> Vec<Source> {
    // Boats give more ways to hide. Without them, a shorter average game is the better buy.
    let extra = if has_boats(rules) { Source::Finds } else { Source::Random };
    let hiders = [2.0, 4.5, 7.5, 12.0].map(|greed| Source::Hider { greed });
    [Source::Random, Source::Finds, extra].into_iter().chain(hiders).collect()
}

#[derive(Clone, Copy)]
enum Source {
    /// These keep the average game short.
    Random,
    Hider {
        greed: f64,
    },
    Finds,
}

#[derive(Clone, Copy)]
struct Effort {
    steps: u64,
    fleets_per_group: usize,
    games_per_search: u64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let usage = "usage: tune_admiral classic|standard|sea";
    let rules = env::args().nth(1).and_then(|name| Rules::from_name(&name)).ok_or(usage)?;
    Ok(write!(io::stdout(), "{}", source(&tune(rules, FULL_RUN)))?)
}

fn tune(rules: Rules, effort: Effort) -> Weights {
    let (groups, mut rng) = (groups(rules), Rng::new(TUNING_SEED));
    let mut fleets: Vec<Fleet> = (0..groups.len() * effort.fleets_per_group)
        .map(|_| Fleet::random(rules, &mut rng))
        .collect();
    let mut seeker = Seeker::new(rules);
    let mut hider = Hider::expecting(mean_shots(&play(&seeker, &fleets, &mut rng)));
    let mut finds = Finds::default();
    for step in 0..effort.steps {
        let trials = play(&seeker, &fleets, &mut rng);
        seeker.learn(&fleets, &trials);
        if step >= effort.steps / 2 {
            seeker.add_to_average();
        }
        if step % STEPS_PER_SEARCH == 0 {
            let means: Vec<f64> = trials.chunks(effort.fleets_per_group).map(mean_shots).collect();
            _ = writeln!(io::stderr(), "step {step} of {}: shots {means:.1?}", effort.steps);
            let (games, seed) = (effort.games_per_search, Seed::new(rng.next_u64()));
            finds.search(rules, &seeker.current(), games, seed, &mut hider);
        }
        for (number, (fleet, trial)) in fleets.iter_mut().zip(&trials).enumerate() {
            hider.learn(fleet, trial.shots);
            finds.learn(fleet, trial.shots);
            match groups[number / effort.fleets_per_group] {
                Source::Random => *fleet = Fleet::random(rules, &mut rng),
                Source::Hider { greed } => hider.improve(fleet, greed, &mut rng),
                Source::Finds => *fleet = finds.draw(&mut rng),
            }
        }
    }
    seeker.average()
}

/// Each trial has its own seed, so the number of threads changes nothing.
fn play(seeker: &Seeker, fleets: &[Fleet], rng: &mut Rng) -> Vec<Trial> {
    let seed = Seed::new(rng.next_u64());
    let numbered = fleets.par_iter().enumerate();
    numbered.map(|(number, fleet)| seeker.trial(fleet, seed.derive(number as u64))).collect()
}

fn mean_shots(trials: &[Trial]) -> f64 {
    trials.iter().map(|trial| trial.shots).sum::<f64>() / trials.len() as f64
}

fn source(weights: &Weights) -> String {
    let places: String = weights.places.iter().map(|row| format!("        {row:?},\n")).collect();
    let Weights {
        places: _,
        contacts,
        wounded_contact,
        finding,
        shortest,
        wounded,
        doubt,
        ship_bonuses,
        boat_bonuses,
    } = weights;
    format!(
        "// Printed by examples/tune_admiral. Run that rather than edit this.
Weights {{
    places: [
{places}    ],
    contacts: {contacts:?},
    wounded_contact: {wounded_contact},
    finding: {finding:?},
    shortest: {shortest},
    wounded: {wounded},
    doubt: {doubt},
    ship_bonuses: {ship_bonuses:?},
    boat_bonuses: {boat_bonuses:?},
}}
"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHORT_RUN: Effort = Effort { steps: 4, fleets_per_group: 4, games_per_search: 60 };

    /// If this fails, the admiral or its tuner has changed, and a full run no longer gives the
    /// weights in use. Tune all three again, and then note the new numbers here.
    #[test]
    fn a_short_run_gives_what_it_gave_when_the_admiral_was_tuned() {
        for threads in [1, 3] {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let found = [Rules::Classic, Rules::Standard, Rules::Sea].map(|rules| {
                let Weights { wounded, doubt, shortest, .. } =
                    pool.install(|| tune(rules, SHORT_RUN));
                [wounded, doubt, shortest]
            });
            assert_eq!(found, [[959, 263, 1323], [997, 311, 1566], [978, 272, 1484]]);
        }
    }
}
