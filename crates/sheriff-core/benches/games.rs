//! Whole games, shuffling and scoring included, and what a search does in the middle of one.

use criterion::Criterion;
use sheriff_core::Strategy::{Basic, Bribed, Greedy, Royal, Wizard};
use sheriff_core::{Bot, Edition, Game, Outcome, Rng, Seed, Setup, Strategy};

type Table = (&'static str, Edition, &'static [Strategy]);

const SCRIPTED: [Table; 2] = [
    ("2018 scripted", Edition::Y2018, &[Basic, Greedy, Bribed]),
    ("2019 scripted", Edition::Y2019, &[Basic, Greedy, Bribed, Royal]),
];
const WITH_WIZARD: [Table; 2] = [
    ("2018 wizard of two", Edition::Y2018, &[Wizard, Greedy]),
    ("2018 wizard of four", Edition::Y2018, &[Wizard, Basic, Greedy, Bribed]),
];

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    for (name, edition, bots) in SCRIPTED.into_iter().chain(WITH_WIZARD) {
        games(&mut criterion, name, new_game(edition, bots), |game| game.preview(bots).unwrap());
    }
    for (name, edition, bots) in SCRIPTED {
        let (game, mut seated) = (new_game(edition, bots), bots.to_vec());
        games(&mut criterion, &format!("{name}, run"), game, |game| game.run(&mut seated).unwrap());

        let game = half_played(edition, bots);
        let (view, mut rng) = (game.view(game.to_move().unwrap()), Rng::new(Seed::new(1)));
        criterion.bench_function(&format!("{edition} sample"), |bencher| {
            bencher.iter(|| view.sample(&mut rng));
        });
        criterion.bench_function(&format!("{edition} legal actions"), |bencher| {
            bencher.iter(|| view.legal_actions().collect::<Vec<_>>());
        });
    }
    criterion.final_summary();
}

fn games(
    criterion: &mut Criterion,
    name: &str,
    mut game: Game,
    mut play: impl FnMut(&mut Game) -> Outcome,
) {
    let mut deal = 0;
    criterion.bench_function(name, |bencher| {
        bencher.iter(|| {
            deal += 1;
            game.redeal(Seed::new(deal));
            play(&mut game)
        });
    });
}

fn new_game(edition: Edition, bots: &[Strategy]) -> Game {
    Game::new(Setup::shuffled(edition, bots.iter().map(|bot| bot.name()), Seed::new(0))).unwrap()
}

fn half_played(edition: Edition, bots: &[Strategy]) -> Game {
    let (mut game, mut bots) = (new_game(edition, bots), bots.to_vec());
    let mut finished = game.clone();
    finished.run(&mut bots).unwrap();
    while game.turns().len() < finished.turns().len() / 2 {
        let seat = game.to_move().unwrap();
        game.play(bots[seat.index()].act(&game.view(seat))).unwrap();
    }
    game
}
