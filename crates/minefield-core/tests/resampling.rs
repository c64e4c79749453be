//! Drawing the hidden mines afresh.

use std::time::Duration;

use minefield_core::Direction::{Down, Left, Right, Up};
use minefield_core::{
    Action, Bot, Cell, Game, IllegalMove, Level, Outcome, Prover, Rng, Seed, Setup,
};

const STEP_TIME: Duration = Duration::from_millis(500);

fn cell(column: usize, row: usize) -> Cell {
    Cell::new(column, row).unwrap()
}

/// Takes the same steps on the sample's field, and compares all that they show.
fn assert_fits(sample: &Game, game: &Game) {
    let [mut original, mut again] = [game, sample].map(|it| Game::from(it.field().clone()));
    for step in game.steps() {
        assert_eq!(again.play(Action::Step(step)), original.play(Action::Step(step)));
        assert_eq!(again.view().mines_nearby(), original.view().mines_nearby());
    }
    assert_eq!((again.outcome(), sample.outcome()), (original.outcome(), game.outcome()));

    let (view, field) = (game.view(), sample.field());
    assert!(view.shown_mines().chain(view.proved_mines()).all(|mine| field.has_mine(mine)));
    assert!(view.proved_safe().all(|safe| !field.has_mine(safe)));
    assert!(Cell::all().all(|cell| sample.view().count_at(cell) == view.count_at(cell)));
    assert_eq!(sample.view().two_count_point(), view.two_count_point());
    assert_eq!(sample.view().bug(), view.bug());
}

#[test]
fn a_sample_fits_all_that_was_seen_on_every_kind_of_level() {
    let mut rng = Rng::new(Seed::new(1));
    for level in 1..=11 {
        let setup = Setup::generated(Level::new(level).unwrap(), Seed::new(2));
        let (mut game, mut bot) = (Game::new(setup).unwrap(), Prover::default());
        while game.outcome().is_none() {
            game.step_after(STEP_TIME, bot.step(&game.view())).unwrap();
            if game.steps().len() % 10 == 1 || game.outcome().is_some() {
                let sample = game.resample(&mut rng);
                assert_fits(&sample, &game);
                assert!(!sample.field().mines().eq(game.field().mines()));
            }
        }
    }
}

#[test]
fn the_mine_that_was_stepped_on_stays() {
    let mut game = Game::new(Setup::generated(Level::FIRST, Seed::new(7))).unwrap();
    while game.step_after(STEP_TIME, Up).is_ok() {}
    assert_eq!(game.outcome(), Some(Outcome::Exploded));
    let mut rng = Rng::new(Seed::new(1));
    (0..50).for_each(|_| assert_fits(&game.resample(&mut rng), &game));
}

#[test]
fn a_sample_says_nothing_of_the_true_mines() {
    let on = |mines: &[Cell]| {
        let mut game = Game::new(Setup::new(Level::FIRST, cell(0, 0), mines.to_vec())).unwrap();
        game.step_after(STEP_TIME, Up).unwrap();
        game.resample(&mut Rng::new(Seed::new(1)))
    };
    assert_eq!(on(&[cell(19, 15)]), on(&[cell(18, 16), cell(3, 3), cell(4, 4)]));
}

#[test]
fn a_dead_end_is_not_given_away() {
    let game = Game::new(Setup::generated(Level::new(7).unwrap(), Seed::new(1))).unwrap();
    let mut rng = Rng::new(Seed::new(1));
    let samples = Vec::from_iter((0..100).map(|_| game.resample(&mut rng)));
    let is_always_free = |&cell: &Cell| samples.iter().all(|it| !it.field().has_mine(cell));
    assert!(Cell::all().filter(is_always_free).eq(game.view().proved_safe()));
}

#[test]
fn the_chances_are_those_of_plain_enumeration() {
    const SAMPLES: usize = 8000;
    // Three dead ends whose counts share cells, and which no proof settles.
    let mines = [cell(18, 15), cell(21, 14)];
    let mut game = Game::new(Setup::new(Level::FIRST, cell(0, 0), mines)).unwrap();
    let to_the_next = [Up, Up, Down, Down, Right, Right];
    for step in [&[Left, Left][..], &to_the_next, &to_the_next, &[Up, Up]].concat() {
        game.step_after(STEP_TIME, step).unwrap();
    }
    let (view, safe) = (game.view(), Vec::from_iter(game.view().proved_safe()));
    let is_counted = |cell: &Cell| cell.neighbours().any(|clue| view.has_visited(clue));
    let mut open = Vec::from_iter(Cell::all().filter(is_counted).filter(|it| !safe.contains(it)));
    open.push(cell(3, 3));
    assert!(open.len() > 6);

    let density = Level::FIRST.mines() as f64 / (Cell::COLUMNS * (Cell::ROWS - 2)) as f64;
    let (mut total, mut weights) = (0.0, vec![0.0; open.len()]);
    for bits in 0..1_u32 << open.len() {
        let mined = Vec::from_iter((0..open.len()).filter(|place| bits >> place & 1 == 1));
        let around = |clue: Cell| {
            mined.iter().filter(|&&place| clue.neighbours().any(|it| it == open[place])).count()
        };
        if view.trail().iter().all(|&clue| view.count_at(clue) == Some(around(clue))) {
            let weight = (density / (1.0 - density)).powi(mined.len() as i32);
            total += weight;
            mined.iter().for_each(|&place| weights[place] += weight);
        }
    }

    let mut rng = Rng::new(Seed::new(1));
    let samples = Vec::from_iter((0..SAMPLES).map(|_| game.resample(&mut rng)));
    for (cell, weight) in open.into_iter().zip(weights) {
        let mined = samples.iter().filter(|sample| sample.field().has_mine(cell)).count();
        let (found, exact) = (mined as f64 / SAMPLES as f64, weight / total);
        assert!((found - exact).abs() < 0.02, "{cell}: {found} against {exact}");
    }
}

#[test]
fn an_illegal_step_takes_no_time() {
    let mut game = Game::new(Setup::generated(Level::FIRST, Seed::new(1))).unwrap();
    let before = game.clone();
    assert_eq!(game.step_after(STEP_TIME, Down), Err(IllegalMove::Fence));
    assert_eq!(game, before);
    assert!(game.view().legal_steps().eq([Up, Left, Right]));
}
