//! What the game remembers of a player from run to run.

use alloc::collections::BTreeMap;

use crate::{Aids, Day, Level, Mode, Seed, Session};

/// The levels that a player has reached, their tries at the daily field, and their choice of marks.
///
/// Its stored form leaves out what is empty, so it needs a format that names its keys, as JSON does.
///
/// ```
/// use minefield_core::{Mode, Progress};
///
/// let (mut progress, today) = (Progress::default(), "2026-12-21".parse()?);
/// let first_try = progress.daily_run(today);
/// progress.record(&first_try);
/// assert_eq!(first_try.mode(), Mode::Daily(today));
/// assert_eq!(progress.daily_run(today).mode(), Mode::Practice);
/// # Ok::<(), minefield_core::DayError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Progress {
    /// Whether a ranked run was ever begun.
    has_played: bool,
    reached: Level,
    marks: bool,
    /// The latest daily field that was begun.
    daily: Option<DailyTry>,
    /// The score of each first try, which may be finished after a later day's is begun.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "BTreeMap::is_empty"))]
    daily_scores: BTreeMap<Day, u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct DailyTry {
    date: Day,
    /// Once it is over.
    score: Option<u64>,
}

/// That of a newcomer.
impl Default for Progress {
    fn default() -> Self {
        Self {
            has_played: false,
            reached: Level::FIRST,
            marks: true,
            daily: None,
            daily_scores: BTreeMap::new(),
        }
    }
}

impl Progress {
    /// A new ranked run. It has lessons until the player has crossed level 1.
    pub fn ranked_run(&self, level: Level, seed: Seed) -> Session {
        Session::new(level, seed, Mode::Ranked, self.aids())
    }

    /// A new run with no clock. It has the same aids as a ranked one.
    pub fn relaxed_run(&self, level: Level, seed: Seed) -> Session {
        Session::new(level, seed, Mode::Relaxed, self.aids())
    }

    fn aids(&self) -> Aids {
        Aids { marks: self.marks, lessons: self.reached == Level::FIRST }
    }

    /// A new run that counts for nothing.
    pub fn practice_run(&self, level: Level, seed: Seed) -> Session {
        Session::new(level, seed, Mode::Practice, Aids { marks: self.marks, lessons: false })
    }

    /// A try at a day's field. Only the first counts, since it shows where the mines are.
    pub fn daily_run(&self, day: Day) -> Session {
        let mode = if self.has_tried(day) { Mode::Practice } else { Mode::Daily(day) };
        Session::new(day.level(), day.seed(), mode, Aids { marks: self.marks, lessons: false })
    }

    /// Takes note of a run. Call it when one begins, and whenever a level or the run ends.
    ///
    /// Anyone can look up a daily field's mines by its seed, so it counts as no level reached.
    pub fn record(&mut self, session: &Session) {
        match session.mode() {
            Mode::Ranked => self.reach(session.level_reached()),
            Mode::Daily(day) => self.record_daily(day, session.outcome().map(|_| session.score())),
            Mode::Practice | Mode::Relaxed => {}
        }
    }

    /// Notes that a ranked run has come to a level.
    pub fn reach(&mut self, level: Level) {
        self.has_played = true;
        self.reached = self.reached.max(level);
    }

    /// The highest level that a ranked run has come to. A new one may start on any up to this.
    pub fn reached(&self) -> Level {
        self.reached
    }

    /// Whether new runs have marks.
    pub fn has_marks(&self) -> bool {
        self.marks
    }

    /// Switches the marks of new runs on or off.
    pub fn set_marks(&mut self, marks: bool) {
        self.marks = marks;
    }

    /// Whether the first try at a day's field has been begun.
    pub fn has_tried(&self, day: Day) -> bool {
        self.daily.is_some_and(|latest| latest.date == day) || self.daily_scores.contains_key(&day)
    }

    /// The score of the first try at a day's field, once that is over.
    pub fn daily_score(&self, day: Day) -> Option<u64> {
        let latest = || self.daily.filter(|latest| latest.date == day)?.score;
        self.daily_scores.get(&day).copied().or_else(latest)
    }

    /// The scores of the first tries before a day, the latest first.
    pub fn daily_scores_before(&self, day: Day) -> impl Iterator<Item = (Day, u64)> {
        self.daily_scores.range(..day).rev().map(|(&day, &score)| (day, score))
    }

    /// On how many days in a row the first try has crossed the daily field. Today breaks the streak
    /// only once its try has failed.
    pub fn streak(&self, today: Day) -> usize {
        let latest = if self.daily_score(today).is_some() { Some(today) } else { today.previous() };
        let days = core::iter::successors(latest, |day| day.previous());
        days.take_while(|&day| self.daily_score(day) > Some(0)).count()
    }

    fn record_daily(&mut self, date: Day, score: Option<u64>) {
        // The first files kept a score only with the latest try.
        if let Some(DailyTry { date, score: Some(score) }) = self.daily {
            self.daily_scores.insert(date, score);
        }
        // The same try may be open in two windows, and the first to end has shown the mines.
        let score = self.daily_score(date).or(score);
        self.daily_scores.extend(score.map(|score| (date, score)));
        if self.daily.is_none_or(|latest| latest.date <= date) {
            self.daily = Some(DailyTry { date, score });
        }
    }
}
