//! From a name to a player: a built-in strategy or an external program.

use std::fmt::Display;
use std::time::Duration;

use anyhow::anyhow;
use parlour_text::{Diagnostic, Excerpt, quoted, suggestion};

use crate::external::WorkerId;
use crate::{Definition, Log, Program, ProgramSpec};

/// The names that may play: a game's built-in strategies `S`, and any external bots.
#[derive(Clone, Copy, Debug)]
pub struct Roster<'a, S> {
    built_in: &'a [S],
    from_name: fn(&str) -> Option<S>,
    externals: &'a [Definition],
    timeout: Duration,
    other_names: &'a [&'a str],
}

/// An external bot has the name of another bot.
#[derive(Debug, thiserror::Error)]
#[error("there is a bot called {} already", quoted(.0))]
pub struct NameTaken(String);

/// A player that has been named but not started.
#[derive(Clone, Debug)]
pub enum Entrant<S> {
    /// One of the game's own strategies.
    BuiltIn(S),
    /// A program.
    External(ProgramSpec),
}

/// A player at a table.
#[derive(Debug)]
pub enum Contestant<S> {
    /// One of the game's own strategies.
    BuiltIn(S),
    /// A program.
    External(Box<Program>),
}

impl<S: Copy + Display> Contestant<S> {
    /// The name in its proper form.
    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn(strategy) => strategy.to_string(),
            Self::External(program) => program.name().to_owned(),
        }
    }

    /// The program, if it is one.
    pub fn program(&mut self) -> Option<&mut Program> {
        match self {
            Self::BuiltIn(_) => None,
            Self::External(program) => Some(program),
        }
    }
}

impl<S: Copy> Entrant<S> {
    pub(crate) fn strategy(&self) -> Option<S> {
        match self {
            Self::BuiltIn(strategy) => Some(*strategy),
            Self::External(_) => None,
        }
    }

    /// A player for a single game, with a process of its own if it is a program.
    pub fn contestant(&self, log: &Log) -> Contestant<S> {
        match self {
            Self::BuiltIn(strategy) => Contestant::BuiltIn(*strategy),
            Self::External(spec) => Contestant::External(Box::new(Program::new(spec.clone(), log))),
        }
    }
}

impl<S: Display> Entrant<S> {
    /// The name in its proper form.
    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn(strategy) => strategy.to_string(),
            Self::External(spec) => spec.name.clone(),
        }
    }
}

/// Gives each program a worker number of its own, for games outside a series.
///
/// If a deal is played more than once, each of its games (counted from 0) has other numbers.
pub fn number_workers<S>(entrants: &mut [Entrant<S>], game_of_deal: usize, games_per_deal: usize) {
    let specs = Vec::from_iter(entrants.iter_mut().filter_map(|entrant| match entrant {
        Entrant::BuiltIn(_) => None,
        Entrant::External(spec) => Some(spec),
    }));
    let count = specs.len() * games_per_deal;
    for (place, spec) in specs.into_iter().enumerate() {
        spec.worker = WorkerId { number: place * games_per_deal + game_of_deal, count };
    }
}

impl<'a, S: Display> Roster<'a, S> {
    /// The built-in strategies alone.
    pub fn new(built_in: &'a [S], from_name: fn(&str) -> Option<S>) -> Self {
        Self { built_in, from_name, externals: &[], timeout: Duration::ZERO, other_names: &[] }
    }

    /// Has the help for an unknown name offer these too, which the caller deals with.
    #[must_use]
    pub fn also_suggesting(self, other_names: &'a [&'a str]) -> Self {
        Self { other_names, ..self }
    }

    /// Adds external bots, each of which may take `timeout` over an answer.
    ///
    /// # Errors
    ///
    /// If a name is defined twice, or is built in: no program may pass for a built-in bot.
    pub fn with_externals(
        self,
        externals: &'a [Definition],
        timeout: Duration,
    ) -> Result<Self, NameTaken> {
        let mut seen = Vec::new();
        for name in externals.iter().map(|external| external.name().to_lowercase()) {
            if (self.from_name)(&name).is_some() || seen.contains(&name) {
                return Err(NameTaken(name));
            }
            seen.push(name);
        }
        Ok(Self { externals, timeout, ..self })
    }

    /// The players with these names, each program as a worker of its own.
    ///
    /// # Errors
    ///
    /// As for [`named`](Self::named).
    pub fn all_named(
        &self,
        names: impl IntoIterator<Item: AsRef<str>>,
    ) -> anyhow::Result<Vec<Entrant<S>>> {
        let named = names.into_iter().map(|name| self.named(name.as_ref()));
        let mut entrants = named.collect::<anyhow::Result<Vec<_>>>()?;
        number_workers(&mut entrants, 0, 1);
        Ok(entrants)
    }

    /// The player with this name, in any letter case.
    ///
    /// # Errors
    ///
    /// If there is none, with the nearest name.
    pub fn named(&self, name: &str) -> anyhow::Result<Entrant<S>> {
        self.find(name).map_err(|(cause, mend)| anyhow!("{cause}\nhelp: {mend}"))
    }

    /// The same, for a name that stands at `place` in a file.
    ///
    /// # Errors
    ///
    /// If there is none, with the nearest name.
    pub fn named_in_file(&self, name: &str, place: Excerpt<'_>) -> Result<Entrant<S>, Diagnostic> {
        self.find(name).map_err(|(cause, mend)| place.error(cause).help(mend))
    }

    fn find(&self, name: &str) -> Result<Entrant<S>, (String, String)> {
        if let Some(strategy) = (self.from_name)(name) {
            return Ok(Entrant::BuiltIn(strategy));
        }
        let is_named =
            |external: &&Definition| external.name().to_lowercase() == name.to_lowercase();
        if let Some(external) = self.externals.iter().find(is_named) {
            return Ok(Entrant::External(external.with_timeout(self.timeout)));
        }
        let built_in: Vec<String> = self.built_in.iter().map(S::to_string).collect();
        let known =
            built_in.iter().map(String::as_str).chain(self.externals.iter().map(Definition::name));
        let known = known.chain(self.other_names.iter().copied());
        Err((format!("unknown strategy {}", quoted(name)), suggestion(name, known)))
    }
}
