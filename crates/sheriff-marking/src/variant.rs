//! The rules with some mistakes switched on.

use std::fmt;

use sheriff_core::Edition;

use crate::mistakes::UNNAMED;
use crate::simulator::rules::Rules;
use crate::simulator::{self, Playthrough};
use crate::{Form, Mistake, ScriptedGame};

/// An edition's rules as some program has them.
#[derive(Clone)]
pub struct Variant {
    rules: Rules,
    changes: Vec<(&'static Mistake, &'static Form)>,
}

impl Variant {
    /// The rules as they are.
    pub fn right(edition: Edition) -> Self {
        Self { rules: Rules::of(edition), changes: Vec::new() }
    }

    /// This variant with one more mistake, in each of the ways in which programs make it.
    pub(super) fn with(&self, mistake: &'static Mistake) -> impl Iterator<Item = Self> {
        mistake.forms.iter().map(move |form| self.changed(mistake, form))
    }

    pub(super) fn with_plainest(&self, mistake: &'static Mistake) -> Self {
        self.changed(mistake, &mistake.forms[0])
    }

    fn changed(&self, mistake: &'static Mistake, form: &'static Form) -> Self {
        let mut changed = self.clone();
        (form.change)(&mut changed.rules);
        changed.changes.push((mistake, form));
        changed
    }

    /// A variant for each of its mistakes alone.
    pub fn one_by_one(&self) -> impl Iterator<Item = Self> {
        let right = Self::right(self.rules.edition);
        self.changes.iter().map(move |&(mistake, form)| right.changed(mistake, form))
    }

    /// Every variant that has exactly one known mistake.
    pub fn singles(edition: Edition) -> Vec<Self> {
        Self::right(edition).with_each_known()
    }

    /// This variant with each known mistake that it lacks, in each of its forms.
    pub(crate) fn with_each_known(&self) -> Vec<Self> {
        let lacking =
            Mistake::all(self.rules.edition).iter().filter(|it| !self.mistakes().contains(it));
        lacking.flat_map(|mistake| self.with(mistake)).collect()
    }

    /// This variant with each of the mistakes that have no name.
    pub(crate) fn with_each_unnamed(&self) -> Vec<Self> {
        UNNAMED.iter().map(|form| self.with_unnamed(form)).collect()
    }

    fn with_unnamed(&self, form: &Form) -> Self {
        let mut variant = self.clone();
        (form.change)(&mut variant.rules);
        variant
    }

    /// Every variant that has one mistake, named or not, with what it does.
    pub(crate) fn all_described(edition: Edition) -> Vec<(Self, &'static str)> {
        let named = Self::singles(edition).into_iter().map(|variant| {
            let wrong = variant.changes[0].1.wrong;
            (variant, wrong)
        });
        let right = Self::right(edition);
        named.chain(UNNAMED.iter().map(|form| (right.with_unnamed(form), form.wrong))).collect()
    }

    /// Every variant that has exactly two known mistakes.
    pub fn pairs(edition: Edition) -> Vec<Self> {
        let (right, known) = (Self::right(edition), Mistake::all(edition));
        let mut pairs = Vec::new();
        for (place, first) in known.iter().enumerate() {
            for single in right.with(first) {
                pairs.extend(known[place + 1..].iter().flat_map(|second| single.with(second)));
            }
        }
        pairs
    }

    /// Its mistakes, each with the way in which it makes it.
    pub fn forms(&self) -> &[(&'static Mistake, &'static Form)] {
        &self.changes
    }

    /// Where it differs from the edition.
    pub fn mistakes(&self) -> Vec<&'static Mistake> {
        self.changes.iter().map(|&(mistake, _)| mistake).collect()
    }

    /// Whether the two print the same for this game.
    pub(crate) fn agrees_with(&self, other: &Self, game: &ScriptedGame) -> bool {
        let printed = |variant: &Self| {
            let ranking = variant.play(game)?.ranking.into_iter();
            let shows_seats = game.edition != Edition::Y2018;
            Some(Vec::from_iter(
                ranking.map(|(seat, score)| (shows_seats.then_some(seat), game.name(seat), score)),
            ))
        };
        printed(self) == printed(other)
    }

    /// `None` if the deck runs out, or the game is of another edition.
    pub(crate) fn play(&self, game: &ScriptedGame) -> Option<Playthrough> {
        (game.edition == self.rules.edition).then(|| simulator::play(game, &self.rules))?
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.changes.iter().map(|(mistake, _)| mistake.id)).finish()
    }
}
