//! Making a sampler after 30 shots, and drawing a fleet from it. Then advice and random fleets
//! under rules of one's own.
//!
//! Positions differ widely. So this times each of many briefly, and gives the
//! median and the worst to criterion.

use std::hint::black_box;
use std::time::{Duration, Instant};

use battleship_core::{
    Action, Advice, Bot, Fleet, Game, Observation, Radar, Rng, RuleOptions, Rules, Seat, Seed,
    Setup, Strategy,
};
use criterion::Criterion;

const SHOTS: usize = 30;
const POSITIONS: u64 = 1000;
const DRAWS: u32 = 200;

/// Each strategy takes its turn: `random` scatters its hits, and `density` leaves the least room.
fn position(rules: Rules, number: u64) -> Observation {
    let seed = Seed::new(number);
    let fleet = Fleet::random(rules, &mut Rng::new(seed.derive(0)));
    let strategy = [Strategy::Random, Strategy::Adjacent, Strategy::Density][number as usize % 3];
    let mut bot = strategy.bot(seed.derive(1));
    let mut game = Game::new(Setup::new([fleet.clone(), fleet])).unwrap();
    while game.to_move().is_some() && game.view(Seat::First).shots().len() < SHOTS {
        let action = match game.to_move() {
            Some(Seat::First) => Action::Shoot(bot.aim(&game.view(Seat::First))),
            _ => Action::ShootWide,
        };
        game.play(action).unwrap();
    }
    game.view(Seat::First).into()
}

/// The best of a few runs, since another process may interrupt one.
fn time(mut work: impl FnMut()) -> Duration {
    let mut once = || {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    once().min(once()).min(once())
}

fn time_to_make(position: &Observation) -> Duration {
    time(|| drop(black_box(position.view().sampler())))
}

fn time_to_draw(position: &Observation) -> Duration {
    let (sampler, mut rng) = (position.view().sampler().unwrap(), Rng::new(Seed::new(1)));
    time(|| (0..DRAWS).for_each(|_| drop(black_box(sampler.fleet(&mut rng))))) / DRAWS
}

fn median_and_worst(
    positions: &[Observation],
    cost: fn(&Observation) -> Duration,
) -> [(&'static str, &Observation); 2] {
    let mut sorted: Vec<&Observation> = positions.iter().collect();
    sorted.sort_by_cached_key(|position| cost(position));
    [("median", sorted[sorted.len() / 2]), ("worst", sorted[sorted.len() - 1])]
}

/// From roomy to crowded. The first shots leave the most fleets, and so the most work.
fn own_rules(criterion: &mut Criterion) {
    let boards: [(_, &[usize]); 3] = [
        ("8x8", &[4, 3, 3, 2]),
        ("9x9", &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1]),
        ("10x10", &[5, 4, 4, 3, 3, 3, 2, 2, 2, 2]),
    ];
    for (size, ships) in boards {
        let options = RuleOptions::default().size(size.parse().unwrap()).ships(ships).touch(false);
        let (rules, mut rng) = (Rules::Standard.with(&options).unwrap(), Rng::new(Seed::new(1)));
        let (fleet, mut radar) = (Fleet::random(rules, &mut rng), Radar::new(rules));
        for cell in rules.size().cells().step_by(23) {
            radar.shoot_at(&fleet, cell);
        }
        criterion.bench_function(&format!("{size} advice"), |bencher| {
            bencher.iter(|| Advice::new(&radar.view()));
        });
        criterion.bench_function(&format!("{size} random fleet"), |bencher| {
            bencher.iter(|| Fleet::random(rules, &mut rng));
        });
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    for rules in [Rules::Classic, Rules::Standard] {
        let positions: Vec<_> = (0..POSITIONS).map(|number| position(rules, number)).collect();
        for (which, position) in median_and_worst(&positions, time_to_make) {
            criterion.bench_function(&format!("{rules} sampler, {which}"), |bencher| {
                bencher.iter(|| position.view().sampler());
            });
        }
        for (which, position) in median_and_worst(&positions, time_to_draw) {
            let (sampler, mut rng) = (position.view().sampler().unwrap(), Rng::new(Seed::new(1)));
            criterion.bench_function(&format!("{rules} fleet, {which}"), |bencher| {
                bencher.iter(|| sampler.fleet(&mut rng));
            });
        }
    }
    own_rules(&mut criterion);
    criterion.final_summary();
}
