//! The daily field.

use std::fmt;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use minefield_core::{Level, Seed};
use serde::{Deserialize, Serialize};

/// The week then ends with Bill.
const MONDAYS_LEVEL: u32 = 3;

/// A date in UTC, so that the whole world has one field at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Day(Date);

impl Day {
    pub(crate) fn today() -> Self {
        Self::at(Timestamp::now())
    }

    fn at(moment: Timestamp) -> Self {
        Self(TimeZone::UTC.to_datetime(moment).date())
    }

    pub(crate) fn level(self) -> Level {
        let since_monday = u32::from(self.0.weekday().to_monday_zero_offset().unsigned_abs());
        Level::new(MONDAYS_LEVEL + since_monday).unwrap_or(Level::FIRST)
    }

    /// The date's digits, as in 20261225.
    pub(crate) fn seed(self) -> Seed {
        let [year, month, day] = [self.0.year(), self.0.month().into(), self.0.day().into()]
            .map(|part| u64::from(part.unsigned_abs()));
        Seed::new(year * 10_000 + month * 100 + day)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl TryFrom<String> for Day {
    type Error = jiff::Error;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn field_at(moment: &str) -> (u32, Seed) {
        let day = Day::at(moment.parse().unwrap());
        (day.level().get(), day.seed())
    }

    #[test]
    fn one_moment_has_one_field_in_every_time_zone() {
        for moment in ["2026-12-25T23:30Z", "2026-12-26T12:30+13:00", "2026-12-24T19:00-05:00"] {
            assert_eq!(field_at(moment), (7, Seed::new(20_261_225)), "{moment}");
        }
    }

    #[test]
    fn the_week_ends_with_bill_and_starts_again() {
        assert_eq!(field_at("2027-01-03T23:59Z"), (Level::PER_CHAPTER, Seed::new(20_270_103)));
        assert_eq!(field_at("2027-01-04T00:00Z"), (3, Seed::new(20_270_104)));
    }
}
