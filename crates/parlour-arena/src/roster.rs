use std::fmt::Display;

use anyhow::anyhow;
use clap::builder::StringValueParser;
use parlour_cli::{BadUsage, Choices};
use parlour_text::{Diagnostic, Excerpt, quoted, suggestion};

use crate::{ExternalArgs, Log, Program, ProgramSpec};

/// The names that may play: a game's built-in strategies `S`, and those that the command line defines.
#[derive(Clone, Copy, Debug)]
pub struct Roster<'a, S> {
    externals: &'a ExternalArgs,
    built_in: &'a [S],
    from_name: fn(&str) -> Option<S>,
}

/// Parses a bot's name, and offers the `built_in` ones. A [`Roster`] checks it later.
pub fn bot_name<S: Display>(built_in: &[S]) -> Choices<StringValueParser> {
    Choices::new(built_in, StringValueParser::new())
}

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

impl<'a, S: Display> Roster<'a, S> {
    /// Checks that each external name is new, so that no program can pass for a built-in bot.
    ///
    /// # Errors
    ///
    /// If a name is built in, or is defined twice.
    pub fn new(
        externals: &'a ExternalArgs,
        built_in: &'a [S],
        from_name: fn(&str) -> Option<S>,
    ) -> Result<Self, BadUsage> {
        let mut seen = Vec::new();
        for spec in externals.specs() {
            let name = spec.name.to_lowercase();
            if from_name(&name).is_some() || seen.contains(&name) {
                return Err(BadUsage(format!(
                    "there is a bot called {} already; give --external another name",
                    quoted(&name)
                )));
            }
            seen.push(name);
        }
        Ok(Self { externals, built_in, from_name })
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
        let external =
            || self.externals.specs().find(|spec| spec.name.to_lowercase() == name.to_lowercase());
        (self.from_name)(name)
            .map(Entrant::BuiltIn)
            .or_else(|| external().map(Entrant::External))
            .ok_or_else(|| {
                let known: Vec<String> = self
                    .built_in
                    .iter()
                    .map(S::to_string)
                    .chain(self.externals.specs().map(|spec| spec.name))
                    .collect();
                (
                    format!("unknown strategy {}", quoted(name)),
                    suggestion(name, known.iter().map(String::as_str)),
                )
            })
    }
}
