//! A session's stored form: this level's field and moves, which are played again to restore it.

use alloc::borrow::Cow;
use core::time::Duration;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Aids, Mode, Session};
use crate::{Action, Day, Direction, Field, Run, Seed};

/// The field itself is kept, because a later release may generate another from the seed.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Session")]
struct StoredSession<'a> {
    format: u64,
    seed: Seed,
    daily: Option<Day>,
    marks: bool,
    #[serde(rename = "first_run")]
    lessons: bool,
    /// From the levels before this one.
    points: u64,
    field: Cow<'a, Field>,
    moves: Cow<'a, [Action]>,
    #[serde(default)]
    practice: bool,
    /// Only with `practice`.
    #[serde(default)]
    relaxed: bool,
    #[serde(default)]
    retired: bool,
    #[serde(default)]
    last_key: Option<(Direction, Duration)>,
}

impl Session {
    /// The `format` of a stored session. A higher one is refused.
    pub const FORMAT: u64 = 1;
}

impl Serialize for Session {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Aids { marks, lessons } = self.aids();
        StoredSession {
            format: Self::FORMAT,
            seed: self.seed(),
            daily: if let Mode::Daily(day) = self.mode { Some(day) } else { None },
            marks,
            lessons,
            points: self.run.earlier_points(),
            field: Cow::Borrowed(self.game().field()),
            moves: Cow::Borrowed(&self.moves),
            practice: matches!(self.mode, Mode::Practice | Mode::Relaxed),
            relaxed: self.mode == Mode::Relaxed,
            retired: self.has_retired,
            last_key: self.last_key,
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Session {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredSession::deserialize(deserializer)?;
        if stored.format > Self::FORMAT {
            return Err(Error::custom(format_args!(
                "format {} needs a newer release",
                stored.format
            )));
        }
        let mode = match (stored.daily, stored.practice) {
            (None, false) => Mode::Ranked,
            (None, true) if stored.relaxed => Mode::Relaxed,
            (None, true) => Mode::Practice,
            (Some(day), false) => Mode::Daily(day),
            (Some(_), true) => {
                return Err(Error::custom("a run cannot be both daily and practice"));
            }
        };
        let run = Run::from_field(stored.field.into_owned(), stored.seed, stored.points);
        let mut session =
            Self::begin(run, mode, Aids { marks: stored.marks, lessons: stored.lessons });
        for (number, &action) in (1..).zip(stored.moves.iter()) {
            let refused = |cause| Error::custom(format_args!("move {number} is illegal: {cause}"));
            session.record(action).map_err(refused)?;
        }
        Ok(Self { last_key: stored.last_key, has_retired: stored.retired, ..session })
    }
}
