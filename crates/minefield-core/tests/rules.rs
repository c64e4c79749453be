//! Single rules, each on the smallest field that shows it, and what holds in any walk.

use std::time::Duration;

use minefield_core::Direction::{Down, Left, Right, Up};
use minefield_core::{
    Action, Area, Bot, Bug, Cell, Direction, Field, Game, IllegalMove, Level, Outcome, Prover, Rng,
    Run, Seed, Setup, SetupError,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn cell(column: usize, row: usize) -> Cell {
    Cell::new(column, row).unwrap()
}

fn setup(level: u32, mines: &[(usize, usize)]) -> Setup {
    Setup::new(
        Level::new(level).unwrap(),
        cell(19, 0),
        mines.iter().map(|&(column, row)| cell(column, row)),
    )
}

fn walk(game: &mut Game, steps: &[Direction]) {
    steps.iter().for_each(|&direction| _ = game.play(Action::Step(direction)).unwrap());
}

fn wait(game: &mut Game, milliseconds: u64) {
    game.play(Action::Wait(Duration::from_millis(milliseconds))).unwrap();
}

#[test]
fn a_count_covers_four_cells_and_not_the_corners() {
    let mut game = Game::new(setup(1, &[(18, 16), (18, 15), (20, 15), (19, 15)])).unwrap();
    walk(&mut game, &[Up]);
    assert_eq!((game.view().count_at(Cell::START), game.view().mines_nearby()), (Some(0), 2));
}

#[test]
fn a_fatal_step_is_judged_by_what_was_known() {
    let mut proven = Game::new(setup(1, &[(19, 16)])).unwrap();
    walk(&mut proven, &[Up]);
    assert_eq!(
        (proven.outcome(), proven.misstep().unwrap().was_guess()),
        (Some(Outcome::Exploded), false)
    );

    let mut guessed = Game::new(setup(1, &[(19, 15)])).unwrap();
    walk(&mut guessed, &[Up, Up]);
    assert_eq!(
        (guessed.misstep().unwrap().was_guess(), guessed.view().position()),
        (true, cell(19, 16))
    );
    assert!(guessed.view().advice().unwrap().cell().is_in_safe_row());
}

#[test]
fn the_bug_eats_only_new_ground_and_can_be_crossed() {
    let mut game = Game::new(setup(4, &[])).unwrap();
    walk(&mut game, &[Left, Right, Up, Up, Down, Up]);
    wait(&mut game, 19_000);
    assert_eq!(game.view().bug(), Some(Bug::Waiting(Duration::from_secs(1))));
    wait(&mut game, 3000);
    assert_eq!(game.view().bug(), Some(Bug::Following { at: cell(19, 16), left: 1 }));
    walk(&mut game, &[Down, Down, Right, Right, Right]);
    wait(&mut game, 3999);
    assert_eq!(
        (game.view().bug(), game.outcome()),
        (Some(Bug::Following { at: cell(19, 15), left: 0 }), None)
    );
    wait(&mut game, 1);
    assert_eq!(game.outcome(), Some(Outcome::Caught));
}

#[test]
fn the_gate_opens_next_to_three_mines() {
    let mines = [(24, 16), (26, 16), (25, 15)];
    let mut game =
        Game::new(setup(1, &mines).with_gate(Area::new(cell(28, 16), cell(22, 12)))).unwrap();
    walk(&mut game, &[Up; 16]);
    assert_eq!(game.play(Action::Step(Up)), Err(IllegalMove::GateLocked));
    walk(&mut game, &[[Down; 16].as_slice(), &[Right; 6]].concat());
    assert!(game.play(Action::Step(Up)).unwrap().opened_gate());
    assert_eq!(game.run(&mut Prover::default(), Duration::ZERO), Ok(Outcome::Crossed));
}

#[test]
fn time_worms_and_hints_make_the_score() {
    let mut game = Game::new(setup(2, &[]).with_worms([cell(19, 16), cell(3, 3)])).unwrap();
    game.play(Action::Hint).unwrap();
    game.play(Action::Hint).unwrap();
    assert!(game.play(Action::Step(Up)).unwrap().rescued_worm());
    assert_eq!(game.view().hint(), None);
    game.play(Action::Hint).unwrap();
    wait(&mut game, 30_900);
    let score = game.score();
    assert_eq!(
        [score.crossing(), score.speed(), score.worms(), score.hint_cost(), score.total()],
        [200, 1200, 400, 342, 1458]
    );
}

#[test]
fn a_run_banks_only_the_levels_that_it_crosses() {
    let mut run = Run::new(Level::FIRST, Seed::new(1));
    for _ in 1..=3 {
        assert!(!run.advance());
        assert_eq!(*run.game().field(), Field::in_chapter(run.game().view().level(), run.seed()));
        let mut bot = Prover::default();
        while run.game().outcome().is_none() {
            run.play(Action::Step(bot.step(&run.game().view()))).unwrap();
        }
        assert!(run.advance());
    }
    run.play(Action::Wait(Duration::MAX)).unwrap();
    assert_eq!(
        (run.game().outcome(), run.advance(), run.score()),
        (Some(Outcome::Caught), false, 1000 + 2800 + 4200)
    );
}

#[test]
fn a_field_of_ones_own_is_checked() {
    assert_eq!(Game::new(setup(1, &[(3, 17)])), Err(SetupError::Mine(cell(3, 17))));
    assert_eq!(
        Game::new(setup(1, &[(3, 3)]).with_worms([cell(3, 3)])),
        Err(SetupError::Worm(cell(3, 3)))
    );
    assert_eq!(
        Game::new(setup(1, &[]).with_gate(Area::new(cell(1, 1), cell(5, 5)))),
        Err(SetupError::Gate)
    );
    assert_eq!(
        Game::new(Setup::new(Level::FIRST, cell(1, 1), [])),
        Err(SetupError::Exit(cell(1, 1)))
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn an_illegal_move_changes_nothing_and_the_field_never_changes(level in 1..12_u32, seed: u64) {
        let mut game = Game::new(Setup::generated(Level::new(level).unwrap(), Seed::new(seed))).unwrap();
        let (field, mut rng) = (game.field().clone(), Rng::new(Seed::new(seed)));
        let actions = [Up, Left, Down, Down, Right].map(Action::Step).into_iter().chain([Action::Hint, Action::Wait(Duration::from_secs(1))]).collect::<Vec<_>>();
        for _ in 0..200 {
            let before = game.clone();
            prop_assert!(game.play(*rng.choose(&actions).unwrap()).is_ok() || game == before);
            prop_assert_eq!(game.view().worms().count() + game.view().worms_rescued(), field.worms().len());
        }
        prop_assert_eq!(game.field(), &field);
    }

    #[test]
    fn views_and_hints_ignore_the_mines_that_no_count_has_covered(level in prop::sample::select(vec![1, 2, 4, 5]), seed: u64, steps in 0..17) {
        let generated = Field::in_chapter(Level::new(level).unwrap(), Seed::new(seed));
        let own = Setup::new(generated.level(), generated.exit(), generated.mines()).with_worms(generated.worms().iter().copied());
        let mut game = Game::new(own).unwrap();
        let mut bot = Prover::default();
        let walk: Vec<Action> = (0..steps).map(|_| {
            let action = Action::Step(bot.step(&game.view()));
            game.play(action).unwrap();
            action
        }).collect();

        let (field, view) = (game.field(), game.view());
        let is_hidden = |cell: Cell| !cell.is_in_safe_row() && !field.worms().contains(&cell) && cell.neighbours().chain([cell]).all(|near| view.count_at(near).is_none());
        let inverted = Cell::all().filter(|&cell| field.has_mine(cell) != is_hidden(cell));
        let mut other = Game::new(Setup::new(field.level(), field.exit(), inverted).with_worms(field.worms().iter().copied())).unwrap();
        walk.into_iter().for_each(|action| _ = other.play(action).unwrap());
        prop_assert_eq!((other.view(), other.view().advice()), (view, view.advice()));
    }
}
