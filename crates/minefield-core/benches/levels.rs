//! Generating a level, and finding a hint.

use criterion::Criterion;
use minefield_core::{Field, Game, Level, Seed, Setup};

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    for level in [1, 6, 7, 9].into_iter().filter_map(Level::new) {
        let mut seed = 0;
        criterion.bench_function(&format!("generate level {level}"), |bencher| {
            bencher.iter(|| {
                seed += 1;
                Field::in_chapter(level, Seed::new(seed))
            });
        });
    }
    let game = Game::new(Setup::generated(Level::FIRST, Seed::new(1))).unwrap();
    criterion.bench_function("hint", |bencher| bencher.iter(|| game.view().advice()));
    criterion.final_summary();
}
