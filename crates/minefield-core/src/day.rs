//! The day of a daily field.

use core::fmt;
use core::str::FromStr;

use crate::{Level, Seed};

/// The week then ends with Bill.
const MONDAYS_LEVEL: u32 = 3;
const LAST_YEAR: u32 = 9999;

/// A date, which names a daily field. Take it in UTC, so that the whole world has one field at a time.
///
/// ```
/// use minefield_core::{Day, Seed};
///
/// let friday: Day = "2026-12-25".parse()?;
/// assert_eq!((friday.level().get(), friday.seed()), (7, Seed::new(20_261_225)));
/// # Ok::<(), minefield_core::DayError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day {
    year: u32,
    month: u32,
    day: u32,
}

/// The text is no date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a date such as 2026-12-25")]
#[non_exhaustive]
pub struct DayError;

impl Day {
    /// The date, if there is one in the years 1 to 9999. Months and days count from 1.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let is_real = (1..=LAST_YEAR).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in_month(year, month)).contains(&day);
        is_real.then_some(Self { year, month, day })
    }

    /// The level of its field, which rises from 3 on Monday to 9 on Sunday.
    pub fn level(self) -> Level {
        // 1 January of the year 1 was a Monday.
        let years = self.year - 1;
        let before_year = 365 * years + years / 4 - years / 100 + years / 400;
        let before_month: u32 = (1..self.month).map(|month| days_in_month(self.year, month)).sum();
        let since_monday = (before_year + before_month + self.day - 1) % 7;
        Level::new(MONDAYS_LEVEL + since_monday).unwrap_or(Level::FIRST)
    }

    /// The day before, unless this is the first of the year 1.
    pub fn previous(self) -> Option<Self> {
        match self {
            Self { year, month: 1, day: 1 } => Self::new(year - 1, 12, 31),
            Self { year, month, day: 1 } => {
                Self::new(year, month - 1, days_in_month(year, month - 1))
            }
            Self { day, .. } => Some(Self { day: day - 1, ..self }),
        }
    }

    /// The seed of its field: the date's digits, as in 20261225.
    pub fn seed(self) -> Seed {
        Seed::new((self.year * 10_000 + self.month * 100 + self.day).into())
    }
}

fn days_in_month(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Day {
    type Err = DayError;

    fn from_str(text: &str) -> Result<Self, DayError> {
        let mut parts = text.splitn(3, '-');
        let mut number = || parts.next().and_then(|part| part.parse().ok()).ok_or(DayError);
        Self::new(number()?, number()?, number()?).ok_or(DayError)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Day {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Day {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        alloc::string::String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
