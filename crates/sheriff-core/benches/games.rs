//! Whole games, shuffling and scoring included.

use criterion::Criterion;
use sheriff_core::Strategy::{Basic, Bribed, Greedy, Royal, Wizard};
use sheriff_core::{Edition, Game, Seed, Setup, Strategy};

fn main() {
    let tables: [(&str, Edition, &[Strategy]); 4] = [
        ("2018 scripted", Edition::Y2018, &[Basic, Greedy, Bribed]),
        ("2019 scripted", Edition::Y2019, &[Basic, Greedy, Bribed, Royal]),
        ("2018 wizard of two", Edition::Y2018, &[Wizard, Greedy]),
        ("2018 wizard of four", Edition::Y2018, &[Wizard, Basic, Greedy, Bribed]),
    ];
    let mut criterion = Criterion::default().configure_from_args();
    for (name, edition, bots) in tables {
        let mut game =
            Game::new(Setup::shuffled(edition, bots.iter().map(|bot| bot.name()), Seed::new(0)))
                .unwrap();
        let mut deal = 0;
        criterion.bench_function(name, |bencher| {
            bencher.iter(|| {
                deal += 1;
                game.redeal(Seed::new(deal));
                game.preview(bots).unwrap()
            });
        });
    }
    criterion.final_summary();
}
