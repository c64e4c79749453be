//! The points for a level.

use crate::View;

/// Each is multiplied by the level's number.
const CROSSING: u64 = 100;
const SPEED: u64 = 900;
const WORM: u64 = 200;
const BILL: u64 = 500;
const NO_MARKS: u64 = 150;
const HALVING_SECONDS: u64 = 60;
const HINT_PERCENT: u64 = 10;

/// How a level's points add up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    level: u64,
    seconds: u64,
    worms: u64,
    has_bill: bool,
    has_marks: bool,
    hints: usize,
}

impl Score {
    pub(crate) fn of(view: &View<'_>) -> Self {
        Self {
            level: view.level().get().into(),
            seconds: view.elapsed().as_secs(),
            worms: view.worms_rescued() as u64,
            has_bill: view.known.landmarks.bill.is_some() && view.bill().is_none(),
            has_marks: view.has_marks(),
            hints: view.known.hints_taken,
        }
    }

    /// The points for reaching the exit.
    pub fn crossing(&self) -> u64 {
        CROSSING * self.level
    }

    /// The bonus for crossing in no time at all.
    pub fn full_speed(&self) -> u64 {
        SPEED * self.level
    }

    /// The seconds after which the bonus for speed has halved.
    pub fn halving_seconds(&self) -> u64 {
        HALVING_SECONDS
    }

    /// The bonus for speed: the full bonus × halving seconds / (halving seconds + whole seconds taken).
    pub fn speed(&self) -> u64 {
        self.full_speed() * HALVING_SECONDS / HALVING_SECONDS.saturating_add(self.seconds)
    }

    /// The bonus for the worms rescued.
    pub fn worms(&self) -> u64 {
        WORM * self.level * self.worms
    }

    /// The bonus for having fetched Bill.
    pub fn bill(&self) -> u64 {
        if self.has_bill { BILL * self.level } else { 0 }
    }

    /// The bonus for a run [without marks](crate::Run::without_marks).
    pub fn no_marks(&self) -> u64 {
        if self.has_marks { 0 } else { NO_MARKS * self.level }
    }

    /// How many hints were taken.
    pub fn hints(&self) -> usize {
        self.hints
    }

    /// What each takes of the points that are left, in hundredths.
    pub fn hint_percent(&self) -> u64 {
        HINT_PERCENT
    }

    /// What they cost together.
    pub fn hint_cost(&self) -> u64 {
        self.before_hints() - self.total()
    }

    /// The level's points.
    pub fn total(&self) -> u64 {
        (0..self.hints).fold(self.before_hints(), |left, _| left - left * HINT_PERCENT / 100)
    }

    fn before_hints(&self) -> u64 {
        self.crossing() + self.speed() + self.worms() + self.bill() + self.no_marks()
    }
}
