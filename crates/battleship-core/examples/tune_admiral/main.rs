//! Tunes the admiral's weights, and prints them for `src/strategy/admiral/weights.rs`.
//!
//! ```text
//! cargo run --release -p battleship-core --features tuning --example tune_admiral -- classic 200
//! ```
//!
//! A hider and a seeker learn from the same games. The hider learns which traits make a fleet last.
//! The seeker learns as in `tune.rs`: each fleet is played twice with opposite nudges, and the weights
//! move towards the better game. The two chase each other in circles, so the later two thirds of the
//! steps are averaged. A run starts from the weights in use.

mod hard_fleets;
mod hider;
mod traits;

use std::error::Error;
use std::io::{self, Write};
use std::{array, env};

use battleship_core::admiral_tuning::{self as tuning, KNOBS};
use battleship_core::{Fleet, Rng, Rules, Seed};
use hard_fleets::hard_fleets;
use hider::Hider;
use rayon::prelude::*;

/// Published figures use small seeds, which the tuner never sees.
const TUNING_SEED: Seed = Seed::new(0x6164_6d69_7261);
/// How hard each group of fleets follows the hider. The first is random, and keeps the average in view.
const GREEDS: [f64; 5] = [0.0, 1.5, 2.5, 3.5, 5.0];
const GROUP_SIZE: usize = 60;
/// Each step has this many more games, against the fleets that are known to be hard.
const HARD_FLEET_GAMES: usize = 60;
/// The hider learns alone for this many steps.
const HEAD_START: u64 = 25;
/// How many nudges a weight moves for each shot that a nudge saves.
const LEARNING_RATE: f64 = 0.1;

/// The logarithm of each weight, since all are factors.
type Point = [f64; KNOBS];

struct Trial {
    shots: f64,
    /// For each knob, the shots that this fleet suggests an upward nudge would save.
    savings: Point,
}

fn main() -> Result<(), Box<dyn Error>> {
    let usage = "usage: tune_admiral standard|classic STEPS";
    let rules = env::args().nth(1).and_then(|name| Rules::from_name(&name)).ok_or(usage)?;
    let steps: u64 = env::args().nth(2).ok_or(usage)?.parse()?;

    let start = tuning::current(rules);
    let mut point = start.map(|weight| f64::from(weight).ln());
    // A run that starts from other weights meets other fleets.
    let seed = TUNING_SEED.derive(start.iter().sum::<i32>() as u64);
    let mut rng = Rng::new(seed);
    let mut fleets: Vec<Fleet> =
        (0..GREEDS.len() * GROUP_SIZE).map(|_| Fleet::random(rules, &mut rng)).collect();
    fleets.extend(hard_fleets(rules).into_iter().cycle().take(HARD_FLEET_GAMES));
    let mut hider = None;
    let (mut average, first_averaged) = ([0.0; KNOBS], steps / 3);
    for step in 0..steps {
        let trials: Vec<Trial> = (fleets.par_iter().enumerate())
            .map(|(number, fleet)| trial(fleet, &point, seed.derive(step).derive(number as u64)))
            .collect();
        for knob in 0..KNOBS {
            let saving = mean(&trials, |trial| trial.savings[knob]);
            if step >= HEAD_START {
                point[knob] += LEARNING_RATE * nudge(rules, knob) * saving;
            }
            if step >= first_averaged {
                average[knob] += point[knob] / (steps - first_averaged) as f64;
            }
        }
        if step % 20 == 0 {
            let groups = trials.chunks(GROUP_SIZE);
            let means: Vec<f64> = groups.map(|group| mean(group, |trial| trial.shots)).collect();
            writeln!(io::stderr(), "step {step}: shots by greed, then known fleets: {means:.1?}")?;
        }
        let hider =
            hider.get_or_insert_with(|| Hider::expecting(mean(&trials, |trial| trial.shots)));
        for (number, (fleet, trial)) in fleets.iter_mut().zip(&trials).enumerate() {
            hider.learn(fleet, trial.shots);
            if let Some(&greed) = GREEDS.get(number / GROUP_SIZE) {
                hider.improve(fleet, greed, &mut rng);
            }
        }
    }
    Ok(writeln!(io::stdout(), "{:?}", tuning::source(weights(&average)))?)
}

fn mean(trials: &[Trial], value: impl Fn(&Trial) -> f64) -> f64 {
    trials.iter().map(value).sum::<f64>() / trials.len() as f64
}

fn nudge(rules: Rules, knob: usize) -> f64 {
    f64::from(tuning::nudge(rules, knob)) / 1000.0
}

fn weights(point: &Point) -> [i32; KNOBS] {
    point.map(|logarithm| logarithm.exp().round() as i32)
}

fn trial(fleet: &Fleet, point: &Point, seed: Seed) -> Trial {
    let mut rng = Rng::new(seed);
    let signs: Point = array::from_fn(|_| f64::from(rng.below(2)) * 2.0 - 1.0);
    let [down, up] = [-1.0, 1.0].map(|way| {
        let nudged = |knob| point[knob] + way * signs[knob] * nudge(fleet.rules(), knob);
        tuning::shots(weights(&array::from_fn(nudged)), fleet, &mut rng.clone()) as f64
    });
    Trial { shots: (down + up) / 2.0, savings: signs.map(|sign| sign * (down - up) / 2.0) }
}
