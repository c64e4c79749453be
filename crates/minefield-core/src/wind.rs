//! The wind, which hides distant counts now and then.

use core::time::Duration;

/// Moments of each round, in milliseconds.
const WARNING: u128 = 12_000;
const GUST: u128 = 15_000;
const LULL: u128 = 21_000;
const ROUND: u128 = 30_000;
/// A gust comes from the left and leaves to the right, at this many milliseconds a column.
const COLUMN_TIME: u128 = 10;

/// What the wind is doing. It follows the level's clock, so neither a pause nor a save dodges a gust.
///
/// A gust blows from 15 s to 21 s of every 30. It hides counts and marks from people and bots
/// alike, and [`View::is_hidden`](crate::View::is_hidden) says which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wind {
    /// It is between gusts, or this level has none.
    Calm,
    /// A gust comes within 3 s.
    Rising,
    /// A gust is blowing.
    Blowing,
}

impl Wind {
    /// In one column of a windy level.
    pub(crate) fn at(elapsed: Duration, column: usize) -> Self {
        match elapsed.as_millis().saturating_sub(COLUMN_TIME * column as u128) % ROUND {
            WARNING..GUST => Self::Rising,
            GUST..LULL => Self::Blowing,
            _ => Self::Calm,
        }
    }
}
