//! A run of Mined-Out, what lasts from run to run, and the jobs that make fields.

use minefield_core::{Day, Field, Level, Mode, Progress, Seed, Session};
use serde::{Deserialize, Serialize};

use super::jobs::{Failure, Job};
use super::saved::{Game, Kind};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct MinedOutGame {
    pub(crate) session: Session,
    /// A challenge is over after its one field.
    pub(crate) to_beat: Option<u64>,
}

impl Game for MinedOutGame {
    const KIND: Kind = Kind::MinedOut;
}

/// It has the field itself, since a later release may make another from the seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Challenge {
    pub(crate) field: Field,
    pub(crate) points: u64,
    pub(crate) seconds: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Player {
    pub(crate) progress: Progress,
    /// Of a ranked run.
    pub(crate) best_score: u64,
}

impl Player {
    pub(crate) fn record(&mut self, session: &Session) {
        self.progress.record(session);
        if session.mode() == Mode::Ranked {
            self.best_score = self.best_score.max(session.score());
        }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Run {
    Ranked(Level, Seed),
    Relaxed(Level, Seed),
    Daily(Day),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Begin(pub(crate) Progress, pub(crate) Run);

impl Job for Begin {
    const NAME: &'static str = "begin";
    type Output = Session;

    fn run(self) -> Result<Session, Failure> {
        let Self(progress, run) = self;
        Ok(match run {
            Run::Ranked(level, seed) => progress.ranked_run(level, seed),
            Run::Relaxed(level, seed) => progress.relaxed_run(level, seed),
            Run::Daily(day) => progress.daily_run(day),
        })
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct NextLevel(pub(crate) Session);

impl Job for NextLevel {
    const NAME: &'static str = "next level";
    type Output = Session;

    fn run(self) -> Result<Session, Failure> {
        let Self(mut session) = self;
        session.next_level().then_some(session).ok_or("this level is not crossed".into())
    }
}
