use alloc::vec::Vec;
use core::fmt;

use super::Misreading;
use super::misreading::{Change, Form, UNNAMED};
use super::playthrough::{Playthrough, Recorder};
use crate::deck::Deck;
use crate::edition::rule_book::RuleBook;
use crate::game::preview::Witness;
use crate::table::Table;
use crate::{Coins, Edition, Game, Seat, Strategy, Turn};

/// An edition's rules as some program has them.
#[derive(Clone)]
pub struct Reading {
    rules: RuleBook,
    changes: Vec<(&'static Misreading, &'static Form)>,
}

impl Reading {
    /// The rules as they are.
    pub fn right(edition: Edition) -> Self {
        Self { rules: edition.rules().clone(), changes: Vec::new() }
    }

    /// This reading with one more mistake, in each of the ways in which programs make it.
    pub(super) fn with(&self, mistake: &'static Misreading) -> impl Iterator<Item = Self> {
        mistake.forms.iter().map(move |form| self.changed(mistake, form))
    }

    pub(super) fn with_plainest(&self, mistake: &'static Misreading) -> Self {
        self.changed(mistake, &mistake.forms[0])
    }

    fn changed(&self, mistake: &'static Misreading, form: &'static Form) -> Self {
        let mut changed = self.clone();
        (form.change)(&mut changed.rules);
        changed.changes.push((mistake, form));
        changed
    }

    /// A reading for each of its mistakes alone.
    pub fn one_by_one(&self) -> impl Iterator<Item = Self> {
        let right = Self::right(self.rules.edition);
        self.changes.iter().map(move |&(mistake, form)| right.changed(mistake, form))
    }

    /// Every reading that has exactly one known mistake.
    pub fn singles(edition: Edition) -> Vec<Self> {
        let right = Self::right(edition);
        Misreading::all(edition).iter().flat_map(|mistake| right.with(mistake)).collect()
    }

    /// Wrong readings whose mistakes have no name.
    pub(super) fn unnamed(edition: Edition) -> Vec<Self> {
        let changed = |change: &Change| {
            let mut reading = Self::right(edition);
            change(&mut reading.rules);
            reading
        };
        UNNAMED.iter().map(changed).collect()
    }

    /// Every reading that has exactly two known mistakes.
    pub fn pairs(edition: Edition) -> Vec<Self> {
        let (right, known) = (Self::right(edition), Misreading::all(edition));
        let mut pairs = Vec::new();
        for (place, first) in known.iter().enumerate() {
            for single in right.with(first) {
                pairs.extend(known[place + 1..].iter().flat_map(|second| single.with(second)));
            }
        }
        pairs
    }

    /// Its mistakes, each with the way in which it makes it.
    pub fn forms(&self) -> &[(&'static Misreading, &'static Form)] {
        &self.changes
    }

    /// Where it differs from the edition.
    pub fn mistakes(&self) -> Vec<&'static Misreading> {
        self.changes.iter().map(|&(mistake, _)| mistake).collect()
    }

    /// The ranking that a program with this reading prints for a game that has not begun.
    ///
    /// `None` if the deck runs out, a strategy is no script, or the game is of another edition.
    pub fn ranking(&self, game: &mut Game, strategies: &[Strategy]) -> Option<Vec<(Seat, Coins)>> {
        self.play(game, strategies, &mut Confiscator)
    }

    /// [`ranking`](Self::ranking), with all that leads to it.
    pub fn playthrough(&self, game: &mut Game, strategies: &[Strategy]) -> Option<Playthrough> {
        let mut recorder = Recorder::new(&self.rules, *game.view(Seat::FIRST).table());
        let ranking = self.play(game, strategies, &mut recorder)?;
        Some(recorder.finish(ranking))
    }

    fn play(
        &self,
        game: &mut Game,
        strategies: &[Strategy],
        witness: &mut impl Witness,
    ) -> Option<Vec<(Seat, Coins)>> {
        if game.edition() != self.rules.edition {
            return None;
        }
        let outcome = game.preview_by(&self.rules, strategies, witness)?;
        Some(outcome.ranking_by(self.rules.basics.equal_scores))
    }
}

impl fmt::Debug for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.changes.iter().map(|(mistake, _)| mistake.id)).finish()
    }
}

/// Puts confiscated cards under the deck, since a short one may need them.
struct Confiscator;

impl Witness for Confiscator {
    fn settled(&mut self, turn: Turn, _: &Table, deck: &mut Deck) {
        deck.take_confiscated(turn);
    }
}
