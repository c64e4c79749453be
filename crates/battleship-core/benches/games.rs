//! Whole solo games, placing the fleet included.

use std::convert::Infallible;

use battleship_core::{Bot, Fleet, Rng, Rules, Seed, Strategy, solo};
use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    for rules in [Rules::Classic, Rules::Standard] {
        for strategy in Strategy::ALL {
            let (mut rng, mut bot) = (Rng::new(Seed::new(1)), strategy.bot(Seed::new(2)));
            criterion.bench_function(&format!("{rules} {strategy}"), |bencher| {
                bencher.iter(|| {
                    solo(&Fleet::random(rules, &mut rng), |view| Ok::<_, Infallible>(bot.aim(view)))
                });
            });
        }
    }
    criterion.final_summary();
}
