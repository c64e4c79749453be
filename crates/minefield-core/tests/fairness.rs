//! The fields of `Setup::generated`, and hints, checked by an independent solver.

mod checker;

use std::time::Duration;

use checker::Checker;
use minefield_core::{
    Bot, Cell, Direction, Field, Game, Level, Outcome, Prover, Seed, Setup, View,
};

fn games(seeds: u64) -> impl Iterator<Item = Game> {
    let levels = (1..=11).chain([1_000_000, u32::MAX]).filter_map(Level::new);
    levels.flat_map(move |level| {
        (0..seeds).map(move |seed| Game::new(Setup::generated(level, Seed::new(seed))).unwrap())
    })
}

#[test]
fn an_independent_solver_reaches_everything_and_meets_the_two_count_points() {
    for game in games(3) {
        let (field, level) = (game.field(), game.field().level());
        let mut checker = Checker::new(field);
        let mut stalls = checker.explore(level.two_count_points() > 0);
        assert_eq!(stalls.last(), Some(&0), "level {level}");
        assert!(field.worms().iter().all(|worm| checker.stood_on.contains(worm)));
        assert!(field.gate().is_none_or(|area| {
            checker.stood_on.iter().any(|&cell| area.contains(cell) && checker.count(cell) == 3)
        }));

        stalls.retain(|&row| row > 0);
        match level.two_count_points() {
            0 => assert_eq!(stalls, []),
            1 => assert_ne!(stalls, []),
            _ => assert!(stalls[0] >= stalls[stalls.len() - 1] + 4, "{stalls:?}"),
        }
    }
}

#[test]
fn the_built_in_bot_crosses_with_every_worm() {
    for mut game in games(20) {
        let (field, level) = (game.field().clone(), game.field().level());
        assert_eq!(
            (field.mines().count(), field.worms().len(), field.gate().is_some()),
            (level.mines(), level.worms(), level.has_gate())
        );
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

#[test]
fn the_counts_of_a_hint_are_enough_to_prove_it() {
    let mut pairs_needed = 0;
    let in_chapter = |level| Game::from(Field::in_chapter(level, Seed::new(1)));
    for mut game in games(1).chain([3, 7, 9].into_iter().filter_map(Level::new).map(in_chapter)) {
        let (field, mut bot) = (game.field().clone(), Prover::default());
        while game.outcome().is_none() {
            let (view, mut checker) = (game.view(), Checker::new(&field));
            let hint = view.advice().unwrap();
            checker.settled.extend(view.trail().iter().map(|&cell| (cell, false)));
            hint.counts()
                .iter()
                .for_each(|_| hint.counts().iter().for_each(|&clue| checker.combine(&[clue])));
            pairs_needed += usize::from(!checker.settled.contains_key(&hint.cell()));
            while !checker.settled.contains_key(&hint.cell()) {
                let before = checker.settled.len();
                hint.counts().iter().for_each(|&one| {
                    hint.counts().iter().for_each(|&other| checker.combine(&[one, other]))
                });
                assert!(checker.settled.len() > before, "{hint:?} on level {}", field.level());
            }
            assert!(
                !field.has_mine(hint.cell())
                    && hint.mines().iter().all(|&mine| field.has_mine(mine))
            );
            game.play(minefield_core::Action::Step(bot.step(&game.view()))).unwrap();
        }
    }
    assert!(pairs_needed > 0);
}

#[test]
fn no_setting_ever_gets_easier_and_each_level_is_harder() {
    for level in (1..=1_000_000).filter_map(Level::new) {
        let settings = |level: Level| {
            [level.mines(), level.worms(), level.two_count_points(), level.has_gate().into()]
        };
        let speed = |level: Level| level.bug_step_ms().map_or(0.0, |ms| 1.0 / ms);
        let next = level.next();
        assert!(
            settings(level).iter().zip(settings(next)).all(|(&now, then)| now <= then)
                && speed(level) <= speed(next)
        );
        assert!(level.mines() < next.mines() || speed(level) < speed(next), "{level}");
    }
}
