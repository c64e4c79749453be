//! Tunes the expert's weights, and prints them for `src/strategy/expert/weights.rs`.
//!
//! ```text
//! cargo run --release -p battleship-core --features tuning --example tune -- classic 300
//! ```
//!
//! This is simultaneous perturbation (SPSA). Each fleet is played twice, with every weight nudged
//! one way at random and then the opposite way, and the weights move towards the better of the two.
//! A game's length is mostly luck, so the steps are small and the later half of them is averaged.

use std::error::Error;
use std::io::{self, Write};
use std::{array, env};

use battleship_core::tuning::{self, KNOBS};
use battleship_core::{Fleet, Rng, Rules, Seed, solo};
use rayon::prelude::*;

/// Published figures use small seeds, which the tuner never sees.
const TUNING_SEED: Seed = Seed::new(0x7475_6e65_7221);
const FLEETS_PER_STEP: u64 = 500;
/// How many nudges a weight moves for each shot that a nudge saves.
const LEARNING_RATE: f64 = 0.35;

type Point = [f64; KNOBS];

fn main() -> Result<(), Box<dyn Error>> {
    let usage = "usage: tune standard|classic|sea STEPS";
    let rules = env::args().nth(1).and_then(|name| Rules::from_name(&name)).ok_or(usage)?;
    let steps: u64 = env::args().nth(2).ok_or(usage)?.parse()?;

    let mut point = tuning::current(rules).map(f64::from);
    // A run that starts from other weights meets other fleets.
    let seed = TUNING_SEED.derive(point.iter().sum::<f64>() as u64);
    let mut average = [0.0; KNOBS];
    for step in 0..steps {
        let seeds = (0..FLEETS_PER_STEP)
            .into_par_iter()
            .map(|fleet| seed.derive(step * FLEETS_PER_STEP + fleet));
        let savings: Vec<Point> = seeds.map(|seed| trial(rules, &point, seed)).collect();
        for knob in 0..KNOBS {
            let saving =
                savings.iter().map(|saving| saving[knob]).sum::<f64>() / FLEETS_PER_STEP as f64;
            point[knob] += LEARNING_RATE * nudge(knob) * saving;
            if step >= steps / 2 {
                average[knob] += point[knob] / (steps - steps / 2) as f64;
            }
        }
    }
    Ok(writeln!(io::stdout(), "{:?}", rounded(&average))?)
}

fn nudge(knob: usize) -> f64 {
    tuning::nudge(knob).into()
}

/// For each knob, the shots that one fleet suggests an upward nudge would save.
fn trial(rules: Rules, point: &Point, seed: Seed) -> Point {
    let mut rng = Rng::new(seed);
    let fleet = Fleet::random(rules, &mut rng);
    let signs: Point = array::from_fn(|_| f64::from(rng.below(2)) * 2.0 - 1.0);
    let shots = |way: f64| {
        let weights =
            rounded(&array::from_fn(|knob| point[knob] + way * signs[knob] * nudge(knob)));
        let mut rng = rng.clone();
        solo(&fleet, |view| tuning::aim(weights, view, &mut rng).ok_or("a real fleet always fits"))
            .unwrap() as f64
    };
    let saving = (shots(-1.0) - shots(1.0)) / 2.0;
    signs.map(|sign| sign * saving)
}

fn rounded(point: &Point) -> [i32; KNOBS] {
    point.map(|weight| weight.round() as i32)
}
