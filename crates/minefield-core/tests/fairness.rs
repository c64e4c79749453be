//! Generated fields, checked by a slow solver that shares nothing with the real one: it tries every
//! way of mining the cells around one count, or two.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use minefield_core::{
    Bot, Cell, Direction, Field, Game, Level, Outcome, Prover, Seed, Setup, View,
};

struct Checker<'a> {
    field: &'a Field,
    /// Whether each settled cell is a mine.
    settled: HashMap<Cell, bool>,
    stood_on: HashSet<Cell>,
}

impl<'a> Checker<'a> {
    fn new(field: &'a Field) -> Self {
        let given =
            Cell::all().filter(|cell| cell.is_in_safe_row() || field.worms().contains(cell));
        Self {
            field,
            settled: given.map(|cell| (cell, false)).collect(),
            stood_on: HashSet::from([Cell::START]),
        }
    }

    fn count(&self, cell: Cell) -> usize {
        cell.neighbours().filter(|&next| self.field.has_mine(next)).count()
    }

    /// Settles each cell on which all minings that fit the clues agree.
    fn combine(&mut self, clues: &[Cell]) {
        let unknown: Vec<Cell> = Cell::all()
            .filter(|cell| {
                clues.iter().any(|clue| clue.neighbours().any(|next| next == *cell))
                    && !self.settled.contains_key(cell)
            })
            .collect();
        let is_mine = |mining: u32, cell: Cell| {
            unknown
                .iter()
                .position(|&other| other == cell)
                .map_or_else(|| self.settled[&cell], |bit| mining >> bit & 1 == 1)
        };
        let fits = |&mining: &u32| {
            clues.iter().all(|&clue| {
                clue.neighbours().filter(|&next| is_mine(mining, next)).count() == self.count(clue)
            })
        };
        let minings: Vec<u32> = (0..1 << unknown.len()).filter(fits).collect();
        for (bit, &cell) in unknown
            .iter()
            .enumerate()
            .filter(|(bit, _)| minings.iter().all(|mining| (mining ^ minings[0]) >> bit & 1 == 0))
        {
            self.settled.insert(cell, minings[0] >> bit & 1 == 1);
        }
    }

    fn open_clues(&self) -> Vec<Cell> {
        self.stood_on
            .iter()
            .copied()
            .filter(|clue| clue.neighbours().any(|next| !self.settled.contains_key(&next)))
            .collect()
    }

    fn walk_on_single_counts(&mut self) {
        loop {
            let before = (self.settled.len(), self.stood_on.len());
            self.open_clues().into_iter().for_each(|clue| self.combine(&[clue]));
            let next: Vec<Cell> = self.stood_on.iter().flat_map(|cell| cell.neighbours()).collect();
            self.stood_on.extend(next.into_iter().filter(|cell| {
                self.settled.get(cell) == Some(&false) && *cell != self.field.exit()
            }));
            if before == (self.settled.len(), self.stood_on.len()) {
                return;
            }
        }
    }

    /// Explores all that it can, and returns the highest row reached each time that single counts ran out.
    fn explore(&mut self, with_pairs: bool) -> Vec<usize> {
        let mut stalls = Vec::new();
        loop {
            self.walk_on_single_counts();
            stalls.push(self.stood_on.iter().map(|cell| cell.row()).min().unwrap());
            let (before, clues) =
                (self.settled.len(), if with_pairs { self.open_clues() } else { Vec::new() });
            let pairs = clues.iter().flat_map(|&one| clues.iter().map(move |&other| [one, other]));
            pairs
                .filter(|[one, other]| {
                    one < other
                        && one.row().abs_diff(other.row()) + one.column().abs_diff(other.column())
                            == 2
                })
                .for_each(|pair| self.combine(&pair));
            if self.settled.len() == before {
                return stalls;
            }
        }
    }
}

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
    for mut game in games(1) {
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
