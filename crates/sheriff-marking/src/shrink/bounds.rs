//! The games that a suite could have held. A smaller game must be one of them, or it would test something else.

use std::sync::OnceLock;

use sheriff_core::{Edition, Game, Seed, Setup, Strategy};

use super::examples::Example;
use super::plan::{BY_PLAINNESS, Filling, Plan, full_bag};
use crate::{ScriptedGame, Variant};

#[derive(Debug)]
pub(super) struct Bounds {
    pub(super) edition: Edition,
    /// From the smallest.
    pub(super) tables: Vec<TableSize>,
    /// From the plainest.
    pub(super) scripts: Vec<Strategy>,
    repeats_scripts: bool,
    /// Whether any hand of the suite has a whole bag of one good.
    pub(super) has_full_bags: bool,
    /// Other readings of the open points on which no game of the suite depends.
    open_points: Vec<Variant>,
    /// The known mistakes that the suite lets pass. They cannot be why a program failed it.
    pub(super) untested: Vec<Variant>,
    /// Made when a program first needs them, and then shared by a whole class.
    pub(super) examples: OnceLock<Vec<Example>>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct TableSize {
    pub(super) players: usize,
    pub(super) rounds: usize,
    deck_length: usize,
}

impl Bounds {
    /// `None` if there is no game of this edition.
    pub(super) fn of(edition: Edition, suite: &[&ScriptedGame]) -> Option<Self> {
        let games = Vec::from_iter(suite.iter().filter(|game| game.edition == edition));
        let range = |of: fn(&ScriptedGame) -> usize| {
            Some(
                games.iter().map(|game| of(game)).min()?
                    ..=games.iter().map(|game| of(game)).max()?,
            )
        };
        let (players, rounds) = (range(|game| game.strategies.len())?, range(|game| game.rounds)?);
        let tables = players.flat_map(|players| {
            let allowed = edition.rounds(players).filter(|count| rounds.contains(count));
            allowed.map(move |rounds| TableSize::new(edition, players, rounds))
        });
        let is_seated =
            |script: &Strategy| games.iter().any(|game| game.strategies.contains(script));

        let right = Variant::right(edition);
        let lets_pass =
            |variant: &Variant| games.iter().all(|game| variant.agrees_with(&right, game));
        let untested = Variant::singles(edition).into_iter().filter(lets_pass);
        let (open_points, untested) =
            untested.partition(|variant| variant.mistakes()[0].is_open_point);
        Some(Self {
            edition,
            tables: tables.collect(),
            scripts: BY_PLAINNESS.into_iter().filter(is_seated).collect(),
            repeats_scripts: games.iter().any(|game| has_a_repeat(&game.strategies)),
            has_full_bags: games.iter().any(|game| has_a_full_bag(game)),
            open_points,
            untested,
            examples: OnceLock::new(),
        })
    }

    /// The plan's game with a whole deck, unless the suite has no such table.
    pub(super) fn deal(&self, plan: &Plan, filling: Filling) -> Option<ScriptedGame> {
        let table = self
            .tables
            .iter()
            .find(|table| (table.players, table.rounds) == (plan.players(), plan.rounds))?;
        let has_usual_seats = plan.strategies.iter().all(|script| self.scripts.contains(script))
            && (self.repeats_scripts || !has_a_repeat(&plan.strategies));
        has_usual_seats.then(|| plan.deal(table.deck_length, filling))
    }

    /// Whether the answer is the same under every reading of the assignment that the suite allows.
    pub(super) fn is_fair(&self, game: &ScriptedGame) -> bool {
        let right = Variant::right(self.edition);
        self.open_points.iter().all(|reading| reading.agrees_with(&right, game))
    }

    /// The smallest table, with the plainest scripts and nothing but apples.
    pub(super) fn plainest(&self) -> Plan {
        let TableSize { players, rounds, .. } = self.tables[0];
        let script = |seat: usize| self.scripts[if self.repeats_scripts { 0 } else { seat }];
        Plan::of_apples(self.edition, (0..players).map(script).collect(), rounds)
    }
}

impl TableSize {
    fn new(edition: Edition, players: usize, rounds: usize) -> Self {
        let setup = Setup::shuffled(edition, vec![""; players], Seed::new(0)).with_rounds(rounds);
        let usual = Game::new(setup).expect("the edition allows this table");
        Self { players, rounds, deck_length: usual.deck().len() }
    }
}

fn has_a_repeat(scripts: &[Strategy]) -> bool {
    (1..scripts.len()).any(|seat| scripts[..seat].contains(&scripts[seat]))
}

fn has_a_full_bag(game: &ScriptedGame) -> bool {
    let goods = game.edition.legal_goods();
    game.playthrough()
        .bags
        .iter()
        .any(|bag| goods.iter().any(|&good| bag.hand.count(good) >= full_bag(game.edition)))
}
