//! Generated fields can be crossed only by reasoning, and an independent solver agrees with hints.
//!
//! `cargo test -p minefield-core --test fairness -- --ignored` checks over 10,000 fields.

mod checker;

use std::collections::HashSet;
use std::time::Duration;

use checker::Checker;
use minefield_core::{
    Bot, Cell, Direction, Field, Game, Hint, Level, Outcome, Prover, Seed, Setup, View,
};

/// Every kind of level: those of the census, and the last.
fn fields(seeds: u64) -> impl Iterator<Item = Field> {
    let levels = (1..=18).chain([27, 36, 45, 100, 1_000_000, u32::MAX]).filter_map(Level::new);
    levels.flat_map(move |level| {
        (0..seeds).map(move |seed| Field::in_chapter(level, Seed::new(seed)))
    })
}

fn games(seeds: u64) -> impl Iterator<Item = Game> {
    let levels = (1..=11).chain([1_000_000, u32::MAX]).filter_map(Level::new);
    levels.flat_map(move |level| {
        (0..seeds).map(move |seed| Game::new(Setup::generated(level, Seed::new(seed))).unwrap())
    })
}

fn check_independently(field: Field) {
    let (level, has_point) = (field.level(), field.level().two_count_points() > 0);
    let mut checker = Checker::new(&field);
    let is_by_the_exit =
        |checker: &Checker<'_>| field.exit().neighbours().any(|c| checker.stood_on.contains(&c));
    checker.explore(false);
    assert_eq!(is_by_the_exit(&checker), !has_point, "level {level}");
    checker.explore(has_point);
    assert!(is_by_the_exit(&checker), "level {level}");
    assert!(checker.settled.iter().all(|(&cell, &is_mine)| field.has_mine(cell) == is_mine));
    let mut to_fetch = field.worms().iter().copied().chain(field.bill());
    assert!(to_fetch.all(|cell| checker.stood_on.contains(&cell)));
    assert!(field.gate().is_none_or(|area| {
        checker.stood_on.iter().any(|&cell| area.contains(cell) && checker.count(cell) == 3)
    }));
    assert_eq!(field.mines().count(), level.mines());
    assert_eq!(field.mines().map(Cell::column).collect::<HashSet<_>>().len(), Cell::COLUMNS);
    assert_eq!(field.bill().is_some(), level.get() % Level::PER_CHAPTER == 0);
}

#[test]
fn an_independent_solver_reaches_everything_and_needs_two_counts_only_at_a_point() {
    fields(4).for_each(check_independently);
}

#[test]
#[ignore = "takes minutes"]
fn an_independent_solver_agrees_on_every_field_of_the_census() {
    fields(435).for_each(check_independently);
}

#[test]
fn the_built_in_bot_crosses_with_every_worm() {
    for mut game in games(8) {
        let (field, level) = (game.field().clone(), game.field().level());
        assert_eq!(
            (field.mines().count(), field.worms().len(), field.gate().is_some()),
            (level.mines(), level.worms(), level.has_gate())
        );
        assert_eq!(field.bug_step_ms(), level.bug_step_ms());
        assert_eq!(game.run(&mut Prover::default(), Duration::ZERO), Ok(Outcome::Crossed));
        assert_eq!(game.view().worms_rescued(), level.worms());
    }
}

#[test]
fn walking_straight_up_never_wins_from_any_column() {
    struct Straight(usize);
    impl Bot for Straight {
        fn step(&mut self, view: &View<'_>) -> Direction {
            match view.position().column().cmp(&self.0) {
                std::cmp::Ordering::Less => Direction::Right,
                std::cmp::Ordering::Equal => Direction::Up,
                std::cmp::Ordering::Greater => Direction::Left,
            }
        }
    }
    for (game, column) in
        games(3).flat_map(|game| (0..Cell::COLUMNS).map(move |column| (game.clone(), column)))
    {
        assert_eq!({ game }.run(&mut Straight(column), Duration::ZERO), Ok(Outcome::Exploded));
    }
}

/// Whether these counts settle a hint's cell: one at a time, or two if the hint combines two.
fn prove(counts: &[Cell], hint: &Hint, game: &Game) -> bool {
    let mut checker = Checker::new(game.field());
    checker.settled.extend(game.view().trail().iter().map(|&cell| (cell, false)));
    loop {
        let before = checker.settled.len();
        for &one in counts {
            checker.combine(&[one]);
            let is_partner = |other: &&Cell| {
                one.row().abs_diff(other.row()) + one.column().abs_diff(other.column()) == 2
            };
            for &other in counts.iter().filter(is_partner).filter(|_| hint.pair().is_some()) {
                checker.combine(&[one, other]);
            }
        }
        if checker.settled.len() == before {
            return checker.settled.get(&hint.cell()) == Some(&false);
        }
    }
}

#[test]
fn the_counts_of_a_hint_are_enough_to_prove_it_and_none_is_spare() {
    let mut pairs = 0;
    for mut game in games(1) {
        let mut bot = Prover::default();
        while game.outcome().is_none() {
            let (view, hint) = (game.view(), game.view().advice().unwrap());
            pairs += usize::from(hint.pair().is_some());
            assert!(prove(hint.counts(), &hint, &game), "{hint:?}");
            for spare in hint.counts() {
                let others = Vec::from_iter(hint.counts().iter().copied().filter(|c| c != spare));
                assert!(!prove(&others, &hint, &game), "{hint:?} has no need of {spare}");
            }
            if hint.cell().neighbours().any(|next| view.count_at(next) == Some(0)) {
                assert!(hint.counts().iter().all(|&clue| view.count_at(clue) == Some(0)));
            }
            assert!(hint.mines().iter().all(|&mine| game.field().has_mine(mine)));
            game.play(minefield_core::Action::Step(bot.step(&view))).unwrap();
        }
    }
    assert!(pairs > 0);
}

#[test]
fn mines_worms_and_the_bug_never_get_easier_and_each_level_is_harder() {
    for level in (1..=1_000_000).filter_map(Level::new) {
        let speed = |level: Level| level.bug_step_ms().map_or(0.0, |ms| 1.0 / ms);
        let next = level.next();
        assert!(level.mines() <= next.mines() && level.worms() <= next.worms());
        assert!(speed(level) <= speed(next));
        assert!(level.mines() < next.mines() || speed(level) < speed(next), "{level}");
    }
}
