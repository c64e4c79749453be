//! What the course's own games exercise. A suite that is not strict asks for nothing else.
//!
//! The games are not ours to ship, so `official/` lists only what is in them: each situation that
//! occurs, and each wrong rule that changes a ranking. `tests/course` checks the lists against the games.

use std::collections::BTreeSet;

use sheriff_core::Edition;

use crate::{ScriptedGame, Situation, Variant};

/// Begins a line that is about a wrong rule.
const CATCHES: &str = "it is wrong that: ";

pub(super) struct Official(BTreeSet<&'static str>);

impl Official {
    pub(super) fn of(edition: Edition) -> Self {
        let list = match edition {
            Edition::Y2018 => include_str!("official/2018.txt"),
            Edition::Y2019 => include_str!("official/2019.txt"),
            _ => "",
        };
        Self(list.lines().collect())
    }

    pub(super) fn has(&self, situation: Situation) -> bool {
        self.0.contains(situation.to_string().as_str())
    }

    /// `wrong` is from [`Variant::all_described`].
    pub(super) fn catches(&self, wrong: &str) -> bool {
        self.0.contains(format!("{CATCHES}{wrong}").as_str())
    }
}

impl ScriptedGame {
    /// Each situation in this game and each wrong rule that it catches, in words.
    pub fn exercises(&self) -> Vec<String> {
        let right = Variant::right(self.edition);
        let situations = Situation::all_in(self, &self.playthrough());
        let variants = Variant::all_described(self.edition).into_iter();
        let caught = variants.filter(|(variant, _)| !variant.agrees_with(&right, self));
        let caught = caught.map(|(_, wrong)| format!("{CATCHES}{wrong}"));
        situations.iter().map(Situation::to_string).chain(caught).collect()
    }

    /// What it [exercises](Self::exercises) and none of the course's games does.
    pub fn beyond_the_course(&self) -> Vec<String> {
        let official = Official::of(self.edition);
        self.exercises().into_iter().filter(|rule| !official.0.contains(rule.as_str())).collect()
    }
}
