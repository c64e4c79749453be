//! Finds the smallest games that a program fails, by asking it again and again. It needs no list of mistakes.
//!
//! A failing test is [reduced](reduce) step by step. Where that gets stuck, small [examples] of what the
//! failing games have in common are tried instead. The next search then starts from a failure that
//! lacks something which the last one [needed](needs), so that it finds another mistake.

mod bounds;
mod examples;
mod needs;
mod plan;
mod questions;
mod reduce;
mod search;

use bounds::Bounds;
use questions::{Answered, Questions};
use search::Search;
use sheriff_core::{Edition, Good};

use crate::{Answer, Run, ScriptedGame, Situation, Test, Variant};

const MOST_GAMES: usize = 3;

/// The program that is being marked.
pub trait Program {
    /// Runs it on a course file. `None` ends the search.
    fn run(&mut self, input: &str, expected: &Answer, patience: Patience) -> Option<Run>;
}

/// How long to wait for a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patience {
    /// Much longer than it usually takes, so that a hang does not use up the whole search.
    Short,
    /// As long as for a test.
    Full,
}

/// A small game that the program failed twice.
#[derive(Debug)]
pub struct SmallestGame {
    /// The game.
    pub game: ScriptedGame,
    /// The second of those runs.
    pub run: Run,
    /// The good that keeps hands from holding a whole bag of apples, if the program gets those wrong and no test has one.
    pub filler: Option<Good>,
    /// What the game must have, in words. The program was right without each of these.
    pub needs: Vec<String>,
    /// A good of the game, and another with which it fails too.
    pub swaps: Vec<(Good, Good)>,
    /// What happens in it, and in none of the games that the program got right.
    pub suspects: Vec<Situation>,
    /// A known mistake that gives the same answer, here and in further games that were made to test it.
    pub mistake: Option<Variant>,
    /// Whether every step to a smaller game was tried before the runs gave out.
    pub is_minimal: bool,
}

impl SmallestGame {
    /// Whether a card is more than padding.
    pub(crate) fn minds(&self, card: Good) -> bool {
        card != Good::Apple && Some(card) != self.filler
    }

    fn is_small(&self) -> bool {
        self.game.deck.iter().filter(|&&card| self.minds(card)).count() <= examples::FEW_CARDS
    }
}

/// Searches within the bounds of one suite. It may serve many programs at once.
#[derive(Debug)]
pub struct Shrinker(Vec<Bounds>);

impl Shrinker {
    /// For programs that are marked with these tests.
    pub fn new(tests: &[Test]) -> Self {
        let games = Vec::from_iter(tests.iter().filter_map(shrinkable));
        Self(Edition::ALL.iter().filter_map(|&edition| Bounds::of(edition, &games)).collect())
    }

    /// Up to three games that fail for different reasons, found in about `budget` more runs. `runs` has one for each test.
    pub fn smallest_games(
        &self,
        tests: &[Test],
        runs: &[Run],
        program: &mut dyn Program,
        mut budget: usize,
    ) -> Vec<SmallestGame> {
        let mut found = Vec::new();
        for bounds in &self.0 {
            let answered = tests.iter().zip(runs).filter_map(|(test, run)| {
                let game = shrinkable(test).filter(|game| game.edition == bounds.edition)?;
                Some(Answered::new(game.clone(), run.clone()))
            });
            let mut search =
                Search::new(Questions::new(bounds, program, budget, answered.collect()));
            found.extend(search.by_ref().take(MOST_GAMES - found.len()));
            budget = search.runs_left();
        }
        // A game that stayed large may fail for the same reason as a small one, and tells less.
        if found.iter().any(SmallestGame::is_small) {
            found.retain(SmallestGame::is_small);
        }
        found
    }
}

/// A test says something about the rules only if its reference is right. And a program that is given
/// JSON need not read the course's files, which are what a search writes.
fn shrinkable(test: &Test) -> Option<&ScriptedGame> {
    let is_json = test.input.contains(&b'{');
    test.game.as_ref().filter(|game| !is_json && game.right_answer() == test.expected)
}
