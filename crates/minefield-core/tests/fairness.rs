//! The fields of `Setup::generated`, and hints, checked by an independent solver.

mod checker;

use std::time::Duration;

use checker::Checker;
use minefield_core::{
    Bot, Cell, Direction, Field, Game, Hint, Level, Outcome, Prover, Seed, Setup, View,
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
    let in_chapter = |level| Game::from(Field::in_chapter(level, Seed::new(1)));
    for mut game in games(1).chain([3, 7, 9].into_iter().filter_map(Level::new).map(in_chapter)) {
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
